package when

import (
	"github.com/heed-project/heed/internal/scan"
)

// side is how the words around a date limit time.
type side uint8

const (
	during side = iota
	at
	between
	through // up to its end
	before  // up to its start
	onward  // from its start
	since   // from its start, which is past
	after   // from its end
)

var leads = scan.NewPhrases(map[string]side{
	"on|in|during|over":       during,
	"at|@|at around|at about": at,
	"between":                 between,
	`until|till|til|untill|through|thru|by|up to|up until|until after|till after|no later than|not later than|on or before|due|due by|due on|
		直到|截至|截止|截止到|最晚|最迟|不晚于|不迟于`: through,
	"before|prior to|earlier than|ahead of|早于": before,
	`from|starting|starting on|starting from|starting in|starting at|beginning|beginning on|beginning in|as of|as from|effective|on or after|
		no earlier than|not earlier than|not before|not until|从|自|最早|不早于`: onward,
	"since|自从":               since,
	"after|later than|晚于|迟于": after,
})

// A Chinese deadline, 周五之前, takes in its last day.
var trailers = scan.NewPhrases(map[string]side{
	"at the latest|or earlier|or before|or sooner|之前|以前|前|为止|截止":      through,
	"onwards|onward|or later|or after|at the earliest|起|开始|以来|及以后|往后": onward,
	"之后|以后|后": after,
})

var notTrailers = scan.NewSet("前往|前台|前面|前端|后面|后端|后台|起床|起飞|起来")

var connectors = scan.NewSet("-|--|~|to|through|thru|till|til|until|up to|到|至|一直到")

// connector steps over the word between the ends of a range.
func (p *parser) connector(i int, between bool) int {
	if between && p.Is(i, "and", "&") {
		return i + 1
	}
	return connectors.Skip(p.Tokens, i)
}

// moment is a date, a clock time or both.
type moment struct {
	date
	hours             hours
	hasDate, hasClock bool
}

// notHours come shortly before an "at 5" or a "by 5" that is an amount.
var notHours = scan.NewSet(`cap|capped|caps|limit|limited|rated|priced|valued|look|looking|fixed|max|keep|wrap|top|out at|age|multiply|
	divide|divided|multiplied|increase|decrease|reduce|raise|lower|cut|up by|down by|off|indent|one by|grow|retry|bump|count|score|change|changed|dropped|went|scale|step|page|line|sort|index`)

func (p *parser) callsForHour(i int, lead side) bool {
	if lead == during || lead == between || p.Is(i, "from", "up", "through", "thru", "ahead", "effective") {
		return false
	}
	return !p.Is(i, "at", "by") || !p.aboutAmounts(i)
}

func (p *parser) aboutAmounts(i int) bool {
	for j := i - 3; j < i; j++ {
		if notHours.Starts(p.Tokens, j) {
			return true
		}
	}
	return false
}

func (p *parser) moment(i int, called, isBetween bool) (moment, bool) {
	var m moment
	if m.date, m.hasDate = p.date(i); m.hasDate {
		j := p.Skip(p.Skip(m.next, ",", "的"), "at", "@", "from", "between", "t")
		called = p.Is(j-1, "at", "@", "from", "between")
		if m.hours, m.hasClock = p.hours(p.Skip(j, "around", "about"), called, p.Is(j-1, "between")); m.hasClock {
			m.next = m.hours.next
			if p.Is(j-1, "t") {
				m.next = p.Skip(m.next, "z")
			}
		} else if part, next, ok := dayParts.At(p.Tokens, m.next); ok {
			m.part, m.next = part, next
		}
		return m, true
	}
	if m.hours, m.hasClock = p.hours(i, called, isBetween); !m.hasClock {
		return m, false
	}
	if p.Kind(m.hours.next) != scan.Han {
		m.date, m.hasDate = p.date(p.Skip(m.hours.next, "on"))
	}
	if !m.hasDate {
		m.date = date{next: m.hours.next}
	}
	return m, true
}

// dated reads a date, a clock time or a range, with the words that make it a start or an end.
func (p *parser) dated(i int) (Expr, int, bool) {
	lead, j, isLed := leads.At(p.Tokens, i)
	if p.Is(i, "in") { // "in two weeks"
		if d, ok := p.date(i); ok && d.counted {
			j = i
		}
	}
	if p.Is(i, "到") { // only in 到周五为止, since 改到周五 moves something
		if m, ok := p.moment(i+1, false, false); ok && p.Is(m.next, "为") && p.Is(m.next+1, "止") {
			j = i + 1
		}
	}
	m, ok := p.moment(j, isLed && p.callsForHour(i, lead), lead == between)
	if e, next, ok := p.dateRange(j, m, ok, lead == between); ok {
		return e, next, true
	}
	if !ok && (lead == onward || lead == through) {
		m, ok = p.present(j)
		ok = ok && (p.Is(m.next, "on") || trailers.Starts(p.Tokens, m.next) || !p.Is(i, "from", "by"))
	}
	if !ok || lead == between && !m.hours.isRange {
		return Expr{}, 0, false
	}
	next := m.next
	if trailer, end, ok := trailers.At(p.Tokens, next); ok && !notTrailers.Starts(p.Tokens, next) && p.trails(trailer, next, m) {
		lead, next = trailer, end
	} else if lead == onward && p.Is(next, "on") && p.closes(next+1) && !p.Is(next+1, "the", "my", "our") {
		next++
	}
	if m.hasDate && lead == during {
		next = withinWords.Skip(p.Tokens, next) // 本周内
	}
	e, ok := p.limit(m, lead)
	return e, next, ok
}

// trails tells the 开始 of 下周开始 from that of 九点开始, which says when something starts.
func (p *parser) trails(trailer side, i int, m moment) bool {
	if trailer == onward && p.Kind(i) == scan.Han {
		return m.hasDate
	}
	return !p.Is(i, "or") || p.closes(i+2) && !p.Is(i+2, "the", "today", "tomorrow") && !weekdays.Starts(p.Tokens, i+2)
}

var presentWords = scan.NewSet("now|right now|current date|the current date|date|the present|present|现在|今|目前")

func (p *parser) present(i int) (moment, bool) {
	next := presentWords.Skip(p.Tokens, i)
	isPresent := next > i && (!p.Is(i, "date", "present") || p.Is(i-1, "to") && !p.Is(i-2, "up"))
	return moment{date: date{fixed: p.today.alone(), next: next}, hasDate: true}, isPresent
}
