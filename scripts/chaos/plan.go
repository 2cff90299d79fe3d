//go:build linux

package main

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/heed-project/heed/scripts/cluster"
	"github.com/heed-project/heed/services"
)

// The sorts of fault.
const (
	killWorker   = "kill a worker"
	pauseWorker  = "pause a worker"
	drainWorker  = "restart a worker"
	cutBus       = "cut a link to NATS"
	delayBus     = "delay a link to NATS"
	cutDB        = "cut a link to PostgreSQL"
	delayDB      = "delay a link to PostgreSQL"
	delayNode    = "delay a NATS node"
	cutNode      = "cut off a NATS node"
	killLeader   = "kill the NATS leader"
	killAll      = "kill the whole cluster"
	crashDB      = "crash PostgreSQL"
	fillBus      = "exhaust the JetStream quota"
	fillSQLite   = "exhaust the SQLite quota"
	poisonReader = "crash a stage with a message"
)

// The kinds of process. The first replica of each reaches NATS and PostgreSQL through proxies.
const front, readers, folders = "front", "readers", "folders"

var (
	groups    = []string{front, readers, folders}
	heavySort = []string{killLeader, crashDB, fillBus, cutNode, killAll, poisonReader}
)

type fault struct {
	sort, target string
	lasts        time.Duration
}

// wave is faults that strike together. The next waits until service is back, so that each recovery can be told apart.
type wave []fault

// phases returns the run on PostgreSQL, and a small one on SQLite.
func phases(o options) []phase {
	random := rand.New(rand.NewPCG(o.seed, 0))
	own := []string{"gateway", "view", "split", "tag"}
	rest := slices.DeleteFunc(services.Names(), func(name string) bool { return slices.Contains(own, name) })
	return []phase{{
		name: "postgres", utterances: o.utterances, spaces: o.spaces, waves: plan(random, o),
		layout: cluster.Config{
			Groups:   map[string][]string{front: own[:2], readers: own[2:], folders: rest},
			Replicas: map[string]int{front: 2, readers: 2, folders: 2},
		},
	}, {
		name: "sqlite", sqlite: true, utterances: min(o.utterances, 200), spaces: min(o.spaces, 5),
		waves:  []wave{{{fillSQLite, "all-1", time.Second}}},
		layout: cluster.Config{Groups: map[string][]string{"all": services.Names()}},
	}}
}

func plan(random *rand.Rand, o options) []wave {
	lasts := func() time.Duration { return time.Duration(300+random.IntN(1200)) * time.Millisecond }
	// A pause outlasts the 6 s for which a message stays with a worker, so that one wakes with work that was taken from it.
	waves := []wave{{
		{killWorker, folders + "-2", lasts()}, {pauseWorker, readers + "-2", 7 * time.Second}, {drainWorker, front + "-2", lasts()},
		{cutBus, readers + "-1", lasts()}, {delayBus, front + "-1", lasts()},
		{cutDB, folders + "-1", lasts()}, {delayDB, front + "-1", lasts()}, {delayNode, proxiedNode, lasts()},
	}}
	heavy := o.heavy
	if heavy == 0 {
		heavy = o.faults / 20
	}
	heavy = max(heavy, len(heavySort))
	for i := range heavy {
		waves = append(waves, wave{{heavySort[i%len(heavySort)], "", lasts()}})
	}
	for count := heavy + len(waves[0]); count < o.faults; {
		light := lightWave(random, lasts)
		waves, count = append(waves, light), count+len(light)
	}
	random.Shuffle(len(waves), func(i, j int) { waves[i], waves[j] = waves[j], waves[i] })
	return waves
}

// lightWave strikes one replica of each kind of process, and most of the proxied links.
func lightWave(random *rand.Rand, lasts func() time.Duration) (w wave) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for _, group := range groups {
		f := fault{pick(killWorker, pauseWorker, pauseWorker, drainWorker), group + pick("-1", "-2"), lasts()}
		if f.sort == pauseWorker && random.IntN(12) == 0 {
			f.lasts = 7 * time.Second
		}
		w = append(w, f, fault{pick(cutBus, delayBus), group + "-1", lasts()})
		if group != readers {
			w = append(w, fault{pick(cutDB, delayDB), group + "-1", lasts()})
		}
	}
	return append(w, fault{delayNode, proxiedNode, lasts()})
}
