package upkeep

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
)

// amendReadings rewrites the readings and links that quote or name what is erased, and then empties its own.
func (e *erasure) amendReadings(ctx context.Context) error {
	heirs := heirsOf(e.returns)
	for _, r := range e.records[e.marker.Erasure.Entry:] {
		spoken := r
		if r.Entry.Rereads != 0 {
			spoken = e.records[r.Entry.Rereads-1]
		}
		if e.gone[r.Entry.Seq] || spoken.Entry.Utterance == nil {
			continue
		}
		var spans []contracts.Span
		err := e.Journal.AmendReading(ctx, r, func(reading *contracts.Reading) bool {
			changed := e.quotes.blankReading(reading, spoken.Entry)
			spans = reading.Spans
			return changed
		})
		if err == nil {
			err = e.Journal.AmendLinks(ctx, r, func(links *[]contracts.Link) bool { return heirs.relink(links, r.Entry.Seq, spans, e.gone) })
		}
		if err != nil {
			return err
		}
	}
	for seq := range e.gone {
		if err := e.Journal.AmendLinks(ctx, e.records[seq-1], empty); err != nil {
			return err
		}
		if err := e.Journal.AmendReading(ctx, e.records[seq-1], empty); err != nil {
			return err
		}
	}
	return nil
}

// empty leaves a message on the subject, which keeps a slow worker from storing its own there.
func empty[T any](value *T) (changed bool) {
	held := reflect.ValueOf(value).Elem()
	changed = !held.IsZero()
	held.SetZero()
	return changed
}

func (e *erasure) amendNotes(ctx context.Context) error {
	names, err := e.Journal.Notes(ctx, e.space)
	for i := 0; i < len(names) && err == nil; i++ {
		err = e.amendNote(ctx, names[i])
	}
	return err
}

func (e *erasure) amendNote(ctx context.Context, name journal.NoteName) error {
	if e.gone[name.Seq] {
		return e.Journal.ShredNote(ctx, e.space, name)
	}
	if name.Topic == topicDependents {
		return nil // it holds the names of spaces, which are no quotes
	}
	return e.Journal.AmendNote(ctx, e.space, name, func(note *any) bool { return rewriteStrings(note, e.quotes.all.blank) })
}

// heirs holds, for an erased item, the items that later words now act on in its place.
type heirs map[string][]string

func heirsOf(returns map[string]string) heirs {
	h := heirs{}
	for _, id := range slices.SortedFunc(maps.Keys(returns), ledger.CompareIDs) {
		h[returns[id]] = append(h[returns[id]], id)
	}
	return h
}

// relink hands an entry's links to erased items on to their heirs, so that what the person
// has since changed or taken back does not return.
func (h heirs) relink(links *[]contracts.Link, seq uint64, spans []contracts.Span, gone map[uint64]bool) (changed bool) {
	var kept []contracts.Link
	for _, link := range *links {
		erased := link.Item
		if entry, _ := ledger.SplitID(erased); !gone[entry] {
			kept = append(kept, link)
			continue
		}
		changed = true
		standing := h[erased]
		switch link.Relation {
		case contracts.RelationReplaces, contracts.RelationRetracts:
		case contracts.RelationRepeats:
			if spans[link.Span].Act != contracts.ActState {
				continue
			}
			// These words said the erased item again, and now make one of their own.
			link.Relation, h[erased] = contracts.RelationReplaces, []string{itemID(seq, spans[:link.Span+1])}
		default:
			continue
		}
		for _, link.Item = range standing {
			kept = append(kept, link)
		}
	}
	*links = kept
	return changed
}

// itemID returns the id of the item that the last of an entry's spans makes.
func itemID(seq uint64, spans []contracts.Span) string {
	position := 0
	for _, span := range spans {
		if makesItem(span) || span.Act == contracts.ActErased {
			position++
		}
	}
	return ledger.ID("", seq, position)
}
