package monitor

import (
	"sync"
	"time"

	"github.com/heed-project/heed/contracts"
)

const rateSeconds = 60

// tally counts one stage's jobs in this process.
type tally struct {
	mu                sync.Mutex
	since             time.Time
	handled, failures uint64
	recent            [rateSeconds]struct{ second, count int64 }
}

func (t *tally) second(now time.Time) int64 { return int64(now.Sub(t.since) / time.Second) }

func (t *tally) add(now time.Time, failed bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.handled++; failed {
		t.failures++
	}
	second := t.second(now)
	slot := &t.recent[second%rateSeconds]
	if slot.second != second {
		slot.second, slot.count = second, 0
	}
	slot.count++
}

func (t *tally) status(name string, now time.Time) contracts.StageStatus {
	t.mu.Lock()
	defer t.mu.Unlock()
	second, count := t.second(now), int64(0)
	for _, slot := range t.recent {
		if second-slot.second < rateSeconds {
			count += slot.count
		}
	}
	rate := float64(count) / float64(min(second+1, rateSeconds))
	return contracts.StageStatus{Name: name, Replicas: 1, Rate: rate, Handled: t.handled, Failures: t.failures}
}
