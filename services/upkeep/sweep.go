package upkeep

import (
	"context"
	"sync"
	"time"

	"github.com/heed-project/heed/contracts"
)

const (
	resumeEvery = 15 * time.Second
	expireEvery = time.Hour
	// usesKept is the age limit of uses and receipts.
	usesKept = 30 * 24 * time.Hour
	// patience is how long a caller is kept waiting for an erasure.
	patience = 4 * time.Minute
)

// finishErasure answers when the erasure is done, or says that it is pending.
func (s *service) finishErasure(ctx context.Context, space string, marker uint64) (contracts.ErasureReceipt, error) {
	ended := make(chan error, 1)
	s.running.Go(func() { ended <- s.finishWithDependents(s.life, space, marker) })
	select {
	case err := <-ended:
		if err == nil {
			return s.receipt(ctx, space, marker)
		}
		s.warn("an erasure will be tried again", err)
	case <-time.After(patience):
	case <-ctx.Done():
	}
	return contracts.ErasureReceipt{Space: space, Seq: marker, Pending: true}, nil
}

func (s *service) warn(what string, err error) {
	if err != nil && s.life.Err() == nil {
		s.Log.Warn(what, "error", err)
	}
}

// resumeAlways finishes the erasures that were cut short. It looks often at first,
// since a marker shows only once resolve has folded it.
func (s *service) resumeAlways(ctx context.Context) {
	for pause := 250 * time.Millisecond; ; pause = min(2*pause, resumeEvery) {
		s.warn("an erasure will be tried again", s.resume(ctx))
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
	}
}

func (s *service) resume(ctx context.Context) error {
	markers, err := s.Store.LastMarkers(ctx)
	if err != nil || len(markers) == 0 {
		return err
	}
	finished, err := s.Journal.Finished(ctx)
	if err != nil {
		return err
	}
	unfinished := map[string]uint64{}
	for space, marker := range markers {
		if marker.Seq > finished[space].Marker {
			unfinished[space] = marker.Seq
		}
	}
	s.finishAll(ctx, unfinished)
	return nil
}

func (s *service) finishAll(ctx context.Context, markers map[string]uint64) {
	var jobs sync.WaitGroup
	for space, marker := range markers {
		jobs.Go(func() { s.warn("an erasure will be tried again", s.finish(ctx, space, marker)) })
	}
	jobs.Wait()
}
