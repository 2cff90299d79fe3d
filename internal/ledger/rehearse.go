package ledger

import (
	"slices"

	"github.com/heed-project/heed/contracts"
)

// Rehearse makes corrections of items on a copy. It returns those that would undo them, or why one cannot be made.
func (l *Ledger) Rehearse(corrections []contracts.Correction) (undo []contracts.Correction, err error) {
	trial := l.excerpt(corrections)
	for _, c := range corrections {
		if err := trial.Refuse(c); err != nil {
			return nil, err
		}
		undo = append(undo, trial.reverse(c))
		trial.Fold(Step{Entry: contracts.Entry{Kind: contracts.EntryCorrection, Correction: &c}})
	}
	slices.Reverse(undo)
	return undo, nil
}

// excerpt copies the items that corrections can touch.
func (l *Ledger) excerpt(corrections []contracts.Correction) *Ledger {
	part := New()
	for _, c := range corrections {
		for _, id := range []string{c.Target, c.Other} {
			for it := l.Item(id); it != nil && part.Item(it.ID) == nil; it = l.Item(it.Relations.ReplacedBy) {
				part.put(it)
			}
		}
	}
	return part
}

// reverse returns the correction that undoes one which is about to be made.
func (l *Ledger) reverse(c contracts.Correction) contracts.Correction {
	it := l.Item(c.Target)
	switch c.Action {
	case contracts.ActionRetag:
		return retagging(it.ID, reverseEdit(it, *c.Tags))
	case contracts.ActionRevive:
		if successor := l.Item(it.Relations.ReplacedBy); successor != nil && successor.Status.Live() {
			return contracts.Correction{Action: contracts.ActionReplace, Target: it.ID, Other: successor.ID}
		}
		return contracts.Correction{Action: contracts.ActionEnd, Target: it.ID}
	default:
		return contracts.Correction{Action: contracts.ActionRevive, Target: it.ID}
	}
}

func reverseEdit(it *item, edit contracts.TagEdit) contracts.TagEdit {
	back := contracts.TagEdit{
		Subject: former(edit.Subject, it.Subject), About: former(edit.About, it.About), Condition: former(edit.Condition, it.Condition),
		Validity: former(edit.Validity, it.Validity), Rule: former(edit.Rule, it.Rule), Pinned: former(edit.Pinned, it.Pinned),
	}
	if edit.Kind != "" {
		back.Kind = it.Kind
	}
	if edit.Strength != "" {
		back.Strength = it.Strength
	}
	// A life and a matter follow from each other, so both go back if either changed.
	if edit.Life != "" || len(edit.Scope) > 0 {
		back.Life, back.Scope = it.Life, contracts.Scope{contracts.ScopeMatter: it.Scope[contracts.ScopeMatter]}
		for name := range edit.Scope {
			back.Scope[name] = it.Scope[name]
		}
	}
	return back
}

func former[T any](edited *T, value T) *T {
	if edited == nil {
		return nil
	}
	return &value
}
