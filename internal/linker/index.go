package linker

import (
	"cmp"
	"math"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/words"
)

// The bounds on the search for candidates, which keep a link's cost the same in a ledger of any size.
const (
	recentCandidates  = 10
	sharingCandidates = 12
	meaningCandidates = 5
	searchedPerTerm   = 300
	searchedByMeaning = 500
)

// Index finds the items that new words could be about. It holds every item that it was ever given,
// oldest first; the ledger says which of them are still in force.
type Index struct {
	entries []indexed
	places  map[string]int32
	byTerm  map[string][]int32
}

type indexed struct {
	id, words string
	meaning   [lexicon.Dim]int8
}

// NewIndex returns an empty index.
func NewIndex() *Index { return &Index{places: map[string]int32{}, byTerm: map[string][]int32{}} }

// Put takes note of new and changed items.
func (x *Index) Put(items []contracts.Item) {
	for i := range items {
		text := ledger.Described(&items[i])
		place, known := x.places[items[i].ID]
		if !known {
			place = int32(len(x.entries))
			x.places[items[i].ID], x.entries = place, append(x.entries, indexed{id: items[i].ID})
		}
		if entry := &x.entries[place]; entry.words != text {
			entry.words = text
			for d, v := range lexicon.Embed(text) {
				entry.meaning[d] = int8(v * 127)
			}
			for _, term := range words.Terms(text) {
				x.byTerm[term] = append(x.byTerm[term], place)
			}
		}
	}
}

// candidates returns the latest items, and those closest in words and in meaning, newest first.
func (x *Index) candidates(l *ledger.Ledger, draft *contracts.Item, p *profile) []*contracts.Item {
	open := func(place int32) bool {
		it := l.Item(x.entries[place].id)
		return it != nil && it.Status.Live() && (reachable(draft, it) || it.Kind == contracts.KindRule)
	}
	var chosen []int32
	sharing, meaning := map[int32]float32{}, map[int32]float32{}
	last := int32(len(x.entries)) - 1
	for place := last; place >= 0 && last-place < searchedByMeaning; place-- {
		if !open(place) {
			continue
		}
		if len(chosen) < recentCandidates && reachable(draft, l.Item(x.entries[place].id)) {
			chosen = append(chosen, place)
			continue
		}
		var cosine float32
		for d, v := range &x.entries[place].meaning {
			cosine += float32(v) * p.meaning[d]
		}
		meaning[place] = cosine
	}
	for _, term := range p.terms {
		holders := x.byTerm[term]
		rarity := float32(math.Log(1 + float64(len(x.entries))/float64(max(len(holders), 1))))
		for _, place := range holders[max(len(holders)-searchedPerTerm, 0):] {
			sharing[place] += rarity
		}
	}
	chosen = append(chosen, top(sharing, sharingCandidates, open)...)
	chosen = append(chosen, top(meaning, meaningCandidates, open)...)
	slices.Sort(chosen)
	var items []*contracts.Item
	for _, place := range slices.Backward(slices.Compact(chosen)) {
		items = append(items, l.Item(x.entries[place].id))
	}
	return items
}

// reachable reports whether an item binds where new words are said.
func reachable(draft, old *contracts.Item) bool {
	matter, oldMatter := draft.Scope[contracts.ScopeMatter], old.Scope[contracts.ScopeMatter]
	return (old.Life != contracts.LifeConversation || old.Source.Conversation == draft.Source.Conversation) &&
		(matter == "" || oldMatter == "" || matter == oldMatter)
}

func top(scores map[int32]float32, count int, admits func(int32) bool) (best []int32) {
	type scored struct {
		place int32
		score float32
	}
	all := make([]scored, 0, len(scores))
	for place, score := range scores {
		all = append(all, scored{place, score})
	}
	slices.SortFunc(all, func(a, b scored) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(b.place, a.place)) })
	for i := 0; i < len(all) && len(best) < count; i++ {
		if admits(all[i].place) {
			best = append(best, all[i].place)
		}
	}
	return best
}
