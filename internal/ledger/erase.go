package ledger

import (
	"maps"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// FoldAroundErased is Fold for a log that may have had an erasure.
func (l *Ledger) FoldAroundErased(step Step) Outcome {
	if step.Entry.Kind == contracts.EntryErased {
		return l.bury(step)
	}
	if slices.ContainsFunc(step.Reading.Spans, func(span contracts.Span) bool { return span.Act == contracts.ActErased }) {
		return l.foldHollowed(step)
	}
	return l.Fold(step)
}

// foldHollowed gives each erased span an item that has ended, so that its siblings keep their ids.
func (l *Ledger) foldHollowed(step Step) Outcome {
	spans, starts := slices.Clone(step.Reading.Spans), map[int]bool{}
	step.Links = slices.DeleteFunc(slices.Clone(step.Links), func(link contracts.Link) bool { return spans[link.Span].Act == contracts.ActErased })
	for i, span := range spans {
		if span.Act == contracts.ActErased {
			starts[span.Start] = true
			spans[i] = contracts.Span{
				Cut: contracts.Cut{Start: span.Start, End: span.End, Act: contracts.ActState}, Quote: span.Quote,
				Tags: contracts.Tags{Kind: contracts.KindFact, Strength: contracts.StrengthUnknown},
			}
		}
	}
	step.Reading.Spans = spans
	out := l.Fold(step)
	for i, it := range out.Items {
		if it.Source.Entry == sourceEntry(step.Entry) && starts[it.Source.Start] {
			it.Status = contracts.StatusEnded
			l.put(&it)
			out.Items[i] = it
			out.Effects = slices.DeleteFunc(out.Effects, func(e contracts.Effect) bool { return e.ID == it.ID })
		}
	}
	return out
}

// bury folds a tombstone. What the erased entry had taken out of force stays in force, but to check,
// since the person did once say otherwise.
func (l *Ledger) bury(step Step) Outcome {
	f := &fold{Ledger: l, Step: step, changed: map[string]bool{}}
	for _, id := range slices.SortedFunc(maps.Keys(step.Entry.Erasure.Returns), CompareIDs) {
		if !f.inForce(id) {
			continue
		}
		returned := f.edit(id, func(it *item) { it.Status = contracts.StatusToCheck })
		f.effect(contracts.EffectRevived, returned, "")
		f.out.Items = append(f.out.Items, *returned)
	}
	return f.out
}

// Displaced returns the items that are out of force because of some entries, each with the item that replaced it.
func Displaced(items []contracts.Item, entries map[uint64]bool) map[string]string {
	displaced := map[string]string{}
	for _, it := range items {
		successor, _ := SplitID(it.Relations.ReplacedBy)
		if !it.Status.Live() && !entries[it.Source.Entry] && (entries[it.Relations.EndedIn] || entries[successor]) {
			displaced[it.ID] = it.Relations.ReplacedBy
		}
	}
	return displaced
}
