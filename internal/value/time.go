package value

import (
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/scan"
	"github.com/heed-project/heed/pkg/when"
)

// timeLeads are the words that pkg/when takes in before the time itself.
var timeLeads = scan.NewSet(`on|at|for|during|by|until|till|til|untill|through|thru|before|after|since|from|within|no|not|or|up to|up until|due|
	later than|earlier than|prior to|ahead of|starting|从|到|直到|截至|截止|截止到|最晚|最迟|最早|不|晚于|迟于|早于`)

// timeAt gives the expression of time that starts at token i, which is never far ahead.
func (f *finder) timeAt(i int) (when.Expr, bool) {
	for _, e := range f.times {
		if f.Kind(i) == 0 || e.Start > f.Tokens[i].Start {
			break
		}
		if e.Start == f.Tokens[i].Start {
			return e, true
		}
	}
	return when.Expr{}, false
}

// tokenAt gives the first token from i on that starts at the byte offset or after it.
func (f *finder) tokenAt(i, offset int) int {
	for i < len(f.Tokens) && f.Tokens[i].Start < offset {
		i++
	}
	return i
}

// countsTimes reports a recurrence that reads better as a count: "three times a week".
func (f *finder) countsTimes(i int, e when.Expr) bool {
	_, isNumber := f.Number(i)
	return e.Kind == when.Recurrence && (isNumber || countWords.Starts(f.Tokens, i))
}

// core strips an expression of the words that bound it, so that addBound reads them as for any amount.
func (f *finder) core(i int, e when.Expr) amount {
	a := amount{first: i, next: f.tokenAt(i, e.End), factor: 1}
	if _, first, ok := suffixes.Before(f.Tokens, a.next); ok && first > i && (e.Kind != when.Date || e.From.IsZero() || e.Until.IsZero()) {
		a.next = first
	}
	for {
		j := timeLeads.Skip(f.Tokens, a.first)
		if f.Is(a.first, "in") && (e.Kind != when.Date || e.Until.Sub(e.From) > 25*time.Hour) {
			j++
		}
		if j == a.first || j >= a.next {
			return a
		}
		a.first = j
	}
}

func (f *finder) duration(i int, e when.Expr) amount {
	a := f.core(i, e)
	a.Kind, a.Number = contracts.ValueDuration, e.Length.Seconds()
	if n, ok := f.Number(a.first); ok && n.Value > 0 {
		a.factor = a.Number / n.Value
	}
	return a
}

// readTime keeps the date and the clock time of an expression as two values.
func (f *finder) readTime(i int, e when.Expr) int {
	end := f.tokenAt(i, e.End)
	clock := amount{first: f.tokenAt(i, e.ClockStart), next: f.tokenAt(i, e.ClockEnd)}
	clock.Kind, clock.Number = contracts.ValueClock, float64(e.Minutes)
	if e.EndMinutes > 0 {
		clock.Upper, clock.Bound = float64(e.EndMinutes), contracts.BoundRange
	}
	switch {
	case e.Kind == when.Date:
		f.readDate(i, clock, e)
	case e.HasClock:
		f.addBound(&clock)
		f.keep(clock)
	case f.Is(i, "every", "每") && len(e.Weekdays) == 0:
		if _, ok := f.Number(i + 1); ok {
			f.keep(amount{Value: contracts.Value{Kind: contracts.ValueDuration, Number: e.Length.Seconds()}, first: i, next: end})
		}
	}
	return max(end, f.free)
}

func (f *finder) readDate(i int, clock amount, e when.Expr) {
	date := f.core(i, e)
	date.Kind = contracts.ValueDate
	first, next := date.first, date.next
	if year, ok := f.Int(first); ok && isYear(float64(year)) && f.Skip(first+1, "年") == next {
		date.Kind, date.Unit, date.Number = contracts.ValueNumber, UnitYear, float64(year)
	}
	f.addBound(&date)
	if date.Bound == "" && e.Until.IsZero() {
		date.Bound = floor
	} else if date.Bound == "" && e.From.IsZero() {
		date.Bound = ceiling
	}
	if date.Kind == contracts.ValueDate && !f.undated {
		before, _, _ := prefixes.Before(f.Tokens, first)
		after, _, _ := suffixes.At(f.Tokens, next)
		date.Literal = dateLiteral(e, !e.HasClock && (before.strict && !f.Is(i, "no", "not", "不") || after.strict))
	}
	clockLeads, clockEnds := e.HasClock && clock.first == first, e.HasClock && clock.next == next
	if clockLeads == clockEnds {
		f.keep(date)
		return
	}
	if clock.Bound == "" {
		clock.Bound, clock.Strict = date.Bound, date.Strict
	}
	date.Strict = false
	if clockLeads {
		clock.first, date.first = date.first, f.Skip(clock.next, "on")
		f.keep(clock)
		f.keep(date)
		return
	}
	clock.next, date.next = date.next, clock.first
	for date.next > first+1 && f.Is(date.next-1, "at", "@", ",", "from", "between", "around", "about", "的", "t") {
		date.next--
	}
	f.keep(date)
	f.keep(clock)
}

// dateLiteral names the days of an expression, or the day at its closed side. Where the words
// exclude their own day, as "before Friday" does, it names that day.
func dateLiteral(e when.Expr, excludes bool) string {
	first, last := e.From, e.Until.Add(-time.Second)
	switch {
	case e.From.IsZero() && excludes:
		first, last = e.Until, e.Until
	case e.From.IsZero():
		first = last
	case e.Until.IsZero() && excludes:
		first = first.Add(-time.Second)
		last = first
	case e.Until.IsZero():
		last = first
	}
	from, until := first.Format(time.DateOnly), last.Format(time.DateOnly)
	if from == until {
		return from
	}
	return from + "/" + until
}
