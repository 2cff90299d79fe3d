package upkeep

import (
	"context"
	"fmt"
	"reflect"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/store"
)

// finish carries out a space's markers up to one, in order.
func (s *service) finish(ctx context.Context, space string, upTo uint64) error {
	return s.alone(ctx, space, func() error {
		finished, err := s.Journal.FinishedIn(ctx, space)
		if finished >= upTo || err != nil {
			return err
		}
		if err := s.await(ctx, space, upTo); err != nil {
			return err
		}
		markers, err := s.Store.FoldedOfKind(ctx, space, contracts.EntryErasure, finished, upTo)
		for i := 0; i < len(markers) && err == nil; i++ {
			err = (&erasure{service: s, space: space, marker: markers[i].Entry}).run(ctx)
		}
		return err
	})
}

// erasure is the work on one marker. It may stop after any step, and start again from the first:
// the erased words, which tell what quotes them, are shredded only once all that is rewritten.
type erasure struct {
	*service
	space  string
	marker contracts.Entry

	records []journal.Record // entry n is at n-1
	gone    map[uint64]bool  // the erased entries, and their re-readings
	quotes  quotes
	quoting map[string]bool // the later items that quote the erased words
	returns map[string]string
}

func (e *erasure) run(ctx context.Context) error {
	steps := []func(context.Context) error{
		e.load, e.study, e.markDependents, e.bury, e.blankEntries,
		// From here on no reader sees the words. Those that did must first have stored their readings.
		e.awaitOwnHead, e.load, e.amendReadings, e.amendNotes,
		e.swap, e.shred,
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return fmt.Errorf("erasure %d of space %s: %w", e.marker.Seq, e.space, err)
		}
	}
	return e.Journal.Finish(ctx, e.space, e.marker.Seq)
}

func (e *erasure) covers(entry contracts.Entry) bool {
	return entry.Seq < e.marker.Seq && journal.Erases(*e.marker.Erasure, entry)
}

func (e *erasure) load(ctx context.Context) (err error) {
	e.records, err = e.Journal.Records(ctx, e.space)
	e.gone = map[uint64]bool{}
	for _, r := range e.records {
		if e.covers(r.Entry) || e.gone[r.Entry.Rereads] {
			e.gone[r.Entry.Seq] = true
		}
	}
	return err
}

// study finds out what one erased entry said, and what it had replaced.
func (e *erasure) study(ctx context.Context) error {
	seq := e.marker.Erasure.Entry
	if seq == 0 {
		return nil // all that is older goes too, and what is newer has its own time
	}
	target := e.records[seq-1]
	items, err := store.Items.Between(ctx, e.Store, e.space, 0, e.marker.Seq)
	if err != nil {
		return err
	}
	if e.returns = ledger.Displaced(items, e.gone); target.Entry.Kind == contracts.EntryErased {
		e.returns = target.Entry.Erasure.Returns // an earlier try came this far
		if target, err = e.Journal.Original(ctx, target.Position); err != nil {
			return err
		}
	}
	if e.marker.Erasure.Alone {
		return nil
	}
	var spans []contracts.Span
	for gone := range e.gone {
		read, _, err := e.Journal.Reading(ctx, e.space, gone)
		if err != nil {
			return err
		}
		spans = append(spans, read.Reading.Spans...)
	}
	e.quotes, e.quoting = quotesOf(target.Entry, spans), map[string]bool{}
	for i := range items {
		if e.quotes.areIn(&items[i]) {
			e.quoting[items[i].ID] = true
		}
	}
	return nil
}

func (e *erasure) bury(ctx context.Context) error {
	for _, r := range e.records {
		if !e.covers(r.Entry) {
			continue
		}
		err := e.Journal.AmendEntry(ctx, r, func(entry *contracts.Entry) bool {
			before := *entry
			*entry = e.tombstone(before)
			return !reflect.DeepEqual(before, *entry)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// tombstone keeps what makes a retry known only where one entry is erased. A space that is used again starts with all ids free.
func (e *erasure) tombstone(entry contracts.Entry) contracts.Entry {
	stone := contracts.Entry{Seq: entry.Seq, Kind: contracts.EntryErased, ReceivedAt: entry.ReceivedAt, By: e.marker.By, Erasure: &contracts.Erasure{}}
	if e.marker.Erasure.Entry == 0 {
		return stone
	}
	if entry.Kind == contracts.EntryErased {
		return entry
	}
	if entry.Layers != nil {
		stone.Erasure.Layers = entry.Layers.Spaces
	}
	if stone.Erasure.Returns = e.returns; entry.Utterance != nil {
		stone.Erasure.Utterance = entry.Utterance.ID
	} else if entry.By.Role != contracts.AccessHeed { // Heed may have to make its own entry again
		stone.Key = entry.Key
	}
	return stone
}

// blankEntries rewrites the entries between the erased one and the marker that quote it.
func (e *erasure) blankEntries(ctx context.Context) error {
	if e.marker.Erasure.Entry == 0 {
		return nil
	}
	blank := func(entry *contracts.Entry) bool { return e.quotes.blankEntry(entry, e.gone) }
	var blanked []uint64
	for _, r := range e.records[e.marker.Erasure.Entry : e.marker.Seq-1] {
		if blank(&r.Entry) {
			blanked = append(blanked, r.Entry.Seq)
		}
	}
	if _, err := e.blankedBy(ctx, e.space, e.marker.Seq, blanked); err != nil {
		return err
	}
	for _, seq := range blanked {
		r, err := e.Journal.Current(ctx, e.records[seq-1].Position)
		if err == nil {
			err = e.Journal.AmendEntry(ctx, r, blank)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// blankedBy returns the entries that a marker blanks, as the first try found them.
func (s *service) blankedBy(ctx context.Context, space string, marker uint64, found []uint64) ([]uint64, error) {
	return journal.Note(ctx, s.Journal, space, marker, "blanked", func() ([]uint64, error) { return found, nil })
}

func (e *erasure) awaitOwnHead(ctx context.Context) error { return e.awaitHead(ctx, e.space) }

func (e *erasure) swap(ctx context.Context) error {
	return e.rebuild(ctx, e.space, func(rebuilt store.Rebuild) error { return e.Store.Swap(ctx, rebuilt) })
}

// shred removes the words from the disk and from memory. No answer has held them since the swap.
func (e *erasure) shred(ctx context.Context) error {
	if err := e.Journal.Shred(ctx, e.space); err != nil {
		return err
	}
	if err := e.Journal.DropUses(ctx, e.space); err != nil {
		return err
	}
	if err := e.Store.DropTraces(ctx, e.space); err != nil {
		return err
	}
	if err := e.Journal.Announce(journal.Notice{Space: e.space, Expired: e.marker.Erasure.Expired > 0}); err != nil {
		return err
	}
	return e.scrub(ctx)
}
