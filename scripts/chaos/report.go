//go:build linux

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/heed-project/heed/scripts/chaos/history"
)

// report prints progress, and keeps its file up to date.
type report struct {
	Seed    uint64         `json:"seed"`
	Verdict string         `json:"verdict"`
	Seconds float64        `json:"seconds"`
	Phases  []*phaseRecord `json:"phases"`
	// Violations is by space.
	Violations map[string][]history.Violation `json:"violations"`
	Faults     []faultRecord                  `json:"faults"`

	mu     sync.Mutex
	path   string
	began  time.Time
	within time.Duration
}

type phaseRecord struct {
	Name           string                `json:"name"`
	Acknowledged   int64                 `json:"acknowledged"`
	Retries        int64                 `json:"retries"`
	Reads          int64                 `json:"reads"`
	ReadsBehind    int64                 `json:"reads_that_said_behind"`
	SpacesChecked  int                   `json:"spaces_checked"`
	EntriesChecked int                   `json:"entries_checked"`
	Caught         map[history.Kind]bool `json:"planted_and_caught"`
	load           *load
}

type faultRecord struct {
	Wave      string  `json:"wave"`
	Sort      string  `json:"sort"`
	Target    string  `json:"target,omitempty"`
	BackAfter float64 `json:"back_after_seconds"`
}

func newReport(o options) *report {
	return &report{
		Seed: o.seed, Verdict: "running", Violations: map[string][]history.Violation{},
		path: cmp.Or(o.report, filepath.Join(o.dir, "report.json")), began: time.Now(), within: o.within,
	}
}

// say prints a line and writes the file.
func (r *report) say(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Seconds = time.Since(r.began).Seconds()
	fmt.Printf("%5.0fs  %s\n", r.Seconds, fmt.Sprintf(format, args...))
	for _, p := range r.Phases {
		p.Acknowledged, p.Retries, p.Reads, p.ReadsBehind = p.load.said.Load(), p.load.retries.Load(), p.load.reads.Load(), p.load.behind.Load()
	}
	data, err := json.MarshalIndent(r, "", " ")
	if err == nil {
		err = os.WriteFile(r.path, data, 0o600)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "the report was not written:", err)
	}
}

func (r *report) watch(name string, l *load) {
	r.Phases = append(r.Phases, &phaseRecord{Name: name, Caught: map[history.Kind]bool{}, load: l})
	r.say("%s: ready", name)
}

func (r *report) current() *phaseRecord { return r.Phases[len(r.Phases)-1] }

func (r *report) addFaults(records []faultRecord) {
	r.Faults = append(r.Faults, records...)
	slowest, what := slices.MaxFunc(records, byRecovery), fmt.Sprint(len(records), " brief faults")
	if len(records) == 1 {
		what = slowest.Sort
	}
	r.say("%s: %s, back after %.1f s; %d acknowledged", slowest.Wave, what, slowest.BackAfter, r.current().load.said.Load())
}

func byRecovery(a, b faultRecord) int { return cmp.Compare(a.BackAfter, b.BackAfter) }

func (r *report) addViolations(space string, found []history.Violation) {
	if len(found) == 0 {
		return
	}
	r.mu.Lock()
	r.Violations[space] = append(r.Violations[space], found...)
	r.mu.Unlock()
	r.say("VIOLATION in %s, 1 of %d: %s: %s", space, len(found), found[0].Kind, found[0].Detail)
}

func (r *report) addPlants(space history.Space) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, kind := range history.Plants {
		r.current().Caught[kind] = history.Catches(space, kind)
	}
}

func (r *report) checked(entries int) {
	r.mu.Lock()
	p := r.current()
	p.SpacesChecked, p.EntriesChecked = p.SpacesChecked+1, p.EntriesChecked+entries
	count := p.SpacesChecked
	r.mu.Unlock()
	if count%200 == 0 {
		r.say("%d spaces checked", count)
	}
}

// conclude prints the summary, and returns why the run failed, if it did.
func (r *report) conclude(err error) error {
	bySort := map[string][]faultRecord{}
	for _, f := range r.Faults {
		bySort[f.Sort] = append(bySort[f.Sort], f)
	}
	fmt.Printf("\n%-30s %6s %9s %9s\n", "Back after", "faults", "median", "longest")
	for _, sort := range slices.Sorted(maps.Keys(bySort)) {
		faults := slices.SortedFunc(slices.Values(bySort[sort]), byRecovery)
		longest := faults[len(faults)-1].BackAfter
		fmt.Printf("%-30s %6d %7.1f s %7.1f s\n", sort, len(faults), faults[len(faults)/2].BackAfter, longest)
		if err == nil && r.within > 0 && longest > r.within.Seconds() {
			err = fmt.Errorf("%w: after %q, service took %.1f s to come back", errFailed, sort, longest)
		}
	}
	fmt.Println()
	for _, p := range r.Phases {
		r.say("%s: %d acknowledged, %d retries, %d reads of which %d said they were behind; %d entries in %d spaces checked and replayed",
			p.Name, p.load.said.Load(), p.load.retries.Load(), p.load.reads.Load(), p.load.behind.Load(), p.EntriesChecked, p.SpacesChecked)
		r.say("%s: planted and caught: lost write %t, duplicate %t, stale read %t", p.Name, p.Caught[history.Lost], p.Caught[history.Doubled], p.Caught[history.Stale])
		if err == nil && slices.ContainsFunc(history.Plants, func(kind history.Kind) bool { return !p.Caught[kind] }) {
			err = fmt.Errorf("%w: the checker missed a planted fault", errFailed)
		}
	}
	if len(r.Violations) > 0 {
		err = fmt.Errorf("%w: %d spaces have violations", errFailed, len(r.Violations))
	}
	if r.Verdict = "passed"; err != nil {
		r.Verdict = err.Error()
	}
	r.say("seed %d, %d faults, violations in %d spaces: %.60s", r.Seed, len(r.Faults), len(r.Violations), r.Verdict)
	return err
}
