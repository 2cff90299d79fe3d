package ledger

import (
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
)

// Task is a request with its words already read.
type Task struct {
	contracts.Situation
	// From and Until are the time that the task is about. Until is exclusive.
	From, Until time.Time
	// Things are the kinds of thing that the task names.
	Things []string
}

// Set is what governs a task, before any budget.
type Set struct {
	Items   []contracts.Applied
	LeftOut []contracts.Omission
	// rest is set in a shortlist, for what the two lists do not hold.
	rest *rest
}

// Applicable returns every live item whose subject, scope and validity cover the task,
// less those that an exception hides.
func (l *Ledger) Applicable(task Task) Set {
	set := Set{Items: make([]contracts.Applied, 0, l.live)}
	named, hiders := l.mattersNamed(task.Task), hiders{}
	for _, it := range l.items {
		if !it.Status.Live() {
			continue
		}
		reason, open, whole := task.meets(limitsOf(it), named)
		if reason != "" {
			set.LeftOut = append(set.LeftOut, omission(it, reason))
			continue
		}
		set.Items = append(set.Items, contracts.Applied{Item: *it, DependsOn: open})
		if whole {
			hiders.note(l, &task, it, open)
		}
	}
	if len(hiders) == 0 {
		return set
	}
	set.Items = slices.DeleteFunc(set.Items, func(applied contracts.Applied) bool {
		it := l.Item(applied.ID)
		hidden := hiders.hide(it)
		if hidden {
			set.LeftOut = append(set.LeftOut, omission(it, contracts.ReasonOverridden))
		}
		return hidden
	})
	return set
}

// applies reports whether Applicable would return a live item.
func (l *Ledger) applies(it *item, task *Task) bool {
	if reason, _, _ := task.meets(limitsOf(it), l.mattersNamed(task.Task)); reason != "" || !l.mayBeExcepted(it) {
		return reason == ""
	}
	return slices.ContainsFunc(l.Applicable(*task).Items, func(applied contracts.Applied) bool { return applied.ID == it.ID })
}

// mayBeExcepted reports whether an exception was ever made to an item, or to one that it replaced.
func (l *Ledger) mayBeExcepted(it *item) bool {
	return l.excepted[it.ID] || slices.ContainsFunc(it.Relations.Replaces, func(id string) bool { return l.mayBeExcepted(l.Item(id)) })
}

// hiders holds, for a general item, the exceptions to it that cover a whole task.
type hiders map[*item][]*item

// note takes an item that holds for all of the task's time.
func (h hiders) note(l *Ledger, task *Task, it *item, open []string) {
	for _, id := range it.Relations.Overrides {
		if general := l.successor(id); mayHide(it, general) && task.covered(narrowingOf(it, general), open) {
			h[general] = append(h[general], it)
		}
	}
}

func mayHide(exception, general *item) bool {
	return general != exception && exception.Status == contracts.StatusActive
}

// hide reports whether an item is hidden. Of items that would hide each other in a ring, the latest shows.
func (h hiders) hide(it *item) bool {
	return slices.ContainsFunc(h[it], func(hider *item) bool {
		return len(h[hider]) == 0 || CompareIDs(hider.ID, it.ID) > 0 || !h.reach(it, hider, map[*item]bool{})
	})
}

// reach reports whether one item hides another, directly or through others.
func (h hiders) reach(it, other *item, seen map[*item]bool) bool {
	seen[other] = true
	return slices.ContainsFunc(h[other], func(hider *item) bool {
		return hider == it || !seen[hider] && h.reach(it, hider, seen)
	})
}

func omission(it *item, reason contracts.Reason) contracts.Omission {
	return contracts.Omission{ID: it.ID, Reason: reason, Hard: it.Strength.Hard()}
}

// successor follows replacements, so that an exception outlives a change to the general rule.
func (l *Ledger) successor(id string) *item {
	it := l.Item(id)
	for it.Relations.ReplacedBy != "" {
		it = l.Item(it.Relations.ReplacedBy)
	}
	return it
}

// Lapsed reports whether a live item's validity has run out.
func Lapsed(it *contracts.Item, now time.Time) bool {
	return it.Status.Live() && endsBy(it.Validity.Until, now)
}
