package ledger

import (
	"slices"
	"unicode"
)

// quotes finds items by their words, in any case. Only a ledger that folds has a use for it.
type quotes struct {
	places  map[uint64][]int32
	indexed int // how many of the items it has seen
}

// quoteKey is FNV-1a over the words in lower case.
func quoteKey(it *item) uint64 {
	hash := uint64(14695981039346656037)
	for _, r := range it.Quote {
		hash = (hash ^ uint64(unicode.ToLower(unicode.ToUpper(r)))) * 1099511628211
	}
	return hash
}

func (q *quotes) add(it *item, place int) {
	key := quoteKey(it)
	if at, found := slices.BinarySearch(q.places[key], int32(place)); !found {
		q.places[key] = slices.Insert(q.places[key], at, int32(place))
	}
}

// placesLike returns, in order, the places of the items that may have another's words.
func (l *Ledger) placesLike(it *item) []int32 {
	q := &l.quotes
	if q.places == nil {
		q.places = map[uint64][]int32{}
	}
	for ; q.indexed < len(l.items); q.indexed++ {
		q.add(l.items[q.indexed], q.indexed)
	}
	// A fold that is taken back may have left a place behind.
	places := q.places[quoteKey(it)]
	end, _ := slices.BinarySearch(places, int32(len(l.items)))
	return places[:end]
}
