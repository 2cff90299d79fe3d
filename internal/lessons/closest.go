package lessons

import (
	"iter"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// The bounds on the search, which keep an entry's cost the same in a ledger of any size.
// A protest is rare and a strong hint, so it is looked into further.
const (
	searchedSpans  = 16
	scannedItems   = 2000
	comparedItems  = 200
	protestReaches = 10 // times as far
)

// closest picks the earlier words that are most like a new item. Of equals, the later ones decide.
func (s search) closest(suspect Suspect) (Suspect, bool) {
	said, wanted := suspect.said, s.profileOf(suspect.said.Quote)
	var best float32
	better := func(other *profile, entry uint64) (float32, bool) {
		if !s.protest && !wanted.mayBeClose(other) {
			return 0, false
		}
		like := wanted.against(other)
		leads := like.score() > best || suspect.old != nil && like.score() == best && entry > suspect.old.Source.Entry
		return like.score(), leads && (like.close() || s.protest && like.related())
	}
	for old, lead := range s.candidates(suspect) {
		if old.Negative != said.Negative {
			continue
		}
		if score, ok := better(s.profileOf(old.Quote), old.Source.Entry); ok && ledger.MayRestate(said, old) {
			best, suspect.lead, suspect.old = score, lead, old
		}
	}
	for i := len(s.idle) - 1; i >= 0 && s.idle[i].source.Entry+IdleEntries >= s.step.Entry.Seq; i-- {
		idle := &s.idle[i]
		if score, ok := better(idle.profile, idle.source.Entry); ok {
			if old := idle.asItem(said); ledger.MayRestate(said, old) {
				best, suspect.lead, suspect.old, suspect.act = score, unsplit, old, idle.act
			}
		}
	}
	return suspect, suspect.old != nil && s.plausible(suspect)
}

// candidates yields the items that resolve could not take a new one for a repeat of, newest first.
func (s search) candidates(suspect Suspect) iter.Seq2[*contracts.Item, lead] {
	scanned, compared := scannedItems, comparedItems
	if s.protest {
		scanned, compared = scanned*protestReaches, compared*protestReaches
	}
	items := s.ledger.Items()
	return func(yield func(*contracts.Item, lead) bool) {
		var counts [unsplit]int // by lead, so that many of one sort do not hide another
		for _, old := range slices.Backward(items[max(len(items)-scanned, 0):]) {
			why := gone
			switch {
			case old.Relations.EndedIn == s.step.Entry.Seq, len(old.Quote) > longestWords:
				continue
			case !old.Status.Live(), ledger.Lapsed(old, suspect.said.Source.SaidAt):
			case s.protest && (elsewhere(old, suspect.said) || linksAsRepeat(s.step.Links, suspect.span, old.ID)):
				why = doubled
			case ledger.Understates(old, suspect.said):
				why = misread
			default:
				continue
			}
			if counts[why]++; counts[why] <= compared && !yield(old, why) {
				return
			}
		}
	}
}

func linksAsRepeat(links []contracts.Link, span int, id string) bool {
	return slices.ContainsFunc(links, func(l contracts.Link) bool {
		return l.Span == span && l.Item == id && l.Relation == contracts.RelationRepeats
	})
}

// plausible rules out what has an innocent explanation. With no protest, any such explanation will do.
func (s search) plausible(suspect Suspect) bool {
	said, old := suspect.said, suspect.old
	switch {
	case old.Status == contracts.StatusMet:
		return false
	case suspect.lead == gone && ranOut(old, said) && !said.Validity.Until.IsZero():
		return false // "today", said on another day
	case s.protest:
		return true
	case len(s.profileOf(said.Quote).terms) < 2:
		return false
	case elsewhere(old, said), !strings.EqualFold(old.Subject, said.Subject) && suspect.lead == gone:
		return false
	case suspect.lead == misread:
		return ledger.SameReach(said, old) // a firmer rule for part of it, or for more, is a new rule
	case suspect.lead == unsplit:
		// People ask about a thing and then want it, and small talk that comes up twice may be read as a wish once.
		return suspect.act != contracts.ActQuestion && said.Strength.Hard()
	case old.Status == contracts.StatusReplaced:
		successor := s.Item(old.Relations.ReplacedBy)
		return successor != nil && successor.Status.Live()
	}
	return ranOut(old, said) && !old.Validity.Once
}

// ranOut reports whether an item went out of force by its own date.
func ranOut(old, said *contracts.Item) bool {
	until := old.Validity.Until
	return (old.Status.Live() || old.Status == contracts.StatusExpired) && !until.IsZero() && !until.After(said.Source.SaidAt)
}
