package lessons

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// lead is why words are suspected of being a repeat.
type lead uint8

const (
	resolved  lead = iota // the ledger's rules found the repeat
	reclaimed             // a protest brought a replaced item back
	gone                  // a new item is like one that ended, was replaced or lapsed
	doubled               // a protest made a new item beside one in force
	misread               // a new item is like one in force that was read as less than it
	unsplit               // a new item is like words that made none
)

// Suspect is a span that may say something again.
type Suspect struct {
	lead lead
	span int
	// old is as it stood before the entry. twin is the item that the span made, if it made one.
	said, old, twin *contracts.Item
	act             contracts.Act // of the earlier words, where they made no item
	protest         bool
}

func (s Suspect) repeat() ledger.Repeat {
	return ledger.Repeat{Quote: s.said.Quote, Item: ledger.Cited{ID: s.old.ID, Quote: s.old.Quote}, Elsewhere: elsewhere(s.old, s.said)}
}

func (s Suspect) foundIn(f Finding) bool { return f.Span == s.span && f.Old == s.old.ID }

func elsewhere(old, said *contracts.Item) bool {
	return old.Life == contracts.LifeConversation && old.Source.Conversation != said.Source.Conversation
}

// search is the look at one entry, whose items are stored already.
type search struct {
	*Memory
	step    ledger.Step
	before  map[string]*contracts.Item
	protest bool
}

// suspects needs no model and no use, so a replay finds the same ones. Most entries have none.
func (m *Memory) suspects(step ledger.Step, outcome ledger.Outcome, before map[string]*contracts.Item) (found []Suspect) {
	if step.Entry.Utterance == nil || len(outcome.Items)+len(outcome.Repeats) == 0 {
		return nil
	}
	s := search{Memory: m, step: step, before: before}
	drafts := m.ledger.Drafts(step.Entry, step.Reading)
	for _, repeat := range outcome.Repeats {
		span := slices.IndexFunc(drafts, func(draft contracts.Item) bool { return draft.ID != "" && draft.Quote == repeat.Quote })
		if old := s.former(repeat.Item.ID); span >= 0 && old != nil {
			found = append(found, Suspect{lead: resolved, span: span, said: &drafts[span], old: old, twin: s.made(&drafts[span])})
		}
	}
	if !ownWords(step.Entry) {
		return found
	}
	s.protest = protests(step.Entry.Utterance.Text)
	for span := range min(len(drafts), searchedSpans) {
		suspect, ok := s.look(span, &drafts[span])
		taken := func(other Suspect) bool { return other.span == span || other.old.ID == suspect.old.ID }
		if ok && !slices.ContainsFunc(found, taken) {
			found = append(found, suspect)
		}
	}
	return found
}

// former returns an item as it stood before the entry.
func (s search) former(id string) *contracts.Item {
	if it, changed := s.before[id]; changed {
		return it
	}
	return s.Item(id)
}

// made returns the item that a draft became, if it is in force.
func (s search) made(draft *contracts.Item) *contracts.Item {
	if it := s.Item(draft.ID); it != nil && it.Status.Live() {
		return it
	}
	return nil
}

func (s search) look(span int, draft *contracts.Item) (Suspect, bool) {
	read := s.step.Reading.Spans[span]
	// An answer, a choice, a payment and an announced change are no complaints.
	deliberate := draft.InReplyTo != "" || read.Decides || draft.Paid || read.Revises && !s.protest
	if read.Act != contracts.ActState || deliberate || len(draft.Quote) > longestWords {
		return Suspect{}, false
	}
	suspect := Suspect{span: span, said: draft, twin: s.made(draft), protest: s.protest}
	if suspect.twin == nil {
		suspect.lead, suspect.old = reclaimed, s.goneBackTo(span)
		return suspect, suspect.old != nil && s.protest && !read.Revises && ledger.MayRestate(draft, suspect.old)
	}
	suspect.said = suspect.twin
	// What changes another item is a changed value, and a fact, an aim or a remark may well come up twice.
	ties := suspect.twin.Relations
	changes := len(ties.Replaces)+len(ties.Overrides)+len(ties.ConflictsWith) > 0
	requires := draft.Strength != contracts.StrengthUnknown && draft.Kind != contracts.KindGoal
	if !s.protest && (changes || !requires) {
		return suspect, false
	}
	return s.closest(suspect)
}

// goneBackTo returns the replaced item that a span has revived, as it stood before.
func (s search) goneBackTo(span int) *contracts.Item {
	for _, link := range s.step.Links {
		if displaced := s.Item(link.Item); link.Span == span && displaced != nil {
			if back := s.Item(displaced.Relations.ReplacedBy); back != nil && back.Relations.GoneBackIn == s.step.Entry.Seq {
				return s.former(back.ID)
			}
		}
	}
	return nil
}
