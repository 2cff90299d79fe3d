package linker

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/words"
)

// facing is a new span and one old item, with the model's odds, which its methods correct.
type facing struct {
	odds
	said    Said
	n       *profile
	it, old *contracts.Item
	values  ledger.Agreement
	swap    swap
}

// presume lets polarity, typed values and near-identical wording decide where they are plain, whatever the model thinks.
func (o odds) presume(said Said, n *profile) {
	f := facing{o, said, n, said.Draft, o.Old, ledger.Agree(said.Draft.Values, o.Old.Values), swapOf(n.skeleton, o.p.skeleton)}
	if said.Span.Act == contracts.ActState {
		if !f.presumeFromWording() && !f.presumeFromNames() && !f.presumeFromKinds() {
			f.doubtTheSlot()
		}
		f.doubtTheRepeat()
	}
	// Ending a list for one member's sake would lose the others, so the person is asked.
	if f.old.Negative && touchesPart(n, o.p) {
		f.move(contracts.RelationUnclear, 1, contracts.RelationReplaces, contracts.RelationExcepts, contracts.RelationRetracts)
	}
}

func (f *facing) presumeFromWording() bool {
	it, old, n := f.it, f.old, f.n
	const sides = cues.Start | cues.End
	sameFrame := len(n.terms) > 0 && slices.Equal(n.terms, f.p.terms) && n.cues&sides == f.p.cues&sides &&
		it.Scope[contracts.ScopeThing] == old.Scope[contracts.ScopeThing]
	sameWords := sameFrame && f.values != ledger.Changed && slices.Equal(n.quoteTerms, f.p.quoteTerms)
	later, sameStance := old.Source.Entry != it.Source.Entry, n.against == f.p.against
	oneValue := len(it.Values) == 1 && len(old.Values) == 1 && !n.literal && it.Values[0].Per == old.Values[0].Per &&
		(it.Values[0].Bound != "" || n.sorts == sortClock || it.Values[0].Unit != "")
	rival := f.swap.found && f.swap.last && later && !n.against && !f.p.against && !n.cues.Has(cues.Add) && it.Kind != contracts.KindFact
	switch {
	case sameWords && sameStance, f.bansTheSame():
		f.settle(contracts.RelationRepeats)
	case sameWords && later,
		!sameStance && later && n.cues.Has(cues.General) && f.p.cues.Has(cues.General) && endAlike(n.skeleton, f.p.skeleton),
		sameFrame && sameStance && later && f.values == ledger.Changed && oneValue && len(n.terms) > 1 && !n.cues.Has(cues.Add) && it.Kind != contracts.KindFact,
		f.said.Span.Revises && it.Strength == contracts.StrengthUnknown && len(n.terms) == 0 && f.values == ledger.Changed && f.onlyAlike,
		rival && f.said.Span.Revises && len(n.skeleton) <= 3 && (f.latest || f.swap.likeness > rivalLikeness):
		f.settle(contracts.RelationReplaces)
	case later && sameStance && f.resetsAmount():
		f.settle(contracts.RelationReplaces)
	case rival && (f.swap.likeness > rivalLikeness || f.swap.coded):
		f.move(contracts.RelationReplaces, 0.35, "", contracts.RelationRepeats) // enough to ask
	case it.Source.Channel == contracts.ChannelVoice && f.shared > 0.1 && recounts(it.Values, old.Values):
		f.settle(contracts.RelationReplaces) // so that rule 10 asks
	default:
		return false
	}
	return true
}

// bansTheSame holds where two bans on one literal differ only in the word that bans: "avoid", and "never use".
func (f *facing) bansTheSame() bool {
	both := f.it.Strength == contracts.StrengthMustNot && f.old.Strength == contracts.StrengthMustNot
	if !both || !f.n.literal || f.values != ledger.Equal || len(f.it.Values)+len(f.old.Values) > 2 {
		return false
	}
	banned := func(p *profile) []string {
		return slices.DeleteFunc(slices.Clone(p.terms), func(term string) bool { return cues.In(term).Has(cues.Ban | cues.Negation) })
	}
	return slices.Equal(banned(f.n), banned(f.p))
}

// resetsAmount holds where words name only an old item's thing, with another amount: "make the budget 900 euros".
func (f *facing) resetsAmount() bool {
	if f.values != ledger.Changed || len(f.it.Values) != 1 || len(f.old.Values) != 1 || f.n.cues.Has(cues.Add) || f.it.Kind == contracts.KindFact {
		return false
	}
	now, was := f.it.Values[0], f.old.Values[0]
	namesIt := len(f.n.terms) > 0 && words.Shared(f.n.terms, f.p.terms) == len(f.n.terms)
	return namesIt && now.Kind == contracts.ValueMoney && now.Bound == "" && now.Per == was.Per && words.Contains(f.it.Quote, f.old.About) && f.old.About != ""
}

// rivalLikeness is how alike two words must be to be taken for values of one thing, as two languages are.
const rivalLikeness = 0.45

// presumeFromNames decides between two naming conventions. A name has one start and one end.
func (f *facing) presumeFromNames() bool {
	switch n := f.n; {
	case n.literal && f.p.literal && f.old.Source.Entry == f.it.Source.Entry && !f.said.Span.Revises, // an example of it
		n.literal && f.p.literal && n.side == 0 && f.values == ledger.Changed && !f.said.Span.Revises && slices.ContainsFunc(n.skeleton, adds), // one more
		n.literal && n.names == "" && f.p.names != "" && (n.side != f.p.side || !slices.Contains(n.terms, f.p.names) && !f.latest):
		f.move("", 0.9, Relations[1:]...)
	case n.names == "" || f.p.names == "":
		return false
	case n.names != f.p.names || n.side != f.p.side:
		f.move("", 0.9, Relations[1:]...)
	case n.side == 0:
		return false
	case f.it.Values[0].Literal == f.old.Values[0].Literal:
		f.settle(contracts.RelationRepeats)
	case f.old.Source.Entry != f.it.Source.Entry:
		f.settle(contracts.RelationReplaces)
	}
	return true
}

// adds reports whether a verb is one that can be obeyed for several things at once.
func adds(verb string) bool {
	return slices.Contains([]string{"add", "import", "includ", "mention"}, words.Stem(verb))
}

func (f *facing) presumeFromKinds() bool {
	switch it, old := f.it, f.old; {
	case it.Kind == contracts.KindPermission && old.Kind == contracts.KindStop && f.shared > 0.1:
		f.move(contracts.RelationReplaces, min(0.4+f.shared, 0.95), "", contracts.RelationRepeats)
	case it.Kind == contracts.KindStop && old.Kind == contracts.KindRule && f.shared < 0.6:
		f.move("", 0.7, Relations[1:]...)
	case old.Paid && it.Kind != contracts.KindFact && f.n.cues.Has(cues.Retract) && f.shared > 0.3:
		f.settle(contracts.RelationClashes)
	case it.Kind == contracts.KindFact && old.Kind == contracts.KindFact && f.shared == 0 && f.values == ledger.Incomparable && !f.said.Span.Revises:
		f.move(contracts.RelationUnclear, 1, contracts.RelationReplaces) // nothing shows that they are about one thing
		return false
	case f.overreaches():
		f.move(contracts.RelationClashes, 1, contracts.RelationReplaces)
		return false
	default:
		return false
	}
	return true
}

// overreaches holds where words that announce no change go against a hard item: a price over its cap, or what it bans.
func (f *facing) overreaches() bool {
	it, old := f.it, f.old
	if !old.Strength.Hard() || f.said.Span.Revises || f.said.Prompted || it.Validity.Once || it.Validity.Words != "" || f.n.cues.Has(cues.Firm|cues.Permit|cues.Local) {
		return false
	}
	if old.Strength == contracts.StrengthMustNot && !it.Negative {
		return it.Kind == contracts.KindGoal || it.Kind == contracts.KindPreference
	}
	return len(it.Values) == 1 && it.Values[0].Bound == "" && it.About != old.About && len(f.n.terms) > 0 &&
		slices.ContainsFunc(old.Values, func(limit contracts.Value) bool {
			return limit.Bound == contracts.BoundMax && limit.Kind == contracts.ValueMoney && ledger.Counterparts(limit, it.Values[0]) && it.Values[0].Number > limit.Number
		})
}

var townFrames = []model.Feature{model.Hash("in"), model.Hash("from"), model.Hash("to"), model.Hash("near"), model.Hash("around")}

// doubtTheSlot weakens a link between values that are not for one thing.
func (f *facing) doubtTheSlot() {
	n, o, revises := f.n, f.p, f.said.Span.Revises
	town := func(p *profile) bool { return p.sorts == sortName && slices.Contains(townFrames, p.frame[0]) }
	switch {
	case n.sorts != 0 && o.sorts != 0 && n.sorts&o.sorts == 0 && (n.sorts|o.sorts)&sortQuantity == 0 && f.shared < 0.8, // a day for a town
		f.alike && n.sorts&^sortQuantity != 0 && n.side|o.side == cues.Start|cues.End,                                                        // an end for a start
		o.literal && n.sorts == 0 && !n.cues.Has(cues.Negation|cues.Ban|cues.Retract|cues.Again|cues.Omit),                                   // talk about a convention
		n.sorts == sortQuantity && o.sorts == sortQuantity && f.values == ledger.Incomparable && !revises,                                    // a count for a length
		f.old.Strength == contracts.StrengthMustNot && f.it.Strength == contracts.StrengthMust && f.shared == 0 && f.it.Validity.Words != "", // a ban on something else
		f.said.Continues && !f.said.Prompted && !revises && f.shared == 0:                                                                    // a detail of a new request
		f.move("", 0.85, Relations[1:]...)
	case f.said.Prompted && !revises && f.shared < 0.5 &&
		(n.sorts == 0 && o.sorts&^sortQuantity != 0 || town(o) && n.sorts == sortName && n.frame[0] != 0 && !town(n)):
		f.move("", 0.6, Relations[1:]...)
	}
}

// doubtTheRepeat keeps a repeat, which makes no item, from swallowing a reversal or a new value.
func (f *facing) doubtTheRepeat() {
	again := (f.n.cues | f.said.asideCues).Has(cues.Again)
	reverses := f.n.against != f.p.against && f.shared >= 0.4 || f.n.ceases && !f.p.ceases ||
		(f.it.Kind == contracts.KindPermission) != (f.old.Kind == contracts.KindPermission) && f.it.Negative != f.old.Negative
	switch {
	case f.bansTheSame():
	case reverses:
		f.move(contracts.RelationReplaces, 1, contracts.RelationRepeats)
	case f.swap.found && (f.swap.coded || !again && f.swap.likeness < 0.7):
		f.move("", 1, contracts.RelationRepeats)
	case f.values == ledger.Incomparable && (f.n.literal || len(f.it.Values) > 0 && !again):
		f.move(contracts.RelationRefines, 1, contracts.RelationRepeats)
	case !again && (f.unmatched > 0.5 || f.said.Span.Revises || f.said.asideCues.Has(cues.Revise)) && f.shared < 1:
		f.move("", 0.7, contracts.RelationRepeats)
	}
}

// recounts reports whether two items count the same thing differently.
func recounts(values, old []contracts.Value) bool {
	return slices.ContainsFunc(values, func(v contracts.Value) bool {
		return slices.ContainsFunc(old, func(o contracts.Value) bool {
			return v.Kind == contracts.ValueNumber && o.Kind == v.Kind && v.Unit != "" && v.Unit == o.Unit && v.Bound == o.Bound && v.Number != o.Number
		})
	})
}

// settle makes a relation all but sure. An exception stays one, since it is a replacement within a limit.
func (o odds) settle(relation contracts.Relation) {
	o.move(relation, 0.9, slices.DeleteFunc(slices.Clone(Relations), func(r contracts.Relation) bool {
		return r == contracts.RelationExcepts && relation == contracts.RelationReplaces
	})...)
}

// move shifts a share of some relations' probability to another.
func (o odds) move(to contracts.Relation, share float32, from ...contracts.Relation) {
	var moved float32
	for _, relation := range from {
		i := slices.Index(Relations, relation)
		moved, o.chance[i] = moved+share*o.chance[i], (1-share)*o.chance[i]
	}
	o.chance[slices.Index(Relations, to)] += moved
}
