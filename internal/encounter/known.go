package encounter

import (
	"cmp"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

const (
	// mostSorted bounds the items whose words are read for one frame, and mostListed those listed for one facet.
	mostSorted = 1000
	mostListed = 12
)

// Record is what the ledger holds for a turn, layers included.
type Record struct {
	contracts.Freshness
	Items     []contracts.Applied
	Questions []contracts.Question
}

// knowledge is a record as it bears on one person.
type knowledge struct {
	sure     map[contracts.Facet][]contracts.EncounterNote
	doubtful []contracts.EncounterNote
	// known counts the sure items, and omitted all items that are in no list.
	known, omitted int
}

func gather(record Record, person string) knowledge {
	questioned := map[string]bool{}
	for _, question := range record.Questions {
		for _, id := range question.Items {
			questioned[id] = true
		}
	}
	k := knowledge{sure: map[contracts.Facet][]contracts.EncounterNote{}}
	for rank, it := range ranked(record.Items, person) {
		if rank < mostSorted && !theirs(&it.Item, person) && clausesOf(it.Quote).have("user") {
			continue // someone else speaks of themselves
		}
		doubt := doubtAbout(&it.Item, questioned)
		if doubt == "" {
			k.known++
		}
		if rank >= mostSorted {
			k.omitted++
			continue
		}
		note := contracts.EncounterNote{Text: it.Quote, Facet: facetOf(&it.Item), Doubt: doubt, Source: &contracts.EncounterSource{
			Kind: "item", Item: it.ID, Entry: it.Source.Entry, Layer: it.Layer, Utterance: it.Utterance, Speaker: it.Source.Speaker, At: it.Source.SaidAt,
		}}
		switch {
		case doubt == "" && len(k.sure[note.Facet]) < mostListed:
			k.sure[note.Facet] = append(k.sure[note.Facet], note)
		case doubt != "" && len(k.doubtful) < mostListed:
			k.doubtful = append(k.doubtful, note)
		default:
			k.omitted++
		}
	}
	return k
}

// ranked returns the items that bear on a person: the weightier first, and among equals the newer.
func ranked(items []contracts.Applied, person string) (kept []*contracts.Applied) {
	for i := len(items) - 1; i >= 0; i-- {
		if bearsOn(&items[i].Item, person) {
			kept = append(kept, &items[i])
		}
	}
	slices.SortStableFunc(kept, func(a, b *contracts.Applied) int { return cmp.Compare(weight(&b.Item), weight(&a.Item)) })
	return kept
}

// bearsOn leaves out the passing instructions of a conversation, and what others have said of others.
func bearsOn(it *contracts.Item, person string) bool {
	return it.Life != contracts.LifeConversation && (it.Subject == "" || theirs(it, person))
}

// theirs reports whether an item is by a person or about them.
func theirs(it *contracts.Item, person string) bool {
	return strings.EqualFold(it.Source.Speaker, person) || strings.EqualFold(it.Subject, person)
}

func weight(it *contracts.Item) int {
	switch {
	case it.Pinned, it.Scope[contracts.ScopeFacet] != "":
		return 3
	case it.Subject != "", it.Kind == contracts.KindFact:
		return 2
	case it.Strength.Hard():
		return 1
	}
	return 0
}

func doubtAbout(it *contracts.Item, questioned map[string]bool) string {
	switch {
	case it.Source.Inferred && !it.Source.Confirmed:
		return "inferred"
	case it.Status == contracts.StatusToCheck:
		return "unconfirmed"
	case questioned[it.ID]:
		return "questioned"
	}
	return ""
}

// gaps returns the facets of which nothing is known. Where items went unsorted, none is certain.
func (k knowledge) gaps() (empty []contracts.Facet) {
	for _, facet := range facets {
		if len(k.sure[facet]) == 0 && facet != contracts.FacetAgent && k.known <= mostSorted {
			empty = append(empty, facet)
		}
	}
	return empty
}

// interleaved returns the sure notes with the facets taking turns, so that the first few show the range.
func (k knowledge) interleaved() (notes []contracts.EncounterNote) {
	for i := range mostListed {
		for _, facet := range facets {
			if i < len(k.sure[facet]) {
				notes = append(notes, k.sure[facet][i])
			}
		}
	}
	return notes
}
