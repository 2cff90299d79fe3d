//go:build linux

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/scripts/chaos/history"
	"github.com/heed-project/heed/scripts/cluster"
)

// phase is one cluster's life.
type phase struct {
	name               string
	sqlite             bool
	utterances, spaces int
	layout             cluster.Config
	waves              []wave
}

// rig is a phase that runs.
type rig struct {
	*cluster.Cluster
	*load
	network network
	bus     *bus.Bus
	store   *store.Store
	report  *report
}

func (p phase) run(ctx context.Context, o *options, report *report) error {
	report.say("%s: starting, for %d utterances in %d spaces and %d waves of faults", p.name, p.utterances, p.spaces, len(p.waves))
	r := &rig{report: report}
	defer r.close()
	if err := r.open(ctx, p, o); err != nil {
		return err
	}
	report.watch(p.name, r.load)
	if _, err := r.recovery(ctx); err != nil {
		return err
	}
	if err := r.drive(ctx, p.waves, o.clients); err != nil {
		return err
	}
	return r.verify(ctx)
}

func (r *rig) open(ctx context.Context, p phase, o *options) (err error) {
	config := p.layout
	config.Dir, config.Heed, config.NATSServer = filepath.Join(o.dir, p.name), o.heed, o.natsServer
	config.Env = func(string) []string { return []string{"HEED_ENCODER=off", "HEED_LLM_URL="} }
	if config.Via = r.network.via; p.sqlite {
		config.DB, config.Via = filepath.Join(config.Dir, "heed.db"), nil
	}
	starting, cancel := context.WithTimeout(ctx, 15*time.Minute) // it may have to compile
	defer cancel()
	if r.Cluster, err = cluster.Start(starting, config); err != nil {
		return err
	}
	o.heed, o.natsServer = cmp.Or(o.heed, r.Path("heed")), cmp.Or(o.natsServer, r.Path("nats-server"))
	r.load = &load{seed: o.seed, total: p.utterances, nSpaces: p.spaces, spaces: map[string]*history.Space{}, heads: map[string]uint64{}}
	for _, url := range r.Gateways() {
		r.gateways = append(r.gateways, client.New(url, r.Token()))
	}
	if r.bus, err = r.Bus(); err == nil {
		r.store, err = store.Open(ctx, r.Database())
	}
	return errors.Join(err, r.network.err)
}

func (r *rig) close() {
	if r.store != nil {
		_ = r.store.Close()
	}
	if r.bus != nil {
		r.bus.Close()
	}
	if r.Cluster != nil {
		_ = r.Close()
	}
	r.network.close()
}

// drive gives each wave an equal share of the load, and returns when all of it is acknowledged.
func (r *rig) drive(ctx context.Context, waves []wave, clients int) error {
	ctx, cancel := context.WithCancel(ctx)
	bursts := make(chan int)
	var talking, releasing sync.WaitGroup
	defer func() { cancel(); releasing.Wait(); close(bursts); talking.Wait() }()
	for range clients {
		talking.Go(func() { r.client(ctx, bursts) })
	}
	for i, w := range waves {
		from, to := i*r.bursts()/len(waves), (i+1)*r.bursts()/len(waves)
		releasing.Go(func() { release(ctx, bursts, from, to) })
		sleep(ctx, spread/6)
		if err := r.weather(ctx, w, fmt.Sprintf("wave %d of %d", i+1, len(waves))); err != nil {
			return err
		}
		// The clients may fall one wave's share behind, so that they are never idle while there is work.
		owed := from * burst
		if i == len(waves)-1 {
			owed = r.total
		}
		if err := r.awaitLoad(ctx, int64(owed)); err != nil {
			return err
		}
	}
	return nil
}

// awaitLoad waits for as long as acknowledgements keep coming.
func (r *rig) awaitLoad(ctx context.Context, owed int64) error {
	for done := r.said.Load(); done < owed; done = r.said.Load() {
		err := until(ctx, "the load to move", func(context.Context) error {
			if r.said.Load() == done {
				return fmt.Errorf("it stands at %d", done)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// weather lets a wave strike, and measures from the end of each fault until service is back.
func (r *rig) weather(ctx context.Context, w wave, name string) error {
	var longest time.Duration
	for _, f := range w {
		longest = max(longest, f.lasts)
	}
	ends, targets := make([]time.Time, len(w)), make([]string, len(w))
	var striking errgroup.Group
	for i, f := range w {
		striking.Go(func() error {
			sleep(ctx, longest-f.lasts) // they end together, so that none counts against another's recovery
			err := r.strike(ctx, &f)
			if ends[i], targets[i] = time.Now(), f.target; err != nil {
				return fmt.Errorf("%s: %w", f.sort, err)
			}
			return nil
		})
	}
	if err := striking.Wait(); err != nil {
		return err
	}
	back, err := r.recovery(ctx)
	if err != nil {
		return fmt.Errorf("%w after %s, %v: %w", errFailed, name, w, err)
	}
	records := make([]faultRecord, len(w))
	for i, f := range w {
		records[i] = faultRecord{Wave: name, Sort: f.sort, Target: targets[i], BackAfter: back.Sub(ends[i]).Seconds()}
	}
	r.report.addFaults(records)
	return nil
}

// recovery returns when service was back: all that was acknowledged until now has settled, and every gateway
// has taken a new write and answered a read that reflects it. It then waits until the cluster can bear another fault.
func (r *rig) recovery(ctx context.Context) (back time.Time, err error) {
	r.mu.Lock()
	owed := maps.Clone(r.heads)
	r.mu.Unlock()
	var waiting errgroup.Group
	waiting.Go(func() error {
		return until(ctx, "acknowledged entries to settle", func(ctx context.Context) error { return r.settled(ctx, owed) })
	})
	for gateway := range r.gateways {
		waiting.Go(func() error {
			return until(ctx, "a write and a read", func(ctx context.Context) error { return r.probe(ctx, gateway) })
		})
	}
	err, back = waiting.Wait(), time.Now()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err = errors.Join(err, r.Ready(ctx)); err != nil {
		return back, err
	}
	return back, until(ctx, "all replicas of the streams", func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, 2*tryFor)
		defer cancel()
		return cluster.Whole(ctx, r.bus)
	})
}

// settled strikes off the spaces that have reached what they owe.
func (r *rig) settled(ctx context.Context, owed map[string]uint64) error {
	cursors, err := r.store.Cursors(ctx, store.Propagate, slices.Collect(maps.Keys(owed))...)
	maps.DeleteFunc(owed, func(space string, head uint64) bool { return cursors[space] >= head })
	if err == nil && len(owed) > 0 {
		err = fmt.Errorf("these are not reached: %.300s", fmt.Sprint(owed))
	}
	return err
}

// probe writes and reads in a new space each time, so that it never waits behind an earlier probe.
func (r *rig) probe(ctx context.Context, gateway int) error {
	space := fmt.Sprint("probe-", r.clock.Add(1))
	if err := r.send(ctx, gateway, space, r.begin(space, history.Write{ID: "probe", Text: "Always run the tests."})); err != nil {
		return err
	}
	fresh, err := r.read(ctx, gateway, space, 2000)
	if err == nil && fresh.Behind > 0 {
		err = errBehind
	}
	return err
}

var errBehind = errors.New("the read is behind")
