package upkeep

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/fit"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

// promotionTime bounds the time between an item's words being said in a layer and its end here.
const promotionTime = time.Minute

const topicDependents = "dependents"

// dependent is an entry that cannot stay without the erased one. It is erased by a marker of its own.
type dependent struct {
	Space  string `json:"space"`
	Entry  uint64 `json:"entry"`
	Marker uint64 `json:"marker"`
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
		// The key is the same on every try, and no caller's idempotency key has taken it beforehand.
		key := fmt.Sprint("erased/", d.Entry, "/", e.marker.ReceivedAt.UnixMicro())
		marker := contracts.Entry{Kind: contracts.EntryErasure, Key: key, Erasure: &contracts.Erasure{Entry: d.Entry}}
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

// promotedCopies finds the utterances in layers that promotions made of the erased words.
func (e *erasure) promotedCopies(ctx context.Context) (copies []dependent, err error) {
	layers, err := e.layersEverDrawnOn(ctx)
	if len(layers) == 0 || err != nil {
		return nil, err
	}
	corrections, err := e.Store.FoldedOfKind(ctx, e.space, contracts.EntryCorrection, e.marker.Erasure.Entry, e.marker.Seq)
	if err != nil {
		return nil, err
	}
	for _, ending := range corrections {
		it := endedBy(ending)
		if it == nil || !e.gone[it.Source.Entry] && !e.quotes.areIn(it) {
			continue
		}
		for _, layer := range layers {
			seq, err := e.copyIn(ctx, layer, it, ending.Entry)
			if err != nil {
				return nil, err
			}
			if seq != 0 {
				copies = append(copies, dependent{Space: layer, Entry: seq})
			}
		}
	}
	return copies, nil
}

func (e *erasure) layersEverDrawnOn(ctx context.Context) (layers []string, err error) {
	settings, err := e.Store.FoldedOfKind(ctx, e.space, contracts.EntryLayers, 0, e.marker.Seq)
	for _, setting := range settings {
		layers = append(layers, setting.Entry.Layers.Spaces...)
	}
	slices.Sort(layers)
	return slices.Compact(layers), err
}

// endedBy returns the item that a correction ended, or nil.
func endedBy(folded store.Folded) *contracts.Item {
	correction := folded.Entry.Correction
	for i, it := range folded.Outcome.Items {
		if correction.Action == contracts.ActionEnd && it.ID == correction.Target {
			return &folded.Outcome.Items[i]
		}
	}
	return nil
}

// copyIn returns the entry with which a promotion said an item in a layer, or 0. Only the key that ended the
// item can have made it, so an erasure never reaches into a layer for another's words.
func (s *service) copyIn(ctx context.Context, layer string, it *contracts.Item, ending contracts.Entry) (uint64, error) {
	if err := s.awaitHead(ctx, layer); err != nil {
		return 0, err
	}
	from, err := s.Store.RevisionAt(ctx, layer, ending.ReceivedAt.Add(-promotionTime))
	if err != nil {
		return 0, err
	}
	upTo, err := s.Store.RevisionAt(ctx, layer, ending.ReceivedAt)
	if err != nil {
		return 0, err
	}
	folds, err := s.Store.Folded(ctx, layer, from, upTo)
	for _, folded := range slices.Backward(folds) {
		said := folded.Entry.Utterance
		if said == nil || folded.Entry.By.Key != ending.By.Key {
			continue
		}
		if said.Text == it.Quote || said.Text == ledger.Described(it) {
			return folded.Entry.Seq, err
		}
	}
	return 0, err
}
