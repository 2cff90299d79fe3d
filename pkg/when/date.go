package when

import "github.com/heed-project/heed/internal/scan"

// date is a run of days as said. What was left unsaid is zero, and is settled by resolve,
// so that the two ends of a range can inform each other.
type date struct {
	fixed            span
	yearly           func(year int) span // a holiday, a quarter, "the last Friday of May"
	year, month, day int
	weekday          int
	counted          bool // reached by counting from another day
	part             dayPart
	next             int
}

// The directions in which resolve looks.
const (
	coming = 1
	latest = -1
)

// Eight years reach the next 29 February, and 28 months the next weekday that fits a day.
const (
	yearsAhead  = 9
	monthsAhead = 28
)

func (d date) annual() bool { return d.fixed.empty() && (d.yearly != nil || d.month > 0 || d.year > 0) }

func (d date) lacksYear() bool { return d.annual() && d.year == 0 }

func (d date) settled() bool { return !d.fixed.empty() || d.year > 0 }

func (d date) onlyWeekday() bool { return d.weekday > 0 && d.day == 0 && !d.settled() && !d.annual() }

func (d date) inYear(year int) span {
	switch {
	case d.yearly != nil:
		return d.yearly(year)
	case d.month == 0:
		return monthsFrom(year, 1, 12)
	case d.day == 0:
		return monthsFrom(year, d.month, 1)
	}
	return calendarDay(year, d.month, d.day)
}

// resolve gives the nearest days that fit, looking from anchor in one direction. Days that hold
// the anchor count as nearest. The span is empty if there are no such days.
func (d date) resolve(anchor day, direction int) span {
	reached := func(s span) bool {
		return !s.empty() && (direction == coming && s.until > anchor || direction == latest && s.from <= anchor)
	}
	year, month, _ := anchor.date()
	switch {
	case !d.fixed.empty():
		return d.fixed
	case d.year > 0:
		return d.inYear(d.year)
	case d.annual():
		for n := -1; n < yearsAhead; n++ {
			if s := d.inYear(year + n*direction); reached(s) {
				return s
			}
		}
	case d.day > 0:
		for n := range monthsAhead {
			s := calendarDay(year, month+n*direction, d.day)
			if reached(s) && (d.weekday == 0 || s.from.weekday() == d.weekday) {
				return s
			}
		}
	case direction == latest:
		return (anchor - 6).onOrAfter(d.weekday).alone()
	default:
		return anchor.onOrAfter(d.weekday).alone()
	}
	return span{}
}

// mismatched reports whether the weekday does not fit. "Friday the 13th" resolves to a Friday,
// but is in doubt if another 13th comes first.
func (d date) mismatched(s span, anchor day, direction int) bool {
	if d.weekday == 0 {
		return false
	}
	if d.day > 0 && !d.settled() && !d.annual() {
		s = date{day: d.day}.resolve(anchor, direction)
	}
	return s.from.weekday() != d.weekday
}

// date reads days with their weekday and their part of the day.
func (p *parser) date(i int) (date, bool) {
	d, ok := p.countedDate(i)
	if !ok {
		d, ok = p.plainDate(i)
	}
	if weekday, isWeekday := p.weekday(i); isWeekday && (!ok || d.next <= weekday.next) {
		d, ok = p.afterWeekday(weekday), true
	} else if ok {
		d = p.beforeWeekday(d)
	}
	if !ok {
		return date{}, false
	}
	if part, next, ok := dayParts.At(p.Tokens, d.next); ok && p.Kind(d.next) == scan.Word {
		d.part, d.next = part, next
	}
	return d, true
}

func (p *parser) plainDate(i int) (date, bool) {
	if d, ok := p.portion(i); ok {
		return d, true
	}
	return p.wholeDate(i)
}

func (p *parser) wholeDate(i int) (date, bool) {
	if d, ok := p.holiday(i); ok {
		return d, true
	}
	if d, ok := p.namedDay(i); ok {
		return d, true
	}
	if d, ok := p.hanDate(i); ok || p.Kind(i) == scan.Han {
		return d, ok
	}
	if d, ok := p.numericDate(i); ok {
		return d, true
	}
	if d, ok := p.writtenDate(i); ok {
		return d, true
	}
	return p.shifted(i)
}

// afterWeekday reads what narrows a weekday down: "Friday, June 5", "Friday next week".
func (p *parser) afterWeekday(weekday date) date {
	j := p.Skip(p.Skip(weekday.next, "."), ",", "-", "(", "of")
	if p.Is(weekday.next, ".") && p.Kind(j) != scan.Digits && !months.Starts(p.Tokens, j) {
		return weekday
	}
	d, ok := p.countedDate(j)
	if !ok {
		d, ok = p.plainDate(j)
	}
	if !ok {
		// A plain number is a day only where it cannot be an hour.
		var ordinal bool
		d, ordinal, ok = p.dayOfMonth(j)
		ok = ok && (ordinal && p.Kind(d.next-2) == scan.Digits || d.day > 12 && j == weekday.next && p.closes(d.next))
	}
	if !ok || !p.takeWeekday(&d, weekday.weekday) {
		return weekday
	}
	if d.lacksYear() && weekday.settled() {
		d.year = weekday.fixed.from.year()
	}
	if p.Is(j-1, "(") {
		d.next = p.Skip(d.next, ")")
	}
	return d
}

// beforeWeekday reads a weekday that follows: "next week on Friday", "6月5日(周五)".
func (p *parser) beforeWeekday(d date) date {
	j := p.Skip(d.next, ",", "-", "(", "on", "的", "是")
	weekday, ok := p.weekday(j)
	if !ok || !weekday.onlyWeekday() || d.weekday > 0 {
		return d
	}
	if p.Is(j-1, ",", "-") && (!p.closes(weekday.next) || d.day == 0 && d.fixed.single()) {
		return d // a list or a range
	}
	if p.takeWeekday(&d, weekday.weekday) {
		d.next = weekday.next
		if p.Is(j-1, "(") {
			d.next = p.Skip(d.next, ")")
		}
	}
	return d
}

// takeWeekday picks the weekday out of a week, or notes it beside a single day.
func (p *parser) takeWeekday(d *date, weekday int) bool {
	switch s := d.resolve(p.today, coming); {
	case d.counted || s == s.from.week():
		d.fixed = s.from.inWeek(weekday).alone()
	case s.single():
		d.weekday = weekday
	default:
		return false
	}
	return true
}
