package ledger

import (
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
)

// limits are all of an item that decides whether it applies.
type limits struct {
	bound                 bool // to its conversation
	conversation, subject string
	names, values         []string // of its scope, in the order of the names
	validity              contracts.Validity
}

func limitsOf(it *item) limits {
	names := dimensions(it.Scope)
	values := make([]string, len(names))
	for i, name := range names {
		values[i] = it.Scope[name]
	}
	return limits{it.Life == contracts.LifeConversation, it.Source.Conversation, it.Subject, names, values, it.Validity}
}

// meets returns why an item does not apply. If it does, it returns the dimensions that the task
// leaves open, which must not be changed, and whether the item holds for all of the task's time.
func (t *Task) meets(l limits, mattersNamed []string) (reason contracts.Reason, open []string, whole bool) {
	if l.bound && l.conversation != t.Conversation {
		return contracts.ReasonConversation, nil, false
	}
	if l.subject != "" && len(t.Subjects) > 0 && !slices.ContainsFunc(t.Subjects, func(name string) bool { return concerns(l.subject, name) }) {
		return contracts.ReasonSubject, nil, false
	}
	for i, name := range l.names {
		switch inside, settled := t.meetsDimension(name, l.values[i], mattersNamed); {
		case !inside:
			return contracts.ReasonScope, nil, false
		case settled:
		case len(open) == i:
			open = l.names[: i+1 : i+1] // most often all are open, and need no copy
		default:
			open = append(open, name)
		}
	}
	some, whole := holds(l.validity, t.From, t.Until)
	if !some {
		return contracts.ReasonValidity, nil, false
	}
	return "", open, whole
}

// meetsDimension reports whether the task may lie inside a limit, and whether that is certain.
func (t *Task) meetsDimension(name, limit string, mattersNamed []string) (inside, settled bool) {
	switch value := t.Scope[name]; {
	case value != "" && within(name, value, limit):
		return true, true
	case value != "":
		// The task may be about a folder, and the item about a part of it.
		return name == contracts.ScopePath && withinPath(limit, value), false
	case name == contracts.ScopeMatter && len(mattersNamed) > 0:
		return slices.Contains(mattersNamed, limit), len(mattersNamed) == 1
	case name == contracts.ScopeThing:
		named := slices.Contains(t.Things, limit)
		return named || len(t.Things) != 1, named
	}
	return true, false
}

// concerns reports whether an item's subject is about a person. It may name several: "Ana and Ben".
func concerns(subject, person string) bool {
	return samePerson(subject, person) ||
		slices.ContainsFunc(strings.FieldsFunc(subject, func(r rune) bool { return strings.ContainsRune(" ,、和跟", r) }),
			func(part string) bool { return samePerson(part, person) })
}

// narrowing is where an exception reaches less far than the general item.
type narrowing struct {
	person     string // its subject, if that is narrower
	dimensions []string
}

func narrowingOf(exception, general *item) (n narrowing) {
	if comparePeople(exception, general) == narrower {
		n.person = exception.Subject
	}
	n.dimensions = slices.DeleteFunc(dimensions(exception.Scope), func(name string) bool {
		return compareDimension(name, exception.Scope[name], general.Scope[name])&(narrower|apart) == 0
	})
	return n
}

// covered reports whether an exception reaches as far into the task as the general item does.
func (t *Task) covered(n narrowing, open []string) bool {
	if n.person != "" && (len(t.Subjects) == 0 || slices.ContainsFunc(t.Subjects, func(name string) bool { return !concerns(n.person, name) })) {
		return false
	}
	return !slices.ContainsFunc(open, func(name string) bool { return slices.Contains(n.dimensions, name) })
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
