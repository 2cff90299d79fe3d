package learn

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/lessons"
	"github.com/heed-project/heed/internal/stage"
)

const (
	sweepEvery    = time.Minute
	waitingSpaces = 256
)

// mender makes the repairs that need no one's yes. It runs outside the fold, so a replay appends nothing.
type mender struct{ woken chan string }

func startMender(ctx context.Context, s *service) *mender {
	m := &mender{make(chan string, waitingSpaces)}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { m.run(ctx, s) })
	s.OnStop(func() { cancel(); running.Wait() })
	return m
}

// wake never blocks the fold. What it drops, the sweep finds.
func (m *mender) wake(space string) {
	select {
	case m.woken <- space:
	default:
	}
}

func (m *mender) run(ctx context.Context, s *service) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for err := s.mendAll(ctx); ctx.Err() == nil; {
		if err != nil {
			s.Log.Warn("a repair has to wait", "error", err)
		}
		select {
		case space := <-m.woken:
			err = s.mend(ctx, space)
		case <-ticker.C:
			err = s.mendAll(ctx)
		case <-ctx.Done():
		}
	}
}

// mendAll finds the repairs that a crash left due.
func (s *service) mendAll(ctx context.Context) error {
	spaces, err := s.Store.SpacesWithDueRepairs(ctx)
	for _, space := range spaces {
		err = errors.Join(err, s.mend(ctx, space))
	}
	return err
}

func (s *service) mend(ctx context.Context, space string) error {
	var due []contracts.Entry
	var basis stage.Basis
	err := s.read(ctx, space, func(m *lessons.Memory, page contracts.Page) error {
		due, basis.Revision = m.Due(), page.Revision
		return nil
	})
	for _, entry := range due {
		// The person may have answered the signal meanwhile.
		basis.Upsets = func(later contracts.Entry) bool {
			return later.Repair != nil && later.Repair.Signal == entry.Repair.Signal
		}
		if _, _, failed := s.Append(stage.AsHeed(ctx), journal.Record{Space: space, Entry: entry}, basis); !errors.Is(failed, stage.ErrOvertaken) {
			err = errors.Join(err, failed)
		}
	}
	return err
}
