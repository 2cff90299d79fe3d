// Package when finds dates, ranges, deadlines, clock times, durations and recurrences in English
// and Chinese text, and resolves them in the speaker's zone. It never reads the clock.
//
// Weeks start on Monday, and "next Friday" is the Friday of next week. A date with no year is the
// coming one. 5/12 is May 12, and 22/04 is April 22. An hour from 1 to 6 with nothing to say
// otherwise is in the afternoon.
package when

import "time"

// Kind is what an expression names.
type Kind uint8

// The kinds of expression.
const (
	Date       Kind = iota + 1 // a day or a run of days, perhaps with a clock time
	Clock                      // a time of day, or a range of them, on no particular day
	Duration                   // a length of time
	Recurrence                 // something that repeats
)

// Issue is a doubt about an expression that its speaker could settle.
type Issue uint8

// The issues.
const (
	// MissingYear marks a month or a day of a month whose year was assumed.
	MissingYear Issue = iota + 1
	// WeekdayMismatch marks a weekday that does not fit its date. The date wins.
	WeekdayMismatch
	// SkippedHour marks a local time that a clock change leaves out. It is moved on by the gap.
	SkippedHour
	// DoubledHour marks a local time that a clock change repeats. The first one is taken.
	DoubledHour
)

// Expr is one expression of time.
type Expr struct {
	// Start and End are byte offsets. They take in words such as "until", "by", "every" and "之前".
	Start, End int
	Kind       Kind

	// From and Until bound a Date, or a Duration that runs from now ("for three days"). Until is
	// exclusive, and either is zero on an open side. Days run from midnight to midnight.
	// A Date with a clock time starts at that time, and lasts to the end of its day unless the
	// words name an end; as a deadline ("by friday 5pm") it ends at that time.
	From, Until time.Time

	// HasClock reports that Minutes is set. Minutes and EndMinutes count from midnight, and
	// EndMinutes is zero except in a range. A range over midnight has the smaller EndMinutes.
	// The midnight that ends a day is 1440.
	HasClock            bool
	Minutes, EndMinutes int
	// ClockStart and ClockEnd are the byte offsets of the clock time within the expression.
	ClockStart, ClockEnd int

	// Length is a Duration, or the period of a Recurrence. A month is 30 days and a year 365.
	Length time.Duration

	// Weekdays are the days of a Recurrence, from Monday on.
	Weekdays []time.Weekday

	Issues []Issue
}
