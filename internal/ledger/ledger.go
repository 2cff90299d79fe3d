// Package ledger holds the rules: state and an entry go in, changes come out.
// It does no I/O and reads no clock, so the same log and readings give the same bytes.
package ledger

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/heed-project/heed/contracts"
)

type item = contracts.Item

// Ledger is one space's items at one revision. A stored item is never changed in place,
// so a pointer to one stays valid and constant.
type Ledger struct {
	items   []*item // in the order of their ids
	places  map[string]int
	matters map[string]int // live items by matter
	unread  map[string]contracts.Unread
	live    int
}

// New returns an empty ledger.
func New() *Ledger {
	return &Ledger{places: map[string]int{}, matters: map[string]int{}, unread: map[string]contracts.Unread{}}
}

// Put stores versions that an earlier fold returned. New items must come in the order of their ids.
func (l *Ledger) Put(items []contracts.Item, unread []contracts.Unread) {
	for _, it := range items {
		l.put(&it)
	}
	for _, words := range unread {
		if words.Settled {
			delete(l.unread, words.Utterance)
		} else {
			l.unread[words.Utterance] = words
		}
	}
}

func (l *Ledger) put(it *item) {
	place, known := l.places[it.ID]
	if known {
		l.count(l.items[place], -1)
		l.items[place] = it
	} else {
		l.places[it.ID] = len(l.items)
		l.items = append(l.items, it)
	}
	l.count(it, 1)
}

func (l *Ledger) count(it *item, step int) {
	if !it.Status.Live() {
		return
	}
	l.live += step
	if matter := it.Scope[contracts.ScopeMatter]; matter != "" {
		if l.matters[matter] += step; l.matters[matter] == 0 {
			delete(l.matters, matter)
		}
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
	return fmt.Sprintf("%s%d.%d", prefix, entry, position)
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
	head, tail, _ := strings.Cut(strings.TrimLeft(id, "abcdefghijklmnopqrstuvwxyz"), ".")
	entry, _ = strconv.ParseUint(head, 10, 63)
	position, _ = strconv.Atoi(tail)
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
