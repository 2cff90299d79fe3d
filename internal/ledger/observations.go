package ledger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// observed is the key of an observation in force. A failed lookup stands beside the last value, not in its place.
type observed struct {
	name  string
	found bool
}

func keyOf(o contracts.Figure) observed {
	return observed{strings.ToLower(o.Name), o.Result == contracts.LookupFound}
}

func (a *Agenda) putObservation(o contracts.Observation) {
	switch key := keyOf(o.Figure); {
	case !o.Superseded:
		a.observations[key] = o
	case a.observations[key].ID == o.ID:
		delete(a.observations, key)
	}
}

// foldObservations keeps, for each name, what was observed last and not what arrived last.
func (a *Agenda) foldObservations(entry contracts.Entry) (changed []contracts.Observation) {
	if entry.Observation == nil {
		return nil
	}
	fresh := contracts.Observation{ID: ID(PrefixObservation, entry.Seq, 1), Entry: entry.Seq, Figure: *entry.Observation}
	key := keyOf(fresh.Figure)
	for _, found := range []bool{true, false} {
		old, known := a.observations[observed{key.name, found}]
		switch {
		case !known:
		case old.ObservedAt.After(fresh.ObservedAt):
			fresh.Superseded = fresh.Superseded || found || !key.found
		case key.found || !found:
			old.Superseded = true
			changed = append(changed, old)
		}
	}
	if fresh.Superseded {
		changed = nil
	}
	return append(changed, fresh)
}

// Observations returns those in force, oldest first, each graded as of a time.
func (a *Agenda) Observations(now time.Time) []contracts.Observation {
	all := make([]contracts.Observation, 0, len(a.observations))
	for _, o := range a.observations {
		all = append(all, aged(o, now))
	}
	slices.SortFunc(all, func(x, y contracts.Observation) int { return cmp.Compare(x.Entry, y.Entry) })
	return all
}

// aged drops a stale observation by one grade.
func aged(o contracts.Observation, now time.Time) contracts.Observation {
	if o.Stale = now.Sub(o.ObservedAt).Seconds() > float64(o.FreshSeconds); !o.Stale {
		return o
	}
	if o.Grade == contracts.GradeLive {
		o.Grade = contracts.GradeShared
	} else {
		o.Grade = contracts.GradeEstimate
	}
	return o
}

// outranks reports whether an observation takes the place of a remembered fact.
func outranks(o contracts.Observation, it *item) bool {
	switch {
	case !o.Authoritative, o.Result != contracts.LookupFound, it.Kind != contracts.KindFact:
		return false
	case o.Stale && saidAfter(it, o.ObservedAt):
		return false
	case o.Fact != "":
		return o.Fact == it.ID
	}
	return names(words.Terms(Described(it)), o.Name) && !words.Contains(it.Quote, o.Value)
}

// names reports whether a text, given by its terms, has every word of a name such as flight_price.
func names(text []string, name string) bool {
	terms := NameTerms(name)
	return words.AllAmong(terms, text)
}

// NameTerms returns the terms of an observation's name, which may be joined by dots, dashes or underscores.
func NameTerms(name string) []string {
	return words.Terms(strings.NewReplacer(".", " ", "_", " ", "-", " ", "/", " ").Replace(name))
}

// Observe leaves out of a set the facts that observations outrank. It returns those observations, and any that the task names.
func (s *Set) Observe(observations []contracts.Observation, task string) (bearing []contracts.Observation) {
	if len(observations) == 0 {
		return nil
	}
	taskTerms := words.Terms(task)
	for _, o := range observations {
		before := len(s.LeftOut)
		if o.Authoritative {
			s.Items = slices.DeleteFunc(s.Items, func(it contracts.Applied) bool {
				outranked := outranks(o, &it.Item)
				if outranked {
					s.LeftOut = append(s.LeftOut, omission(&it.Item, contracts.ReasonObserved))
				}
				return outranked
			})
		}
		if len(s.LeftOut) > before || names(taskTerms, o.Name) {
			bearing = append(bearing, o)
		}
	}
	return bearing
}

// Reported words an observation with its label: "fare: 120 EUR (live, from the airline)".
func Reported(o contracts.Observation) string {
	spaced := strings.NewReplacer("_", " ").Replace
	value, marks := o.Value, []string{spaced(string(o.Grade))}
	if o.Result != contracts.LookupFound {
		value, marks = spaced(string(o.Result)), nil
	} else if o.Stale {
		marks = append(marks, "stale")
	}
	if o.Source != "" {
		marks = append(marks, "from "+o.Source)
	}
	if len(marks) == 0 {
		return o.Name + ": " + value
	}
	return fmt.Sprintf("%s: %s (%s)", o.Name, value, strings.Join(marks, ", "))
}
