package when

import "github.com/heed-project/heed/internal/scan"

// dateRange reads two dates with a connector. Either may be too bare to stand alone, as in
// "3 to 12 June", "June 3-12" and "now until Friday". If isWhole, left is what stands at token i.
func (p *parser) dateRange(i int, left moment, isWhole, isBetween bool) (Expr, int, bool) {
	if !isWhole || !left.hasDate {
		var ok bool
		if left, ok = p.bareEnd(i); !ok {
			return Expr{}, 0, false
		}
		isWhole = !left.fixed.empty()
	}
	j := p.connector(p.Skip(left.next, "起"), isBetween)
	if j <= left.next || p.Is(j-1, "起") {
		return Expr{}, 0, false
	}
	right, ok := p.moment(j, false, false)
	if !ok || !right.hasDate {
		if right, ok = p.bareEnd(j); !ok || !isWhole || p.startsClock(j) {
			return Expr{}, 0, false
		}
		if right.fixed.empty() && (!p.closes(right.next) && !p.Joins(j-1, "-") || (right.day > 0) != (left.day > 0)) {
			return Expr{}, 0, false
		}
		if right.day > 0 {
			p.withYear(&right.date)
		}
	} else if !isWhole && left.day > 0 && (right.day == 0 || right.weekday > 0) {
		return Expr{}, 0, false
	}
	e, ok := p.join(left, right)
	next := p.Skip(right.next, "inclusive")
	if p.Is(next, "之", "期") && p.Is(next+1, "间") || p.Is(next, "为") && p.Is(next+1, "止") {
		next += 2
	}
	return e, next, ok
}

// bareEnd reads a day of the month, a year or "now".
func (p *parser) bareEnd(i int) (moment, bool) {
	if m, ok := p.present(i); ok {
		return m, true
	}
	if year, next, ok := p.year(i); ok {
		return moment{date: date{year: year, next: next}, hasDate: true}, true
	}
	d, _, ok := p.dayOfMonth(i)
	if !ok && p.Kind(i) == scan.Han {
		d.day, d.next, ok = p.hanCount(i)
	}
	return moment{date: d, hasDate: true}, ok && d.day >= 1 && d.day <= 31
}

func (p *parser) join(left, right moment) (Expr, bool) {
	if right.month == 0 && right.day > 0 && left.month > 0 {
		right.month = left.month
		if right.day < left.day {
			right.month = left.month%12 + 1
		}
	}
	from, until := p.resolveBoth(left.date, right.date)
	if from.empty() || until.empty() || until.until <= from.from {
		return Expr{}, false
	}
	e := Expr{Kind: Date, From: p.midnight(from.from), Until: p.midnight(until.until)}
	if left.hasClock {
		p.setClock(&e, left.hours, left.part)
		e.From = p.instant(&e, from.from, e.Minutes)
	}
	if right.hasClock {
		minutes, _ := p.settle(right.hours, right.part)
		switch {
		case left.hasClock:
			e.EndMinutes = minutes
		default:
			p.setClock(&e, right.hours, right.part)
		}
		if !right.hours.isRange {
			e.Until = p.instant(&e, until.until-1, minutes)
		}
	}
	if left.month+right.month > 0 && !left.settled() && !right.settled() {
		e.note(MissingYear)
	}
	if left.mismatched(from, from.from, coming) || right.mismatched(until, from.from, coming) {
		e.note(WeekdayMismatch)
	}
	return e, e.Until.After(e.From)
}

// resolveBoth settles the end that says more, and the other from it. A range that is under way
// stays in the present.
func (p *parser) resolveBoth(left, right date) (from, until span) {
	from = left.resolve(p.today, coming)
	switch {
	case left.settled():
		return from, right.resolve(from.from, coming)
	case right.onlyWeekday(), left.onlyWeekday() && !right.settled():
		return from, right.resolve(from.from+1, coming)
	}
	until = right.resolve(p.today, coming)
	if from.from >= until.until || !left.onlyWeekday() && right.fixed.empty() {
		from = left.resolve(until.until-1, latest)
	}
	return from, until
}
