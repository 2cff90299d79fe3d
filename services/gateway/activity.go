package gateway

import (
	"sync"
	"time"
)

// activity calls a function once no request has been under way for a while.
type activity struct {
	mu       sync.Mutex
	underWay int
	after    time.Duration
	timer    *time.Timer // nil for a server that never exits by itself
}

func newActivity(after time.Duration, idle func()) *activity {
	a := &activity{after: after}
	if after > 0 {
		a.timer = time.AfterFunc(after, idle)
	}
	return a
}

// note counts a request in (1) or out (-1).
func (a *activity) note(step int) {
	if a.timer == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.underWay += step; a.underWay == 0 {
		a.timer.Reset(a.after)
	} else {
		a.timer.Stop()
	}
}

func (a *activity) stop() { a.note(1) }
