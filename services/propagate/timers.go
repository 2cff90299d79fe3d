package propagate

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
)

// lookEvery finds the timers that were set by a replica that has since died.
const lookEvery = 2 * time.Second

func (s *service) wakeIfAlarmed(contracts.Progress) {
	if s.alarmed.Swap(false) {
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

func (s *service) ringAlways(ctx context.Context) {
	for {
		wait, err := s.ring(ctx)
		if err != nil && ctx.Err() == nil {
			s.Log.Warn("a timer could not fire yet", "error", err)
		}
		select {
		case <-time.After(wait):
		case <-s.wake:
		case <-ctx.Done():
			return
		}
	}
}

// ring appends an entry for each timer that is due, and says how long it is until the next.
// Every replica may try: the entry's key lets only one in, and folding it clears the timer.
func (s *service) ring(ctx context.Context) (time.Duration, error) {
	alarms, err := s.Store.NextAlarms(ctx)
	for _, alarm := range alarms {
		due := time.UnixMicro(alarm.Due).UTC()
		if wait := time.Until(due); wait > 0 {
			return min(wait, lookEvery), err
		}
		_, _, failed := s.Append(ctx, journal.Record{Space: alarm.Space, Entry: contracts.Entry{
			Kind: contracts.EntryTimer, Key: fmt.Sprintf("timer/%s/%d", alarm.Target, alarm.Due), Timer: &contracts.Timer{Target: alarm.Target, Due: due},
		}}, stage.Basis{})
		err = cmp.Or(err, failed)
	}
	return lookEvery, err
}
