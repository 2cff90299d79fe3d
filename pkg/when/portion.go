package when

import "github.com/heed-project/heed/internal/scan"

// edge is a part of a week, a month or a year.
type edge uint8

const (
	firstDay edge = iota
	lastDay
	early
	middle
	late
	rest
)

var edges = scan.NewPhrases(map[string]edge{
	"start of|beginning of": firstDay, "end of|end": lastDay, "early|early in": early, "mid|mid-|middle of": middle,
	"late|late in": late, "rest of|remainder of|later": rest,
})

// portion reads a part of a longer period: "the end of May", "the last Friday of the month", "Q3".
func (p *parser) portion(i int) (date, bool) {
	j := p.Skip(i, "the")
	if part, next, ok := edges.At(p.Tokens, j); ok {
		whole, ok := p.period(next)
		return p.narrow(whole, func(s span) span { return p.edgeOf(s, part) }), ok
	}
	if p.Is(j, "week") && p.Is(j+1, "of") {
		d, ok := p.wholeDate(j + 2)
		if s := d.resolve(p.today, coming); ok && s.single() {
			return date{fixed: s.from.week(), next: d.next}, true
		}
	}
	if n, ok := p.Int(j + 1); ok && (p.Is(j, "week") || p.Is(j, "q") && p.Touches(j+1)) {
		return p.numbered(j, n)
	}
	n, ok := p.Number(j)
	if p.Is(j, "last", "final") {
		n, ok = scan.Number{Value: -1, Ordinal: true, Next: j + 1}, true
	}
	if !ok || !n.Ordinal || p.Kind(j) == scan.Han || !p.Is(n.Next+1, "of", "in") {
		return date{}, false
	}
	whole, ok := p.period(n.Next + 2)
	pick := func(s span) span { return nth(s, int(n.Value), p.At(n.Next)) }
	if weekday, _, isWeekday := weekdays.At(p.Tokens, n.Next); isWeekday {
		pick = func(s span) span { return s.nthWeekday(int(n.Value), weekday) }
	}
	d := p.narrow(whole, pick)
	return d, ok && !d.resolve(p.today, coming).empty()
}

// numbered reads "week 31", which is in this year unless another is named, and "Q3".
func (p *parser) numbered(i, n int) (date, bool) {
	d := date{year: p.today.year(), next: i + 2}
	hasYear := p.withYear(&d)
	if p.Is(i, "week") {
		d.fixed = nth(d.inYear(d.year), n, "week")
		return d, !d.fixed.empty() && (hasYear || p.closes(d.next) && !p.Is(i-1, "a", "per", "each"))
	}
	d.yearly = func(year int) span { return nth(monthsFrom(year, 1, 12), n, "quarter") }
	if !hasYear {
		d.year = 0
	}
	return d, n >= 1 && n <= 4 && (hasYear || dateCues.Ends(p.Tokens, i))
}

// period reads something longer than a day. Here "the month" is this month.
func (p *parser) period(i int) (date, bool) {
	d, ok := p.wholeDate(i)
	if ok {
		return d, !d.resolve(p.today, coming).single()
	}
	if month, next, ok := months.At(p.Tokens, i); ok && p.Is(i-1, "of", "in") {
		return date{month: month, next: next}, true
	}
	if year, next, ok := p.year(i); ok && p.closes(next) {
		return date{year: year, next: next}, true
	}
	if n, ok := p.Int(i + 1); ok && p.Is(i, "q") {
		return p.numbered(i, n)
	}
	j := p.Skip(i, "the")
	s := p.unitAround(p.At(j), 0)
	return date{fixed: s, next: j + 1}, !s.empty()
}

// narrow picks days out of a date, and leaves its year open if it was.
func (p *parser) narrow(whole date, pick func(span) span) date {
	if whole.lacksYear() {
		return date{yearly: func(year int) span { return pick(whole.inYear(year)) }, next: whole.next}
	}
	s := pick(whole.resolve(p.today, coming))
	return date{yearly: func(int) span { return s }, fixed: s, next: whole.next}
}

func (p *parser) edgeOf(s span, part edge) span {
	third := (s.until - s.from + 1) / 3
	lower, upper := s.from+third, s.from+2*third
	if s.until-s.from >= 365 {
		lower, upper = s.from.addMonths(4), s.from.addMonths(8)
	} else if s.until-s.from >= 28 && s.until-s.from <= 31 {
		lower, upper = s.from+10, s.from+20
	}
	switch part {
	case firstDay:
		return s.from.alone()
	case lastDay:
		return (s.until - 1).alone()
	case early:
		return span{s.from, lower}
	case middle:
		return span{lower, upper}
	case late:
		return span{upper, s.until}
	}
	return span{max(s.from, p.today), s.until}
}

var monthsIn = map[string]int{"month": 1, "quarter": 3, "half": 6}

// nth counts units within s; -1 is the last. As in ISO 8601, a week belongs where its Thursday is.
func nth(s span, n int, unit string) span {
	switch unit {
	case "week":
		if anchor := s.nthWeekday(n, thursday); !anchor.empty() {
			return anchor.from.week()
		}
	case "weekend":
		if anchor := s.nthWeekday(n, saturday); !anchor.empty() {
			return anchor.from.weekend()
		}
	case "day":
		if n < 0 {
			return (s.until - 1).alone()
		}
		if d := s.from + day(n-1); n > 0 && d < s.until {
			return d.alone()
		}
	case "month", "quarter", "half":
		size := monthsIn[unit]
		from := s.from.addMonths((n - 1) * size)
		if n < 0 {
			from = s.until.addMonths(-size)
		}
		if until := from.addMonths(size); from >= s.from && until <= s.until {
			return span{from, until}
		}
	}
	return span{}
}
