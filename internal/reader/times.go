package reader

import (
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/zone"
	"github.com/heed-project/heed/pkg/when"
)

// TaskTime returns the time that a task is about: from the first to the last day that it names, or else now.
func TaskTime(s contracts.Situation) (from, until time.Time) {
	now := zone.In(s.Now, s.Zone)
	for _, expr := range when.Find(s.Task, now) {
		start, end := expr.From, expr.Until
		if start.IsZero() && end.IsZero() || !end.IsZero() && !end.After(now) {
			continue // what a task says of the past is its topic, not its time
		}
		if start.Before(now) {
			start = now
		}
		if end.IsZero() {
			end = start.Add(time.Second)
		}
		if from.IsZero() || start.Before(from) {
			from = start
		}
		if end.After(until) {
			until = end
		}
	}
	if from.IsZero() {
		return now, now.Add(time.Second)
	}
	return from, until
}

// Limit narrows a validity by an expression of time, and reports whether the expression could do that.
func Limit(v *contracts.Validity, expr when.Expr, said contracts.Utterance) bool {
	switch {
	case len(expr.Weekdays) > 0:
		v.Weekdays = slices.Concat(v.Weekdays, expr.Weekdays)
	case expr.From.IsZero() && expr.Until.IsZero(), !expr.Until.IsZero() && !expr.Until.After(said.SaidAt):
		return false // a limit in the past would end the item unheard
	case expr.Until.IsZero() && !expr.From.After(said.SaidAt):
		return false // "from now on" limits nothing
	default:
		// "Tomorrow at 5" holds all that day, and an agent asked in the morning must hear of it.
		if expr.HasClock && !expr.From.IsZero() && !expr.Until.IsZero() {
			expr.From = midnight(expr.From, 0)
		}
		if v.From.IsZero() {
			v.From = expr.From
		}
		if expr.Until.After(v.Until) {
			v.Until = expr.Until
		}
	}
	v.Zone = said.Zone
	return true
}

// Once limits a validity to the occasion at hand: the rest of the day, and at least a few hours.
func Once(v *contracts.Validity, said contracts.Utterance) {
	v.Once, v.Zone = true, said.Zone
	if v.Until.IsZero() && v.From.IsZero() {
		v.Until = midnight(zone.In(said.SaidAt, said.Zone), 1)
		if soonest := said.SaidAt.Add(3 * time.Hour).Truncate(time.Hour); soonest.After(v.Until) {
			v.Until = zone.In(soonest, said.Zone)
		}
	}
}

func midnight(t time.Time, daysOn int) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day()+daysOn, 0, 0, 0, 0, t.Location())
}

// Qualms returns what the person should be asked about an expression of time.
func Qualms(expr when.Expr, text string) (qualms []contracts.Qualm) {
	for _, issue := range expr.Issues {
		switch issue {
		case when.WeekdayMismatch:
			qualms = append(qualms, contracts.Qualm{Cause: contracts.CauseWeekday, Words: text[expr.Start:expr.End]})
		case when.SkippedHour, when.DoubledHour:
			qualms = append(qualms, contracts.Qualm{Cause: contracts.CauseClockChange, Words: text[expr.Start:expr.End]})
		}
	}
	return qualms
}
