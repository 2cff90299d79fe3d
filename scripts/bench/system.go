//go:build linux

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"time"
)

// budget is the tokens that every system may return for a task.
const budget = 500

// system is Heed or a peer, running on a data folder. Each time is for one text, or one pair.
type system interface {
	add(ctx context.Context, space string, texts []string) (sample, error)
	// bulk returns when every text can be found.
	bulk(ctx context.Context, space string, texts []string) (time.Duration, error)
	search(ctx context.Context, space string, tasks []string) (sample, error)
	turn(ctx context.Context, space string, texts, tasks []string) (sample, error)
	pids(ctx context.Context) ([]int, error)
	close() error
}

// opener starts a system.
type opener func(ctx context.Context, dir string) (system, error)

// sample is some measurements: milliseconds, unless it says otherwise.
type sample []float64

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }

// percentile goes by the nearest rank. It is NaN of no measurements.
func (s sample) percentile(p float64) float64 {
	if len(s) == 0 {
		return math.NaN()
	}
	return slices.Sorted(slices.Values(s))[int(math.Ceil(p/100*float64(len(s))))-1]
}

func (s sample) median() float64 { return s.percentile(50) }

func timeEach(count int, do func(i int) error) (sample, error) {
	times := make(sample, count)
	for i := range times {
		began := time.Now()
		if err := do(i); err != nil {
			return nil, err
		}
		times[i] = millis(time.Since(began))
	}
	return times, nil
}

// resident returns the megabytes of a system's processes. A page that several share counts once.
func resident(ctx context.Context, s system) (sample, error) {
	pids, err := s.pids(ctx)
	if err != nil {
		return nil, err
	}
	var total float64
	for _, pid := range pids {
		rollup, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid))
		if errors.Is(err, fs.ErrNotExist) {
			continue // a database's worker has ended meanwhile
		}
		_, line, _ := strings.Cut(string(rollup), "\nPss:")
		var kilobytes float64
		if _, scanErr := fmt.Sscan(line, &kilobytes); err != nil || scanErr != nil {
			return nil, fmt.Errorf("read the memory of process %d: %w", pid, cmp.Or(err, scanErr))
		}
		total += kilobytes * 1024 / 1e6
	}
	return sample{total}, nil
}
