package when

import "time"

// day counts days from 1 January 1970. It has no zone, so clock changes cannot upset arithmetic.
type day int

// span is a run of days; until is exclusive. The zero span is no days.
type span struct{ from, until day }

// Weekdays count from 1, so that 0 is none.
const (
	monday = iota + 1
	tuesday
	wednesday
	thursday
	friday
	saturday
	sunday
)

const (
	secondsPerDay = 24 * 60 * 60
	minutesPerDay = 24 * 60
)

func dayOf[Month ~int](year int, month Month, dayOfMonth int) day {
	return day(time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

func (d day) date() (year, month, dayOfMonth int) {
	year, named, dayOfMonth := time.Unix(int64(d)*secondsPerDay, 0).UTC().Date()
	return year, int(named), dayOfMonth
}

func (d day) year() int {
	year, _, _ := d.date()
	return year
}

func (d day) weekday() int { return (int(d)%7+7+thursday-1)%7 + 1 }

// inWeek gives that weekday in the week of d.
func (d day) inWeek(weekday int) day { return d + day(weekday-d.weekday()) }

// onOrAfter gives the first such weekday from d on.
func (d day) onOrAfter(weekday int) day { return d + day((weekday-d.weekday()+7)%7) }

// addMonths stops at the end of a shorter month.
func (d day) addMonths(n int) day {
	year, month, dayOfMonth := d.date()
	return min(dayOf(year, month+n, dayOfMonth), dayOf(year, month+n+1, 0))
}

func (d day) alone() span { return span{d, d + 1} }

func (d day) week() span { return span{d.inWeek(monday), d.inWeek(sunday) + 1} }

func (d day) weekend() span { return span{d.inWeek(saturday), d.inWeek(sunday) + 1} }

func (s span) empty() bool { return s.until <= s.from }

func (s span) single() bool { return s.until == s.from+1 }

func monthsFrom(year, month, count int) span {
	return span{dayOf(year, month, 1), dayOf(year, month+count, 1)}
}

// calendarDay is empty if the month has no such day.
func calendarDay(year, month, dayOfMonth int) span {
	if d := dayOf(year, month, dayOfMonth); d < dayOf(year, month+1, 1) {
		return d.alone()
	}
	return span{}
}

// nthWeekday counts from the start of s, or gives the last one for n = -1.
func (s span) nthWeekday(n, weekday int) span {
	d := s.from.onOrAfter(weekday) + day(7*(n-1))
	if n < 0 {
		d = (s.until - 7).onOrAfter(weekday)
	}
	if d < s.from || d >= s.until {
		return span{}
	}
	return d.alone()
}

// local gives the instant at which the zone's clocks show that time.
func local(d day, minutes int, zone *time.Location) (time.Time, Issue) {
	wall := int64(d)*secondsPerDay + int64(minutes)*60
	offsetAt := func(unix int64) int64 {
		_, offset := time.Unix(unix, 0).In(zone).Zone()
		return int64(offset)
	}
	before, after := offsetAt(wall-secondsPerDay), offsetAt(wall+secondsPerDay)
	fitsBefore, fitsAfter := offsetAt(wall-before) == before, offsetAt(wall-after) == after
	switch instant := time.Unix(wall-before, 0).In(zone); {
	case fitsBefore && fitsAfter && before != after:
		return instant, DoubledHour
	case fitsBefore:
		return instant, 0
	case !fitsAfter:
		return instant, SkippedHour
	}
	return time.Unix(wall-after, 0).In(zone), 0
}

func (p *parser) midnight(d day) time.Time {
	instant, _ := local(d, 0, p.now.Location())
	return instant
}
