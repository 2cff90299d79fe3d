package ledger

import (
	"cmp"
	"maps"

	"github.com/heed-project/heed/contracts"
)

// Refuse returns why a correction of an item or a matter cannot be made, or nil.
// A fold passes over such a correction, since the ledger may have moved on since it was accepted.
func (l *Ledger) Refuse(c contracts.Correction) error {
	if c.Action == contracts.ActionCloseMatter {
		if !l.hasMatter(c.Target) {
			return contracts.Problemf(contracts.CodeNotFound, "no matter %q is open", c.Target)
		}
		return nil
	}
	it, other := l.Item(c.Target), l.Item(c.Other)
	paired := c.Action == contracts.ActionReplace || c.Action == contracts.ActionExcept
	switch {
	case it == nil:
		return contracts.Problemf(contracts.CodeNotFound, "there is no item %q", c.Target)
	case c.Action == contracts.ActionRevive && it.Status.Live():
		return contracts.Problemf(contracts.CodeConflict, "item %s is in force already", it.ID)
	case c.Action != contracts.ActionRevive && !it.Status.Live():
		return contracts.Problemf(contracts.CodeConflict, "item %s is %s; revive it first", it.ID, it.Status)
	case paired && (other == nil || other == it || !other.Status.Live()):
		return contracts.Problemf(contracts.CodeInvalid, "%s needs another item that is in force, not %q", c.Action, c.Other)
	case c.Action == contracts.ActionRetag:
		return refuseTags(it, c.Tags)
	}
	return nil
}

func refuseTags(it *item, edit *contracts.TagEdit) error {
	if edit == nil {
		return contracts.Problemf(contracts.CodeInvalid, "retag needs tags")
	}
	next := *it
	retag(&next, *edit)
	switch {
	case next.Life == contracts.LifeConversation && it.Source.Conversation == "":
		return contracts.Problemf(contracts.CodeInvalid, "item %s was said in no conversation", it.ID)
	case next.Life == contracts.LifeMatter && next.Scope[contracts.ScopeMatter] == "":
		return contracts.Problemf(contracts.CodeInvalid, "life matter needs a matter in the scope")
	case endsBy(next.Validity.Until, next.Validity.From):
		return contracts.Problemf(contracts.CodeInvalid, "the validity ends before it starts")
	}
	return nil
}

func (f *fold) correct(c contracts.Correction) {
	if c.Action == contracts.ActionDismiss {
		f.dismiss(c.Target)
		return
	}
	if f.Refuse(c) != nil {
		return
	}
	switch c.Action {
	case contracts.ActionCloseMatter:
		f.closeMatter(c.Target)
		return
	case contracts.ActionConfirm:
		f.effect(contracts.EffectConfirmed, f.edit(c.Target, confirm), "")
	case contracts.ActionRetag:
		if onlyPins(*c.Tags) {
			f.pin(c.Target, *c.Tags.Pinned)
			return
		}
		f.effect(contracts.EffectRetagged, f.edit(c.Target, func(it *item) { retag(it, *c.Tags) }), "")
	case contracts.ActionKeep:
		f.keep(c.Target)
	case contracts.ActionEnd:
		f.end(c.Target, contracts.StatusEnded)
	case contracts.ActionMet:
		f.end(c.Target, contracts.StatusMet)
	case contracts.ActionRevive:
		f.revive(c.Target)
	case contracts.ActionReplace:
		f.edit(c.Other, func(it *item) {
			if confirm(it); it.Strength == contracts.StrengthUnknown {
				Inherit(it, contracts.Span{}, f.Item(c.Target)) // a bare value has found its thing
			}
		})
		f.replace(c.Target, c.Other)
	case contracts.ActionExcept:
		f.edit(c.Other, confirm)
		f.override(c.Target, c.Other)
	}
	f.edit(c.Target, func(it *item) { it.Source.Corrected = true })
}

// onlyPins reports whether an edit leaves an item's meaning as it is.
func onlyPins(edit contracts.TagEdit) bool {
	labels := edit.Kind != "" || edit.Strength != "" || edit.Life != ""
	texts := cmp.Or(edit.Subject, edit.About, edit.Condition, edit.Rule) != nil
	limits := len(edit.Scope) > 0 || edit.Validity != nil
	return edit.Pinned != nil && !labels && !texts && !limits
}

// pin has effects of its own, since a retag would unsettle the decisions that rest on the item.
func (f *fold) pin(id string, pinned bool) {
	kind := contracts.EffectUnpinned
	if pinned {
		kind = contracts.EffectPinned
	}
	f.effect(kind, f.edit(id, func(it *item) { it.Pinned = pinned }), "")
}

func confirm(it *item) {
	it.Status, it.Source.Confirmed, it.Relations.ConflictsWith = contracts.StatusActive, true, nil
}

func (f *fold) keep(id string) {
	f.effect(contracts.EffectKept, f.edit(id, func(it *item) {
		retag(it, contracts.TagEdit{Life: contracts.LifeLasting})
		if it.Validity.Once {
			it.Validity = contracts.Validity{}
		}
	}), "")
}

func retag(it *item, edit contracts.TagEdit) {
	it.Kind = cmp.Or(edit.Kind, it.Kind)
	if edit.Strength != "" {
		it.Strength, it.Degree = edit.Strength, ""
		if edit.Strength.Hard() {
			it.Negative = edit.Strength == contracts.StrengthMustNot
		}
	}
	set(&it.Subject, edit.Subject)
	set(&it.About, edit.About)
	set(&it.Condition, edit.Condition)
	set(&it.Validity, edit.Validity)
	set(&it.Rule, edit.Rule)
	set(&it.Pinned, edit.Pinned)

	scope := contracts.Scope{}
	maps.Copy(scope, it.Scope)
	maps.Copy(scope, edit.Scope)
	if edit.Life != "" && edit.Life != contracts.LifeMatter {
		delete(scope, contracts.ScopeMatter)
	}
	maps.DeleteFunc(scope, func(_, value string) bool { return value == "" })
	switch {
	case edit.Life != "":
		it.Life = edit.Life
	case scope[contracts.ScopeMatter] != "":
		it.Life = contracts.LifeMatter
	case it.Life == contracts.LifeMatter:
		it.Life = contracts.LifeLasting
	}
	if it.Scope = scope; len(scope) == 0 {
		it.Scope = nil
	}
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func (f *fold) dismiss(utterance string) {
	if words, found := f.unread[utterance]; found {
		words.Settled = true
		f.out.Unread = append(f.out.Unread, words)
		f.out.Effects = append(f.out.Effects, contracts.Effect{Kind: contracts.EffectDismissed, ID: utterance})
	}
}

// Corrections returns the direct changes that an entry makes, whatever its kind.
func Corrections(entry contracts.Entry) []contracts.Correction {
	switch {
	case entry.Correction != nil:
		return []contracts.Correction{*entry.Correction}
	case entry.Answer != nil:
		return entry.Answer.Corrections
	case entry.Repair != nil:
		return entry.Repair.Corrections
	}
	return nil
}
