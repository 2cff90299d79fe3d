package ledger

import (
	"maps"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// ruling is what the rules make of one link.
type ruling uint8

const (
	addsUp ruling = iota
	refines
	repeats
	replaces
	overrides  // the new item is an exception to the old
	yields     // the old item is an exception to the new
	superseded // the old item was said later
	unsure
	mishears
	clashes
	contradicts
	disturbsPaid
)

var causeOf = map[ruling]contracts.Cause{
	unsure: contracts.CauseUnclearTarget, mishears: contracts.CauseDoubtfulWord, clashes: contracts.CauseClash,
	contradicts: contracts.CauseBounds, disturbsPaid: contracts.CausePaid,
}

// state resolves a new item against the old ones that it is linked to.
func (f *fold) state(it *item, span contracts.Span, links []contracts.Link) {
	links = slices.DeleteFunc(slices.Clone(links), func(link contracts.Link) bool { return !f.inForce(link.Item) })
	for _, link := range links {
		if old := f.Item(link.Item); link.Relation == contracts.RelationReplaces && compare(it, old) != apart {
			Inherit(it, span, old)
			break
		}
	}
	targets := map[ruling][]*item{}
	for _, link := range links {
		old := f.Item(link.Item)
		if r := rule(it, span, old, link.Relation); !slices.Contains(targets[r], old) {
			targets[r] = append(targets[r], old)
		}
	}
	if len(targets[repeats]) > 0 && f.repeat(it, targets[repeats][0]) {
		old := f.Item(targets[repeats][0].ID)
		if old.Status == contracts.StatusToCheck && len(targets[replaces]) > 0 {
			old = f.edit(old.ID, confirm) // only firm words replace, and these say the same
			f.effect(contracts.EffectConfirmed, old, "")
		}
		f.settle(old, targets[replaces])
		return
	}
	if earlier := f.earlierValue(it, targets[replaces]); earlier != nil {
		f.revive(earlier.ID)
		f.settle(f.edit(earlier.ID, func(old *item) {
			old.Status, old.Source.RestatedAt, old.Relations.GoneBackIn = contracts.StatusActive, it.Source.SaidAt, f.Entry.Seq
		}), targets[replaces])
		return
	}
	f.add(it, span, targets)
}

func (f *fold) inForce(id string) bool {
	old := f.Item(id)
	return old != nil && old.Status.Live()
}

// rule judges one link. The order of the cases is the order of precedence among the rules.
func rule(it *item, span contracts.Span, old *item, relation contracts.Relation) ruling {
	reach, values := compare(it, old), Agree(it.Values, old.Values)
	differs := values == Changed || it.Negative != old.Negative && it.Strength != contracts.StrengthUnknown
	exception := it.Validity.Once || relation == contracts.RelationExcepts
	switch {
	case InOneRuleFile(it, old):
		return addsUp // the lines of one file stand together
	case relation == contracts.RelationRepeats && !differs: // rule 9
		return ruleOnRepeat(it, old, reach)
	case reach == apart, endsBy(old.Validity.Until, it.Source.SaidAt): // rule 5, and never across matters
		return addsUp
	case onlyMeetsCondition(it, old):
		return addsUp
	case values == Contradictory && reach == same && !span.Revises:
		return contradicts
	case relation == contracts.RelationRefines:
		return refines
	case values == Bracketing && relation != contracts.RelationClashes: // rule 4
		return addsUp
	case old.Paid && it.Kind != contracts.KindFact: // rule 8
		return disturbsPaid
	case relation == contracts.RelationClashes && !exception: // rule 3
		return ruleOnClash(it, old)
	case it.Source.Channel == contracts.ChannelVoice && values == Changed && !span.Revises && reach == same: // rule 10
		return mishears
	case old.Kind == contracts.KindFact && it.Kind != contracts.KindFact:
		return addsUp // only a newer fact corrects a fact
	case relation == contracts.RelationUnclear, it.Status == contracts.StatusToCheck: // rules 3 and 4
		return unsure
	case reach == same && saidAfter(old, it.Source.SaidAt): // rule 1
		if old.Status == contracts.StatusToCheck {
			return unsure
		}
		return superseded
	case it.Kind == contracts.KindStop && old.Kind != contracts.KindStop: // rule 7: it may be lifted
		return overrides
	case reach == wider && (old.Kind != contracts.KindStop || old.Life != contracts.LifeLasting): // rule 2
		return yields
	case reach == narrower, reach == crossing:
		return overrides
	case relation == contracts.RelationExcepts:
		return refines // an exception whose limit was not read may hide nothing
	}
	return replaces
}

// InOneRuleFile reports whether two items are lines of one rule file. The turns of an imported dialogue are not.
func InOneRuleFile(a, b *contracts.Item) bool {
	return a.Source.Channel == contracts.ChannelFile && a.Source.File != "" && a.Source.File == b.Source.File
}

func ruleOnRepeat(it, old *item, reach reach) ruling {
	elsewhere := old.Life == contracts.LifeConversation && old.Source.Conversation != it.Source.Conversation
	switch {
	case !samePerson(it.Source.Speaker, old.Source.Speaker), endsBy(old.Validity.Until, it.Source.SaidAt):
		return addsUp
	case elsewhere && (old.Kind == contracts.KindRule || it.Life == contracts.LifeLasting):
		return repeats
	case elsewhere, reach == apart, reach&wider != 0 && !maps.Equal(it.Scope, old.Scope):
		return addsUp
	case compareValidity(it.Validity, old.Validity)&wider != 0:
		return addsUp
	}
	return repeats
}

func ruleOnClash(it, old *item) ruling {
	standing := old.Kind == contracts.KindGoal || old.Strength.Hard() || old.Kind == contracts.KindFact
	if standing && it.Kind != contracts.KindFact {
		return clashes
	}
	return addsUp
}

// Inherit completes an elliptical item from the one that it replaces.
func Inherit(it *contracts.Item, span contracts.Span, old *contracts.Item) {
	it.Values = inheritValues(it.Values, old.Values)
	bare := it.Strength == contracts.StrengthUnknown && it.Kind != contracts.KindFact && it.Kind != contracts.KindPermission
	elliptical := bare || span.Revises && it.About == ""
	// Words that name their thing need no label, and the old one's label could be its value.
	oldTerms := words.Terms(old.Quote)
	labelled := len(old.Values) > 0 || words.Shared(words.Terms(old.About), oldTerms) < len(oldTerms)
	if it.About == "" && labelled && (len(old.Values) > 0 || words.Shared(words.Terms(it.Quote), oldTerms) == 0) {
		it.About = old.About
	}
	if bare && !old.Paid && old.Kind != contracts.KindPermission && old.Kind != contracts.KindStop {
		it.Kind, it.Strength, it.Negative = old.Kind, old.Strength, old.Negative
	}
	scope := contracts.Scope{}
	if thing := old.Scope[contracts.ScopeThing]; thing != "" {
		scope[contracts.ScopeThing] = thing
	}
	if elliptical && it.Source.Conversation == old.Source.Conversation {
		maps.Copy(scope, old.Scope)
		if it.Life != contracts.LifeMatter && !it.Validity.Once {
			it.Life = old.Life
		}
		if it.Subject == "" {
			it.Subject = old.Subject
		}
		if it.Validity.Words == "" && !it.Validity.Once {
			it.Validity = old.Validity
		}
	}
	if maps.Copy(scope, it.Scope); len(scope) > 0 {
		it.Scope = scope
	}
}

// repeat raises the signal, and reports whether the old item serves in place of the new.
func (f *fold) repeat(it, old *item) bool {
	elsewhere := old.Life == contracts.LifeConversation && old.Source.Conversation != it.Source.Conversation
	// Answering a question, stressing a point in one breath, or keeping it in a file too, is no fault.
	signals := it.InReplyTo == "" && old.Source.Entry != it.Source.Entry && it.Source.Channel != contracts.ChannelFile && !sameTurn(it, old) &&
		!slices.ContainsFunc(f.out.Repeats, func(r Repeat) bool { return r.Item.ID == old.ID })
	if signals {
		f.out.Repeats = append(f.out.Repeats, Repeat{Quote: it.Quote, Item: cite(old), Elsewhere: elsewhere})
	}
	if elsewhere && it.Life == contracts.LifeConversation {
		f.effect(contracts.EffectRepeated, old, "")
		f.out.Doubts = append(f.out.Doubts, Doubt{Cause: contracts.CauseKeep, New: cite(it), Old: []Cited{cite(old)}})
		return false
	}
	generalises := old.Life == contracts.LifeConversation && it.Life == contracts.LifeLasting && it.Source.Conversation != "" || elsewhere
	if generalises && it.Status == contracts.StatusActive {
		f.keep(old.ID)
	}
	f.effect(contracts.EffectRepeated, f.edit(old.ID, func(old *item) {
		if !saidAfter(old, it.Source.SaidAt) {
			old.Source.RestatedAt = it.Source.SaidAt
		}
	}), "")
	return true
}

// earlierValue finds the replaced item that new words go back to.
func (f *fold) earlierValue(it *item, replaced []*item) *item {
	for _, current := range replaced {
		for earlier := current; len(earlier.Relations.Replaces) > 0; {
			earlier = f.Item(earlier.Relations.Replaces[0])
			if compare(it, earlier) == same && it.Strength.Hard() == earlier.Strength.Hard() && goesBackTo(it, earlier, current) {
				return earlier
			}
		}
	}
	return nil
}

func (f *fold) settle(it *item, replaced []*item) {
	for _, old := range replaced {
		if old.ID != it.ID {
			f.replace(old.ID, it.ID)
		}
	}
}

// add stores a new item, and carries out the rulings on it.
func (f *fold) add(it *item, span contracts.Span, targets map[ruling][]*item) {
	for _, old := range targets[refines] {
		it.Relations.Refines = with(it.Relations.Refines, old.ID)
	}
	for _, qualm := range span.Doubts {
		f.out.Doubts = append(f.out.Doubts, Doubt{Cause: qualm.Cause, New: cite(it), Words: qualm.Words})
	}
	for r := unsure; r <= disturbsPaid; r++ {
		if len(targets[r]) == 0 {
			continue
		}
		doubt := Doubt{Cause: causeOf[r], New: cite(it)}
		for _, old := range targets[r] {
			doubt.Old = append(doubt.Old, cite(old))
			it.Relations.ConflictsWith = with(it.Relations.ConflictsWith, old.ID)
		}
		f.out.Doubts = append(f.out.Doubts, doubt)
		if r != unsure {
			it.Status = contracts.StatusToCheck
		}
	}
	f.store(it)
	f.effect(contracts.EffectAdded, it, "")
	if span.Decides || it.Paid {
		f.out.Choices = append(f.out.Choices, it.ID)
	}
	if it.Status == contracts.StatusToCheck {
		return // it may not replace, loosen or permit
	}
	f.settle(it, targets[replaces])
	for _, old := range targets[overrides] {
		f.override(old.ID, it.ID)
	}
	for _, old := range targets[yields] {
		f.override(it.ID, old.ID)
	}
	if len(targets[superseded]) > 0 {
		f.backdate(it, targets[superseded][0])
	}
}

// backdate threads an item that arrived late into its thing's history, in the order said.
func (f *fold) backdate(it, later *item) {
	for len(later.Relations.Replaces) > 0 {
		before := f.Item(later.Relations.Replaces[0])
		if !saidAfter(before, it.Source.SaidAt) {
			f.edit(later.ID, func(later *item) { later.Relations.Replaces = without(later.Relations.Replaces, before.ID) })
			f.replace(before.ID, it.ID)
			break
		}
		later = before
	}
	f.replace(it.ID, later.ID)
}

// TurnLength is how long after the person's words an agent may still be relaying them.
const TurnLength = 5 * time.Minute

// sameTurn reports whether two items are one turn that came twice: from the person's host, and relayed by their agent.
func sameTurn(it, old *item) bool {
	oneRelayed := (it.Source.Channel == contracts.ChannelRelayed) != (old.Source.Channel == contracts.ChannelRelayed)
	return oneRelayed && it.Source.SaidAt.Sub(lastSaid(old)).Abs() < TurnLength
}

// onlyMeetsCondition reports whether new words, which ask for nothing, speak only of an old item's condition:
// "it's raining" after "the terrace; if it rains, inside".
func onlyMeetsCondition(it, old *item) bool {
	if old.Condition == "" || it.Condition != "" || it.Degree != "" {
		return false
	}
	terms, supposed := words.Terms(it.Quote), words.Terms(Supposed(old.Condition))
	return words.AllAmong(supposed, terms)
}
