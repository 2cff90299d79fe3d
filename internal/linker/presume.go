package linker

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/words"
)

// presume lets polarity and typed values decide where they are plain, whatever the model thinks.
func (o odds) presume(said Said, n *profile) {
	it, old := said.Draft, o.Old
	values := ledger.Agree(it.Values, old.Values)
	const stance = cues.Negation | cues.Ban | cues.Omit | cues.Start | cues.End
	sameFrame := len(n.terms) > 0 && slices.Equal(n.terms, o.p.terms) && n.cues&stance == o.p.cues&stance && it.Scope[contracts.ScopeThing] == old.Scope[contracts.ScopeThing]
	oneEach := len(it.Values) == 1 && len(old.Values) == 1 && !n.literal
	switch {
	case sameFrame && values != ledger.Changed && slices.Equal(words.Terms(it.Quote), words.Terms(old.Quote)):
		o.settle(contracts.RelationRepeats)
	case sameFrame && values == ledger.Changed && oneEach && len(n.terms) > 1 && !n.cues.Has(cues.Add) && old.Source.Entry != it.Source.Entry &&
		it.Kind != contracts.KindFact && it.Values[0].Per == old.Values[0].Per && (it.Values[0].Bound != "" || n.sorts == sortClock || it.Values[0].Unit != ""):
		o.settle(contracts.RelationReplaces)
	case it.Source.Channel == contracts.ChannelVoice && o.shared > 0.1 && recounts(it.Values, old.Values):
		o.settle(contracts.RelationReplaces) // so that rule 10 asks
	case said.Span.Revises && it.Strength == contracts.StrengthUnknown && len(n.terms) == 0 && values == ledger.Changed && o.onlyAlike:
		o.settle(contracts.RelationReplaces)
	case o.cannotReplace(n):
		o.move("", 0.85, Relations[1:]...)
	case said.Prompted && !said.Span.Revises && o.otherSlot(n):
		o.move("", 0.6, Relations[1:]...)
	case overreaches(said, n, old):
		o.move(contracts.RelationClashes, 1, contracts.RelationReplaces)
	}
}

// cannotReplace holds where a day would replace a town, an end a start, or talk about a convention the convention itself.
func (o odds) cannotReplace(n *profile) bool {
	return n.sorts != 0 && o.p.sorts != 0 && n.sorts&o.p.sorts == 0 && (n.sorts|o.p.sorts)&sortQuantity == 0 && o.shared < 0.8 ||
		o.alike && n.sorts&^sortQuantity != 0 && n.side|o.p.side == cues.Start|cues.End ||
		o.p.literal && n.sorts == 0 && !n.cues.Has(cues.Negation|cues.Ban|cues.Retract|cues.Again|cues.Omit)
}

// otherSlot holds where the old item is a town, a day or a time, and the new one is not put as one.
func (o odds) otherSlot(n *profile) bool {
	town := func(p *profile) bool { return p.sorts == sortName && slices.Contains(townFrames, p.frame[0]) }
	return o.shared < 0.5 && (n.sorts == 0 && o.p.sorts&^sortQuantity != 0 || town(o.p) && n.sorts == sortName && n.frame[0] != 0 && !town(n))
}

var townFrames = []model.Feature{model.Hash("in"), model.Hash("from"), model.Hash("to"), model.Hash("near"), model.Hash("around")}

// overreaches holds where words that announce no change go against a hard item: a price over its cap, or what it bans.
func overreaches(said Said, n *profile, old *contracts.Item) bool {
	it := said.Draft
	if !old.Strength.Hard() || said.Span.Revises || said.Prompted || it.Validity.Once || it.Validity.Words != "" || n.cues.Has(cues.Firm|cues.Permit|cues.Local) {
		return false
	}
	if old.Strength == contracts.StrengthMustNot && !it.Negative {
		return it.Kind == contracts.KindGoal || it.Kind == contracts.KindPreference
	}
	return len(it.Values) == 1 && it.Values[0].Bound == "" && it.About != old.About && len(n.terms) > 0 &&
		slices.ContainsFunc(old.Values, func(limit contracts.Value) bool {
			return limit.Bound == contracts.BoundMax && limit.Kind == contracts.ValueMoney && ledger.Counterparts(limit, it.Values[0]) && it.Values[0].Number > limit.Number
		})
}

// recounts reports whether two items count the same thing differently.
func recounts(values, old []contracts.Value) bool {
	return slices.ContainsFunc(values, func(v contracts.Value) bool {
		return slices.ContainsFunc(old, func(o contracts.Value) bool {
			return v.Kind == contracts.ValueNumber && o.Kind == v.Kind && v.Unit != "" && v.Unit == o.Unit && v.Bound == o.Bound && v.Number != o.Number
		})
	})
}

func (o odds) settle(relation contracts.Relation) {
	from := slices.Clone(Relations)
	if relation == contracts.RelationReplaces {
		from = slices.DeleteFunc(from, func(r contracts.Relation) bool { return r == contracts.RelationExcepts })
	}
	o.move(relation, 0.9, from...)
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
