package upkeep

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
)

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
