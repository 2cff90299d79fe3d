package ledger

import (
	"slices"
	"strings"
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
		reason, open, whole := task.meets(it, named)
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
	if reason, _, _ := task.meets(it, l.mattersNamed(task.Task)); reason != "" || !l.mayBeExcepted(it) {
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
		if general := l.successor(id); general != it && it.Status == contracts.StatusActive && task.covered(it, general, open) {
			h[general] = append(h[general], it)
		}
	}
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

// meets returns why an item does not apply. If it does, it returns the dimensions that the task
// leaves open, and whether the item holds for all of the task's time.
func (t *Task) meets(it *item, mattersNamed []string) (reason contracts.Reason, open []string, whole bool) {
	if it.Life == contracts.LifeConversation && it.Source.Conversation != t.Conversation {
		return contracts.ReasonConversation, nil, false
	}
	if it.Subject != "" && len(t.Subjects) > 0 && !slices.ContainsFunc(t.Subjects, func(name string) bool { return concerns(it, name) }) {
		return contracts.ReasonSubject, nil, false
	}
	for name, limit := range it.Scope {
		switch value := t.Scope[name]; {
		case value != "" && within(name, value, limit):
		case value != "" && name == contracts.ScopePath && withinPath(limit, value):
			open = append(open, name) // the task is about a folder, and the item about a part of it
		case value != "":
			return contracts.ReasonScope, nil, false
		case name == contracts.ScopeMatter && len(mattersNamed) > 0:
			if !slices.Contains(mattersNamed, limit) {
				return contracts.ReasonScope, nil, false
			}
			if len(mattersNamed) > 1 {
				open = append(open, name)
			}
		case name == contracts.ScopeThing && slices.Contains(t.Things, limit):
		case name == contracts.ScopeThing && len(t.Things) == 1:
			return contracts.ReasonScope, nil, false
		default:
			open = append(open, name)
		}
	}
	slices.Sort(open)
	some, whole := holds(it.Validity, t.From, t.Until)
	if !some {
		return contracts.ReasonValidity, nil, false
	}
	return "", open, whole
}

// concerns reports whether an item is about a person. Its subject may name several: "Ana and Ben".
func concerns(it *item, person string) bool {
	return samePerson(it.Subject, person) ||
		slices.ContainsFunc(strings.FieldsFunc(it.Subject, func(r rune) bool { return strings.ContainsRune(" ,、和跟", r) }),
			func(part string) bool { return samePerson(part, person) })
}

// covered reports whether an exception reaches as far into the task as the general item does.
func (t *Task) covered(exception, general *item, open []string) bool {
	personal := comparePeople(exception, general) == narrower
	if personal && (len(t.Subjects) == 0 || slices.ContainsFunc(t.Subjects, func(name string) bool { return !concerns(exception, name) })) {
		return false
	}
	return !slices.ContainsFunc(open, func(name string) bool {
		return compareDimension(name, exception.Scope[name], general.Scope[name])&(narrower|apart) != 0
	})
}

// holds reports whether a validity holds for some of a time, and for all of it.
func holds(v contracts.Validity, from, until time.Time) (some, all bool) {
	if endsBy(v.Until, from) || endsBy(until, v.From) {
		return false, false
	}
	all = !v.From.After(from) && (v.Until.IsZero() || !v.Until.Before(until))
	if len(v.Weekdays) == 0 {
		return true, all
	}
	if v.From.After(from) {
		from = v.From.In(until.Location())
	}
	// The task's own zone decides which day it is: a Sunday is a Sunday wherever one is.
	day := time.Date(from.Year(), from.Month(), from.Day(), 0, 0, 0, 0, until.Location())
	for n := 0; n < 7 && day.Before(until) && !endsBy(v.Until, day); n, day = n+1, day.AddDate(0, 0, 1) {
		listed := slices.Contains(v.Weekdays, day.Weekday())
		some, all = some || listed, all && listed
	}
	return some, some && all
}

// Lapsed reports whether a live item's validity has run out.
func Lapsed(it *contracts.Item, now time.Time) bool {
	return it.Status.Live() && endsBy(it.Validity.Until, now)
}
