package upkeep

import (
	"context"
	"fmt"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/fit"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
)

const topicDependents = "dependents"

// dependent is an entry that cannot stay without the erased one. It is erased by a marker of its own.
type dependent struct {
	Space  string `json:"space"`
	Entry  uint64 `json:"entry"`
	Marker uint64 `json:"marker"`
	// Where the erasing key may not write, a copy of its own words goes Alone, and any other is Kept and gets no marker.
	Alone bool `json:"alone,omitempty"`
	Kept  bool `json:"kept,omitempty"`
}

// markDependents runs before anything is buried, since the tombstones no longer show what depended on them.
func (e *erasure) markDependents(ctx context.Context) error {
	if e.marker.Erasure.Expired > 0 {
		return nil // what is newer has its own time
	}
	found, err := e.promotedCopies(ctx)
	if err != nil {
		return err
	}
	for _, r := range e.records[e.marker.Erasure.Entry:] {
		if continues(r.Entry, e.quotes.entry) {
			found = append(found, dependent{Space: e.space, Entry: r.Entry.Seq})
		}
	}
	ctx = stage.WithCaller(ctx, stage.Caller{Author: e.marker.By})
	for i, d := range found {
		if d.Kept {
			continue
		}
		// The key is the same on every try, and no caller's idempotency key has taken it beforehand.
		key := fmt.Sprint("erased/", d.Entry, "/", e.marker.ReceivedAt.UnixMicro())
		order := &contracts.Erasure{Entry: d.Entry, Limited: e.marker.Erasure.Limited, Alone: d.Alone}
		marker := contracts.Entry{Kind: contracts.EntryErasure, Key: key, Erasure: order}
		if marker, _, err = e.Append(ctx, journal.Record{Space: d.Space, Entry: marker}, stage.Basis{}); err != nil {
			return err
		}
		found[i].Marker = marker.Seq
	}
	_, err = e.dependentsOf(ctx, e.space, e.marker.Seq, found)
	return err
}

// dependentsOf returns the dependents of a marker, as the first try found them.
func (s *service) dependentsOf(ctx context.Context, space string, marker uint64, found []dependent) ([]dependent, error) {
	return journal.Note(ctx, s.Journal, space, marker, topicDependents, func() ([]dependent, error) { return found, nil })
}

// finishWithDependents waits for the dependents' markers too, which the sweep would otherwise come to later.
func (s *service) finishWithDependents(ctx context.Context, space string, marker uint64) error {
	if err := s.finish(ctx, space, marker); err != nil {
		return err
	}
	dependents, err := s.dependentsOf(ctx, space, marker, nil)
	if err != nil {
		return err
	}
	for _, d := range dependents {
		if d.Kept {
			continue
		}
		if err := s.finishWithDependents(ctx, d.Space, d.Marker); err != nil {
			return err
		}
	}
	return nil
}

// continues reports whether an entry is a later step of the fitting, wish or episode that another began.
func continues(later, first contracts.Entry) bool {
	begun := func(id string) bool {
		entry, _ := ledger.SplitID(id)
		return entry == first.Seq
	}
	switch {
	case first.Fitting != nil && later.Fitting != nil:
		return later.Fitting.Start == first.Seq
	case first.Fitting != nil && later.Utterance != nil:
		return later.Utterance.ID == fit.UtteranceID(first.Seq)
	case first.Wish != nil && later.Wish != nil:
		return begun(later.Wish.Target)
	case first.Episode != nil && later.Episode != nil:
		return begun(later.Episode.Episode)
	}
	return false
}
