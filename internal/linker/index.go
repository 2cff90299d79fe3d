package linker

import (
	"math"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/dot"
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

// Index finds the items that new words could be about. It holds every item that it was ever given, oldest first.
type Index struct {
	entries  []indexed
	meanings []lexicon.Sketch
	places   map[string]int32
	byTerm   map[string][]int32
	// sharing is all zeros between searches.
	sharing []float32
}

type indexed struct {
	item  *contracts.Item
	words string
}

// NewIndex returns an empty index.
func NewIndex() *Index { return &Index{places: map[string]int32{}, byTerm: map[string][]int32{}} }

// Put takes note of a new or changed item, which must stay as it is.
func (x *Index) Put(it *contracts.Item) {
	text := ledger.Described(it)
	place, known := x.places[it.ID]
	if !known {
		place = int32(len(x.entries))
		x.places[it.ID], x.entries = place, append(x.entries, indexed{})
		x.meanings, x.sharing = append(x.meanings, lexicon.Sketch{}), append(x.sharing, 0)
	}
	entry := &x.entries[place]
	if entry.item = it; entry.words != text {
		entry.words, x.meanings[place] = text, lexicon.SketchOf(text)
		for _, term := range words.Terms(text) {
			x.byTerm[term] = append(x.byTerm[term], place)
		}
	}
}

// candidates returns the latest items, and those closest in words and in meaning, newest first. It is not for concurrent use.
func (x *Index) candidates(draft *contracts.Item, p *profile) []*contracts.Item {
	open := func(place int32) bool {
		it := x.entries[place].item
		return it.Status.Live() && (it.Kind == contracts.KindRule || reachable(draft, it))
	}
	var chosen []int32
	first := max(len(x.entries)-searchedByMeaning, 0)
	var products [searchedByMeaning]int32
	sketch := p.meaning.Sketch()
	dot.Bytes(&sketch, x.meanings[first:], products[:])
	meaning := leaders{size: meaningCandidates, admits: open}
	for place := int32(len(x.entries)) - 1; place >= int32(first); place-- {
		if it := x.entries[place].item; len(chosen) < recentCandidates && it.Status.Live() && reachable(draft, it) {
			chosen = append(chosen, place)
		} else {
			meaning.offer(place, float32(products[int(place)-first]))
		}
	}
	chosen = slices.Concat(chosen, meaning.places, x.mostSharing(p.terms, open))
	slices.Sort(chosen)
	items := make([]*contracts.Item, 0, len(chosen))
	for _, place := range slices.Backward(slices.Compact(chosen)) {
		items = append(items, x.entries[place].item)
	}
	return items
}

func (x *Index) mostSharing(terms []string, open func(int32) bool) []int32 {
	latest := func(term string) []int32 {
		holders := x.byTerm[term]
		return holders[max(len(holders)-searchedPerTerm, 0):]
	}
	for _, term := range terms {
		rarity := float32(math.Log(1 + float64(len(x.entries))/float64(max(len(x.byTerm[term]), 1))))
		for _, place := range latest(term) {
			x.sharing[place] += rarity
		}
	}
	best := leaders{size: sharingCandidates, admits: open}
	for _, term := range terms {
		for _, place := range slices.Backward(latest(term)) {
			if x.sharing[place] > 0 {
				best.offer(place, x.sharing[place])
			}
			x.sharing[place] = 0
		}
	}
	return best.places
}

// reachable reports whether an item binds where new words are said.
func reachable(draft, old *contracts.Item) bool {
	matter, oldMatter := draft.Scope[contracts.ScopeMatter], old.Scope[contracts.ScopeMatter]
	return (old.Life != contracts.LifeConversation || old.Source.Conversation == draft.Source.Conversation) &&
		(matter == "" || oldMatter == "" || matter == oldMatter)
}

// leaders keeps the best few of the places that it admits, in order. Of equals, the later item wins.
type leaders struct {
	size   int
	admits func(int32) bool
	places []int32
	scores []float32
}

func (l *leaders) offer(place int32, score float32) {
	at := len(l.places)
	for at > 0 && (score > l.scores[at-1] || score == l.scores[at-1] && place > l.places[at-1]) {
		at--
	}
	if at == l.size || !l.admits(place) {
		return
	}
	kept := min(len(l.places), l.size-1)
	l.places, l.scores = slices.Insert(l.places[:kept], at, place), slices.Insert(l.scores[:kept], at, score)
}
