package when

import (
	"slices"
	"time"
)

// limit resolves one moment and opens the side that its words leave open.
func (p *parser) limit(m moment, lead side) (Expr, bool) {
	e := Expr{Kind: Clock}
	if m.hasClock {
		p.setClock(&e, m.hours, m.part)
		if e.Minutes == 0 && !m.hours.isRange && (lead == through || lead == before) {
			e.Minutes = minutesPerDay
		}
	}
	if !m.hasDate {
		return e, true
	}
	direction := coming
	if lead == since {
		direction = latest
	}
	s := m.resolve(p.today, direction)
	if s.empty() {
		return e, false
	}
	e.Kind, e.From, e.Until = Date, p.midnight(s.from), p.midnight(s.until)
	p.noteDoubts(&e, m.date, s, direction)
	start, end := e.From, e.Until
	if m.hasClock && s.single() {
		if m.part == night && e.Minutes < 5*60 { // "tonight at 1" is after midnight
			s.from++
		}
		start = p.instant(&e, s.from, e.Minutes)
		end, e.From, e.Until = start, start, p.midnight(s.from+day(e.Minutes/minutesPerDay)+1)
		if m.hours.isRange {
			if e.EndMinutes <= e.Minutes {
				s.from++
			}
			end = p.instant(&e, s.from, e.EndMinutes)
			if e.Until = end; !end.After(start) { // a clock change took the whole range
				e.Until = start.Add(time.Duration((e.EndMinutes-e.Minutes+minutesPerDay)%minutesPerDay) * time.Minute)
			}
			return e, true
		}
	}
	switch lead {
	case through:
		e.From, e.Until = time.Time{}, end
	case before:
		e.From, e.Until = time.Time{}, start
	case onward, since:
		e.Until = time.Time{}
	case after:
		e.From, e.Until = end, time.Time{}
	}
	return e, true
}

func (p *parser) setClock(e *Expr, h hours, part dayPart) {
	e.HasClock, e.ClockStart, e.ClockEnd = true, p.Tokens[h.first].Start, p.Tokens[h.next-1].End
	e.Minutes, e.EndMinutes = p.settle(h, part)
}

func (p *parser) instant(e *Expr, d day, minutes int) time.Time {
	instant, issue := local(d, minutes, p.now.Location())
	e.note(issue)
	return instant
}

func (p *parser) noteDoubts(e *Expr, d date, s span, direction int) {
	if d.lacksYear() && d.month > 0 {
		e.note(MissingYear)
	}
	if d.mismatched(s, p.today, direction) {
		e.note(WeekdayMismatch)
	}
}

func (e *Expr) note(issue Issue) {
	if issue != 0 && !slices.Contains(e.Issues, issue) {
		e.Issues = append(e.Issues, issue)
	}
}
