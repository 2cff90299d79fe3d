package ledger

import (
	"path"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/heed-project/heed/contracts"
)

// reach is how the cases that one item binds stand to those of another.
type reach uint8

const (
	same     reach = 0
	narrower reach = 1
	wider    reach = 2
	crossing       = narrower | wider
	apart    reach = 4
)

// compare says how a's reach stands to b's, over people, scope, conversation and time.
func compare(a, b *item) reach {
	result := comparePeople(a, b) | compareLives(a, b) | compareValidity(a.Validity, b.Validity)
	for name, value := range a.Scope {
		result |= compareDimension(name, value, b.Scope[name])
	}
	for name, value := range b.Scope {
		result |= compareDimension(name, a.Scope[name], value)
	}
	if result&apart != 0 {
		return apart
	}
	return result
}

// comparePeople is rule 5. An item with no subject is everyone's, but its speaker may well
// have meant their own.
func comparePeople(a, b *item) reach {
	switch {
	case a.Subject == "" && b.Subject == "", samePerson(a.Subject, b.Subject):
		return same
	case a.Subject != "" && b.Subject != "":
		return apart
	case a.Subject == "":
		return againstPersonal(a, b, wider)
	default:
		return againstPersonal(b, a, narrower)
	}
}

func againstPersonal(general, personal *item, otherwise reach) reach {
	switch {
	case !samePerson(personal.Subject, personal.Source.Speaker):
		return otherwise
	case samePerson(general.Source.Speaker, personal.Subject):
		return same
	default:
		return apart
	}
}

// samePerson matches names without case, and "mother" with "my mother".
func samePerson(a, b string) bool {
	bare := func(name string) string {
		name = strings.ToLower(strings.TrimSpace(name))
		for _, owner := range []string{"my ", "our ", "the ", "我的", "我们家", "我家", "我"} {
			name = strings.TrimPrefix(name, owner)
		}
		return strings.TrimSuffix(strings.TrimSuffix(name, "'s"), "’s")
	}
	return a != "" && b != "" && (a == b || bare(a) == bare(b))
}

func compareLives(a, b *item) reach {
	aLocal, bLocal := a.Life == contracts.LifeConversation, b.Life == contracts.LifeConversation
	together := a.Source.Conversation == b.Source.Conversation
	switch {
	case aLocal && bLocal && !together:
		return apart
	case aLocal && !bLocal:
		return narrower
	case bLocal && !aLocal && !together:
		return wider
	}
	return same
}

func compareDimension(name, a, b string) reach {
	switch {
	case a == b:
		return same
	case name == contracts.ScopeThing && (a == "" || b == ""):
		return same // people name the thing once, and then go on about it
	case b == "":
		return narrower
	case a == "":
		return wider
	}
	switch inside, around := within(name, a, b), within(name, b, a); {
	case inside && around:
		return same
	case inside:
		return narrower
	case around:
		return wider
	}
	return apart
}

// within reports whether a value of a dimension lies inside a limit.
func within(name, value, limit string) bool {
	switch name {
	case contracts.ScopePath:
		return withinPath(value, limit)
	case contracts.ScopeMatter:
		return sameMatter(value, limit)
	case contracts.ScopePlace:
		value, limit = strings.ToLower(value), strings.ToLower(limit)
		return strings.Contains(value, strings.TrimPrefix(limit, "the ")) || strings.Contains(limit, value)
	}
	return strings.EqualFold(value, limit)
}

// withinPath matches by folder prefix or glob. A glob with no folder holds in every folder.
func withinPath(file, limit string) bool {
	clean := func(name string) string {
		return strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(name, `\`, "/")), "/")
	}
	file, limit = clean(file), clean(limit)
	if !strings.ContainsAny(limit, "*?{") {
		return limit == "" || file == limit || strings.HasPrefix(file, limit+"/")
	}
	if !strings.Contains(limit, "/") {
		limit = "**/" + limit
	}
	return doublestar.MatchUnvalidated(limit, file) || doublestar.MatchUnvalidated(limit+"/**", file)
}

func compareValidity(a, b contracts.Validity) reach {
	if endsBy(a.Until, b.From) || endsBy(b.Until, a.From) {
		return apart
	}
	var result reach
	if a.From.After(b.From) || !a.Until.IsZero() && (b.Until.IsZero() || a.Until.Before(b.Until)) {
		result |= narrower
	}
	if b.From.After(a.From) || !b.Until.IsZero() && (a.Until.IsZero() || b.Until.Before(a.Until)) {
		result |= wider
	}
	switch inside, around := amongDays(a.Weekdays, b.Weekdays), amongDays(b.Weekdays, a.Weekdays); {
	case inside && !around:
		result |= narrower
	case around && !inside:
		result |= wider
	case !inside:
		result |= crossing
	}
	return result
}

func endsBy(until, moment time.Time) bool {
	return !until.IsZero() && !moment.IsZero() && !until.After(moment)
}

// amongDays reports whether each of some weekdays is among others. None listed means all.
func amongDays(some, others []time.Weekday) bool {
	if len(others) == 0 || len(some) == 0 {
		return len(others) == 0
	}
	return !slices.ContainsFunc(some, func(day time.Weekday) bool { return !slices.Contains(others, day) })
}

// lastSaid is when the person last stood by an item.
func lastSaid(it *item) time.Time {
	if it.Source.RestatedAt.After(it.Source.SaidAt) {
		return it.Source.RestatedAt
	}
	return it.Source.SaidAt
}

func saidAfter(it *item, moment time.Time) bool { return lastSaid(it).After(moment) }

func (f *fold) saidAt() time.Time {
	if f.Entry.Utterance != nil {
		return f.Entry.Utterance.SaidAt
	}
	return time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC) // a correction is later than all that was said
}
