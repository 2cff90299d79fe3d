// Package ledger holds the rules: state and an entry go in, changes come out.
// It does no I/O and reads no clock, so the same log and readings give the same bytes.
package ledger

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/heed-project/heed/contracts"
)

type item = contracts.Item

// Ledger is one space's items at one revision. A stored item is never changed in place,
// so a pointer to one stays valid and constant.
type Ledger struct {
	items    []*item // in the order of their ids
	places   map[string]int
	matters  matters
	excepted map[string]bool // the items that an exception has named
	unread   map[string]contracts.Unread
	quotes   quotes
	live     int
}

// New returns an empty ledger.
func New() *Ledger {
	return &Ledger{places: map[string]int{}, matters: matters{}, excepted: map[string]bool{}, unread: map[string]contracts.Unread{}}
}

// Replacement is a new version of the item at a place in Items. Old is nil for a new item.
type Replacement struct {
	Place    int
	Old, New *contracts.Item
}

// Put stores versions that an earlier fold returned, which must not be changed afterwards.
// New items must come in the order of their ids.
func (l *Ledger) Put(items []contracts.Item, unread []contracts.Unread) []Replacement {
	shared := make([]*item, len(items))
	for i := range items {
		shared[i] = &items[i]
	}
	return l.Share(shared, unread)
}

// Share is Put for items that other ledgers hold too.
func (l *Ledger) Share(items []*contracts.Item, unread []contracts.Unread) []Replacement {
	changes := make([]Replacement, len(items))
	for i, it := range items {
		changes[i] = l.put(it)
	}
	for _, words := range unread {
		if words.Settled {
			delete(l.unread, words.Utterance)
		} else {
			l.unread[words.Utterance] = words
		}
	}
	return changes
}

func (l *Ledger) put(it *item) Replacement {
	place, known := l.places[it.ID]
	if !known {
		place = len(l.items)
		l.places[it.ID], l.items = place, append(l.items, nil)
	}
	change := Replacement{place, l.items[place], it}
	if known {
		l.count(change.Old, -1)
	}
	if l.items[place] = it; place < l.quotes.indexed && (!known || change.Old.Quote != it.Quote) {
		l.quotes.add(it, place)
	}
	l.count(it, 1)
	for _, id := range it.Relations.Overrides {
		l.excepted[id] = true
	}
	return change
}

func (l *Ledger) count(it *item, step int) {
	if !it.Status.Live() {
		return
	}
	l.live += step
	if matter := it.Scope[contracts.ScopeMatter]; matter != "" {
		l.matters.count(matter, step)
	}
}

// Item returns the item with this id, or nil. The caller must not change it.
func (l *Ledger) Item(id string) *contracts.Item {
	if place, ok := l.places[id]; ok {
		return l.items[place]
	}
	return nil
}

// Items returns every item, ended ones too, oldest first. The caller must not change them.
func (l *Ledger) Items() []*contracts.Item { return l.items }

// since returns the items that an entry or a later one made.
func (l *Ledger) since(entry uint64) []*item {
	at, _ := slices.BinarySearchFunc(l.items, entry, func(it *item, entry uint64) int {
		made, _ := SplitID(it.ID)
		return cmp.Compare(made, entry)
	})
	return l.items[at:]
}

// Live counts the items in force.
func (l *Ledger) Live() int { return l.live }

// Unread returns the unread words that could bind in a conversation, oldest first.
func (l *Ledger) Unread(conversation string) []contracts.Unread {
	var found []contracts.Unread
	for _, words := range l.unread {
		if words.Conversation == "" || words.Conversation == conversation {
			found = append(found, words)
		}
	}
	slices.SortFunc(found, func(a, b contracts.Unread) int { return cmp.Compare(a.Entry, b.Entry) })
	return found
}

// HasUnread reports whether any of an utterance's words lie unread.
func (l *Ledger) HasUnread(utterance string) bool {
	_, found := l.unread[utterance]
	return found
}

// The prefixes of ids. An item's has none.
const (
	PrefixQuestion    = "q"
	PrefixDecision    = "d"
	PrefixCheck       = "c"
	PrefixSignal      = "s"
	PrefixObservation = "o"
	PrefixResult      = "r"
	PrefixEpisode     = "e"
	PrefixFitting     = "f"
	PrefixWish        = "w"
	PrefixGrant       = "g"
)

// ID derives an id from an entry's number and a position in it, counted from 1.
func ID(prefix string, entry uint64, position int) string {
	return prefix + strconv.FormatUint(entry, 10) + "." + strconv.Itoa(position)
}

// CompareIDs orders ids of one sort by entry, then position. Those of layers come after a space's own.
func CompareIDs(a, b string) int {
	aLayer, a := contracts.SplitLayer(a)
	bLayer, b := contracts.SplitLayer(b)
	aEntry, aPosition := SplitID(a)
	bEntry, bPosition := SplitID(b)
	return cmp.Or(cmp.Compare(aLayer, bLayer), cmp.Compare(aEntry, bEntry), cmp.Compare(aPosition, bPosition))
}

// SplitID returns the entry and position of an id, or zeros.
func SplitID(id string) (entry uint64, position int) {
	for id != "" && 'a' <= id[0] && id[0] <= 'z' {
		id = id[1:]
	}
	head, tail, dotted := strings.Cut(id, ".")
	if head != "" { // an error is costly to make
		entry, _ = strconv.ParseUint(head, 10, 63)
	}
	if dotted {
		position, _ = strconv.Atoi(tail)
	}
	return entry, position
}

// with returns the list with one more id, and never shares its array.
func with(ids []string, more ...string) []string {
	ids = slices.Clone(ids)
	for _, id := range more {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func without(ids []string, id string) []string {
	if ids = slices.DeleteFunc(slices.Clone(ids), func(other string) bool { return other == id }); len(ids) == 0 {
		return nil
	}
	return ids
}
