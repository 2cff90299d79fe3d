package when

import "github.com/heed-project/heed/internal/scan"

// hours is a clock time or a range of them.
type hours struct {
	from, until clock
	isRange     bool
	first, next int
}

// hours reads a time or a range. A bare number counts only where the words before call for a time.
func (p *parser) hours(i int, called, between bool) (hours, bool) {
	from, ok := p.clock(i)
	if !ok {
		return hours{}, false
	}
	h := hours{from: from, first: i, next: from.next}
	if j := p.connector(from.next, between); j > from.next {
		until, ok := p.clock(j)
		// "from 9 to 5" runs backwards as numbers.
		bare := (called || p.Is(i-1, "from", "between") && until.hour < from.hour-2 && from.hour >= 7 && !p.aboutAmounts(i-1)) && p.closes(until.next)
		if ok && (until.sure || bare || from.sure && p.closes(until.next)) {
			h.until, h.isRange, h.next = until, true, until.next
			return h, true
		}
		if !from.sure && p.Kind(j) == scan.Digits {
			return h, false
		}
	}
	return h, from.sure || called && from.hour <= 12 && from.hour > 0 && (p.closes(from.next) || p.Kind(i) == scan.Han)
}

// settle gives the minutes of both ends. An end that does not say its half of the day takes the
// one that makes the range shortest.
func (p *parser) settle(h hours, part dayPart) (from, until int) {
	if h.from.open() && (!h.isRange || h.until.open()) {
		if h.from.part = part; part == 0 {
			h.from.part = p.hintedPart(h.first)
		}
	}
	from = h.from.minutes()
	if !h.isRange {
		return from, 0
	}
	const half = minutesPerDay / 2
	until = h.until.minutes()
	switch gap := (until - from + 2*minutesPerDay - 1) % half; {
	case h.until.open():
		until = from + gap + 1
	case h.from.open():
		from = (until - gap - 1 + minutesPerDay) % minutesPerDay
	}
	return from, (until+minutesPerDay-1)%minutesPerDay + 1
}

// partHints settle an hour from elsewhere in its clause.
var partHints = scan.NewPhrases(map[string]dayPart{
	"morning|mornings|breakfast|wake|alarm|sunrise|早|起床|上午":                                                 morning,
	"dinner|supper|table for|drinks|concert|tonight|evening|evenings|night|bed|bedtime|晚上|晚饭|晚餐|今晚|每晚|下班|睡": night,
})

func (p *parser) hintedPart(i int) dayPart {
	first, next := p.clause(i, 8)
	for j := first; j < next; j++ {
		if part, _, ok := partHints.At(p.Tokens, j); ok && !p.Is(j+1, "于") && !p.Is(j-1, "最") {
			return part
		}
	}
	return 0
}
