package ledger

import (
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// reread adopts a new reading of old words. An item whose span overlaps a new one keeps its id,
// its status and its relations, and one that the person has touched stays as it is.
func (f *fold) reread(drafts []item, links map[int][]contracts.Link) {
	if f.Reading.Failed {
		return
	}
	var before []*item
	for _, it := range f.since(f.Entry.Rereads) {
		if it.Source.Entry == f.Entry.Rereads {
			before = append(before, it)
		}
	}
	matched := map[string]bool{}
	for i, span := range f.Reading.Spans {
		draft := &drafts[i]
		if span.Act == contracts.ActRetract {
			f.retract(draft, links[i])
		}
		if draft.ID == "" {
			continue
		}
		j := slices.IndexFunc(before, func(old *item) bool {
			return old.Source.Start < span.End && span.Start < old.Source.End && (!matched[old.ID] || touched(old) || !old.Status.Live())
		})
		if j >= 0 {
			matched[before[j].ID] = true
			f.refresh(before[j], draft)
			continue
		}
		// Reading a thing again is not saying it again.
		repeats := len(f.out.Repeats)
		f.state(draft, span, links[i])
		f.out.Repeats = f.out.Repeats[:repeats]
	}
	for _, old := range before {
		if !matched[old.ID] && !touched(old) && f.inForce(old.ID) {
			f.unsay(old, f.Item(old.ID))
		}
	}
}

func touched(it *item) bool { return it.Source.Corrected || it.Source.Confirmed }

func (f *fold) refresh(old, draft *item) {
	if len(old.Relations.Replaces) > 0 {
		Inherit(draft, contracts.Span{}, f.Item(old.Relations.Replaces[0]))
	}
	if touched(old) || !old.Status.Live() || old.Quote == draft.Quote && fmt.Sprintf("%+v", old.Tags) == fmt.Sprintf("%+v", draft.Tags) {
		return
	}
	f.effect(contracts.EffectRetagged, f.edit(old.ID, func(it *item) {
		draft.Source.RestatedAt = it.Source.RestatedAt
		it.Quote, it.Tags, it.Source = draft.Quote, draft.Tags, draft.Source
	}), "")
}
