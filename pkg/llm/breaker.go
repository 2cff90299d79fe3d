package llm

import (
	"errors"
	"fmt"
	"sync"
	"time"
)

const (
	tolerated    = 3 // failed calls in a row
	pause        = 30 * time.Second
	longestPause = 5 * time.Minute
)

// breaker fails calls at once during an outage, so that each does not wait for its own timeout.
type breaker struct {
	now func() time.Time

	mu       sync.Mutex
	failures int
	until    time.Time
	cause    error
}

func (b *breaker) admit() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.now().Before(b.until) {
		return fmt.Errorf("%w, since %w", ErrPaused, b.cause)
	}
	if b.failures >= tolerated {
		b.until = b.now().Add(pause) // this call alone tries the endpoint
	}
	return nil
}

func (b *breaker) record(err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	failed, ok := errors.AsType[*fault](err)
	if !ok || !failed.outage {
		b.failures, b.until = 0, time.Time{}
		return
	}
	rest := failed.retryAfter
	if b.failures++; b.failures >= tolerated {
		rest = max(rest, pause)
	}
	if until := b.now().Add(rest); rest > 0 && until.After(b.until) {
		b.until, b.cause = until, err
	}
}
