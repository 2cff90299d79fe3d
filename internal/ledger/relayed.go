package ledger

import (
	"slices"

	"github.com/heed-project/heed/contracts"
)

// stored is one write of a fold, with the version that it took the place of.
type stored struct {
	id     string
	before *item // nil for a new item
}

// guarded resolves one span. Where an agent relays words that would loosen a hard item or lift a
// stop, it takes back what they did, and asks the person whether to do it.
func (f *fold) guarded(said *item, resolve func()) {
	if f.Entry.By.Role != contracts.AccessAgent {
		resolve()
		return
	}
	before := f.out
	f.written = nil
	resolve()
	effects := f.out.Effects[len(before.Effects):]
	doubt := Doubt{Cause: contracts.CauseRelayed, New: cite(said)}
	for _, effect := range effects {
		for _, old := range f.loosened(effect) {
			if !slices.Contains(doubt.Old, cite(old)) {
				doubt.Old = append(doubt.Old, cite(old))
			}
		}
	}
	if len(doubt.Old) == 0 {
		return
	}
	doubt.Held = heldBack(effects, said.ID)
	f.rollBack()
	f.out = before
	if said.ID != "" {
		pending := *said
		pending.Status, pending.Relations = contracts.StatusToCheck, contracts.Relations{}
		for _, old := range doubt.Old {
			pending.Relations.ConflictsWith = with(pending.Relations.ConflictsWith, old.ID)
		}
		f.store(&pending)
		f.effect(contracts.EffectAdded, &pending, "")
	}
	f.out.Doubts = append(f.out.Doubts, doubt)
}

// loosened returns the hard items and stops that bind less after an effect.
func (f *fold) loosened(effect contracts.Effect) (olds []*item) {
	ids := []string{effect.ID}
	switch effect.Kind {
	case contracts.EffectReplaced, contracts.EffectOverridden:
		if tightens(f.Item(effect.By), f.Item(effect.ID)) {
			return nil
		}
	case contracts.EffectEnded, contracts.EffectMet, contracts.EffectExpired:
	case contracts.EffectKept, contracts.EffectRevived:
		if it := f.Item(effect.ID); it.Kind != contracts.KindStop {
			ids = it.Relations.Overrides // the exception now reaches further
			break
		}
		return nil
	default:
		return nil
	}
	for _, id := range ids {
		if old := f.asBefore(id); old != nil && old.Status == contracts.StatusActive && binding(old) && old.Source.Entry != f.Entry.Seq {
			olds = append(olds, old)
		}
	}
	return olds
}

// tightens reports whether all that a new item allows, the old one allowed too.
func tightens(it, old *item) bool {
	if it.Kind == contracts.KindStop {
		return !old.Negative && old.Kind != contracts.KindStop
	}
	if !it.Strength.Hard() || len(it.Values) != 1 || len(old.Values) != 1 || it.Condition != "" || !it.Validity.Until.Equal(old.Validity.Until) {
		return false
	}
	now, was := it.Values[0], old.Values[0]
	if !Counterparts(now, was) || now.Bound != was.Bound || now.Per != was.Per {
		return false
	}
	return was.Bound == contracts.BoundMax && now.Number < was.Number || was.Bound == contracts.BoundMin && now.Number > was.Number
}

// asBefore returns an item as it stood before the span in hand.
func (f *fold) asBefore(id string) *item {
	for _, write := range f.written {
		if write.id == id {
			return write.before
		}
	}
	return f.Item(id)
}

func (f *fold) rollBack() {
	for _, write := range slices.Backward(f.written) {
		if write.before != nil {
			f.put(write.before)
			continue
		}
		last := len(f.items) - 1
		f.count(f.items[last], -1)
		f.items = f.items[:last]
		delete(f.places, write.id)
		delete(f.changed, write.id)
	}
}

// heldBack turns effects into the corrections that would have the same result. New is the pending item, if the words made one.
func heldBack(effects []contracts.Effect, pending string) (held []contracts.Correction) {
	actions := map[contracts.EffectKind]contracts.Action{
		contracts.EffectReplaced: contracts.ActionReplace, contracts.EffectOverridden: contracts.ActionExcept,
		contracts.EffectEnded: contracts.ActionEnd, contracts.EffectExpired: contracts.ActionEnd, contracts.EffectMet: contracts.ActionMet,
		contracts.EffectKept: contracts.ActionKeep, contracts.EffectRevived: contracts.ActionRevive,
	}
	stands := false
	for _, effect := range effects {
		if action, known := actions[effect.Kind]; known {
			held = append(held, contracts.Correction{Action: action, Target: effect.ID, Other: effect.By})
		}
		stands = stands || effect.Kind == contracts.EffectAdded
	}
	// Words that went back to an earlier item, or said one again, need no item of their own.
	if pending != "" && !stands {
		held = append(held, contracts.Correction{Action: contracts.ActionEnd, Target: pending})
	}
	return held
}
