package upkeep

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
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
	s.running.Go(func() { ended <- s.finish(s.life, space, marker) })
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

func (s *service) expireSoon(context.Context, string, struct{}) (struct{}, error) {
	select {
	case s.expire <- struct{}{}:
	default:
	}
	return struct{}{}, nil
}

func (s *service) expireAlways(ctx context.Context) {
	for {
		now := time.Now()
		s.warn("what has expired is still there", errors.Join(s.Store.DropUsedBefore(ctx, now.Add(-usesKept)), s.expireEntries(ctx, now)))
		select {
		case <-s.expire:
		case <-time.After(expireEvery):
		case <-ctx.Done():
			return
		}
	}
}

func (s *service) expireEntries(ctx context.Context, now time.Time) error {
	retentions, err := s.Journal.Retentions(ctx)
	if err != nil || len(retentions) == 0 {
		return err
	}
	const page = 1000
	for after := ""; ; {
		spaces, failed := s.Store.Spaces(ctx, after, page)
		if err = errors.Join(err, failed, s.expireIn(ctx, spaces, retentions, now)); len(spaces) < page {
			return err
		}
		after = spaces[page-1]
	}
}

func (s *service) expireIn(ctx context.Context, spaces []string, retentions []contracts.Retention, now time.Time) (err error) {
	markers := map[string]uint64{}
	for _, space := range spaces {
		if kept := retentionOf(space, retentions); kept > 0 {
			marker, markErr := s.markExpired(ctx, space, now.Add(-kept))
			if err = errors.Join(err, markErr); marker > 0 {
				markers[space] = marker
			}
		}
	}
	s.finishAll(ctx, markers)
	return err
}

// retentionOf returns the shortest retention among the prefixes that a space has, or 0.
func retentionOf(space string, retentions []contracts.Retention) (shortest time.Duration) {
	for _, r := range retentions {
		if kept := time.Duration(r.Seconds) * time.Second; strings.HasPrefix(space, r.Prefix) && (shortest == 0 || kept < shortest) {
			shortest = kept
		}
	}
	return shortest
}

// markExpired returns the number of the marker for what was received by a time, or 0 if nothing was.
func (s *service) markExpired(ctx context.Context, space string, by time.Time) (uint64, error) {
	last, err := s.Store.Expired(ctx, space, by)
	if last == 0 || err != nil {
		return 0, err
	}
	// The key lets every replica come to the same marker.
	marker := contracts.Entry{Kind: contracts.EntryErasure, Key: fmt.Sprint("expired/", last), Erasure: &contracts.Erasure{Expired: last}}
	marker, _, err = s.Append(ctx, journal.Record{Space: space, Entry: marker}, stage.Basis{})
	if err != nil {
		return 0, err
	}
	return marker.Seq, nil
}
