package when

import (
	"math/bits"
	"time"

	"github.com/heed-project/heed/internal/scan"
)

// daySet has bit n set for weekday n.
type daySet uint8

const (
	workdays    daySet = 1<<monday | 1<<tuesday | 1<<wednesday | 1<<thursday | 1<<friday
	weekendDays daySet = 1<<saturday | 1<<sunday
)

// daySets recur without an "every".
var daySets = scan.NewPhrases(map[string]daySet{
	"weekday|weekdays|week days|workdays|work days|working days|business days|weeknight|weeknights|during the week|工作日": workdays,
	"school nights": 1<<sunday | workdays&^(1<<friday),
	"weekends|双休日":  weekendDays,
	"mondays":       1 << monday, "tuesdays": 1 << tuesday, "wednesdays": 1 << wednesday, "thursdays": 1 << thursday,
	"fridays": 1 << friday, "saturdays": 1 << saturday, "sundays": 1 << sunday,
})

var periodic = scan.NewPhrases(map[string]time.Duration{
	"hourly": time.Hour, "daily|nightly|everyday|天天|每晚": oneDay, "weekly": oneWeek, "fortnightly|biweekly": 2 * oneWeek,
	"monthly": oneMonth, "quarterly": 3 * oneMonth, "yearly|annually": oneYear,
})

var everyWords = scan.NewPhrases(map[string]time.Duration{"every|each|每|每个|每逢|每隔|逢": 1, "every other|every second|隔": 2})

// habitWords make "on Friday" every Friday.
var habitWords = scan.NewSet("always|never|usually|normally|一般|通常|从不|从来|总是|一律|平时")

func (p *parser) recurrence(i int) (Expr, int, bool) {
	e := Expr{Kind: Recurrence}
	j := p.Skip(i, "on", "at")
	times, k, isEvery := everyWords.At(p.Tokens, j)
	days, next, recurs := p.dayList(k, isEvery)
	part := dayPart(0)
	switch {
	case days != 0 && (isEvery || recurs || p.habitual(j, days, next)):
		e.Length, e.Weekdays = oneWeek*max(times, 1), days.list()
	case j > i:
		return e, 0, false
	case isEvery && !periodic.Starts(p.Tokens, i):
		if e.Length, next, part = p.interval(k); e.Length == 0 || e.Length > longest/times {
			return e, 0, false
		}
		e.Length *= times
	default:
		if e.Length, next = p.frequency(i); e.Length == 0 {
			return e, 0, false
		}
		if p.Is(next-1, "晚", "nightly") {
			part = night
		}
	}
	if said, end, ok := dayParts.At(p.Tokens, next); ok && !p.startsClock(next) {
		part, next = said, end
	}
	j = p.Skip(next, "at", "from", "between", "的")
	if h, ok := p.hours(j, j > next, p.Is(next, "between")); ok && !trailers.Starts(p.Tokens, h.next) && (h.isRange || !p.Is(next, "from")) {
		p.setClock(&e, h, part)
		next = h.next
	}
	return e, next, true
}

// interval reads what follows "every".
func (p *parser) interval(i int) (period time.Duration, next int, part dayPart) {
	if l, ok := p.length(i); ok {
		return l.total, l.next, 0
	}
	if part, next, ok := dayParts.At(p.Tokens, i); ok {
		return oneDay, next, part
	}
	period, next, _ = units.At(p.Tokens, p.Skip(i, "single"))
	if len(p.At(i)) == 1 || p.Is(i, "分") && !p.Is(i+1, "钟") || p.Is(i, "second") && !p.closes(next) {
		return 0, i, 0
	}
	if p.Kind(i) == scan.Han && period >= oneMonth { // 每月5号
		if d, ok := p.hanDate(p.Skip(next, "的")); ok && !d.settled() {
			next = d.next
		}
	}
	return period, next, 0
}

// frequency reads "daily" and "twice a week".
func (p *parser) frequency(i int) (time.Duration, int) {
	if period, next, ok := periodic.At(p.Tokens, i); ok && (!p.Is(i, "everyday") || p.closes(next)) {
		return period, next
	}
	times, j := 1.0, i+1
	if n, ok := p.Number(i); ok && p.Is(n.Next, "times") && n.Value >= 1 {
		times, j = n.Value, n.Next+1
	} else if p.Is(i, "twice") {
		times = 2
	} else if !p.Is(i, "once") {
		return 0, i
	}
	if unit, next, ok := units.At(p.Tokens, j+1); ok && p.Is(j, "a", "an", "per") {
		return time.Duration(float64(unit) / times), next
	}
	return 0, i
}

// dayList reads "Mondays and Thursdays", "mon-fri" and 周一三五. recurs reports that the words
// themselves say that the days come round.
func (p *parser) dayList(i int, isEvery bool) (days daySet, next int, recurs bool) {
	next = i
	for last, count := 0, 0; count < 7; count++ {
		j, isRange := next, false
		if count > 0 {
			j = p.connector(next, false)
			if isRange = j > next; !isRange {
				j = p.Skip(p.Skip(next, ",", "/", "、"), "and", "or", "&", "和", "及", "或")
			}
		}
		if set, end, ok := daySets.At(p.Tokens, j); ok && p.Kind(j-1) != scan.Digits && !p.Is(j-1, "个") || ok && isEvery {
			if first := set.only(); isRange && last > 0 && first > 0 {
				set = dayRun(last, first)
			}
			days, next, last, recurs = days|set, end, set.only(), true
			continue
		}
		if p.Is(j, "weekend") || p.Is(j, "周") && p.Is(j+1, "末") {
			days, next, last = days|weekendDays, p.Skip(j+1, "末"), 0
			continue
		}
		weekday, end := p.listedWeekday(j, count > 0 && p.Kind(next-1) == scan.Han)
		if weekday == 0 {
			break
		}
		if isRange && last > 0 {
			days |= dayRun(last, weekday)
			recurs = recurs || days == workdays && !p.Is(i-1, "from", "从") && !p.datedAfter(end)
		}
		recurs = recurs || count == 2 && j == next && p.Kind(j) == scan.Han // 周一三五
		days, next, last = days|1<<weekday, end, weekday
	}
	return days, next, recurs
}

func (p *parser) datedAfter(i int) bool {
	_, ok := p.plainDate(p.Skip(i, "of"))
	return ok
}

// listedWeekday reads a bare weekday. Later in a Chinese list its number is enough.
func (p *parser) listedWeekday(i int, short bool) (weekday, next int) {
	if d, ok := p.weekday(i); ok && d.onlyWeekday() {
		return d.weekday, d.next
	}
	if weekday, ok := p.hanWeekdayName(i); ok && short && p.Kind(i) == scan.Han && !p.Among(i+1, "点个位人十百千小") {
		return weekday, i + 1
	}
	return 0, i
}

// habitual reports whether bare days are said of a habit. A ban on 周末 is one.
func (p *parser) habitual(i int, days daySet, end int) bool {
	if p.Is(i-1, "this", "next", "last", "by", "until", "till", "before", "the") || p.datedAfter(p.Skip(end, ",")) {
		return false
	}
	if p.Is(end, "mornings", "afternoons", "evenings", "nights") {
		return true
	}
	first, next := p.clause(i, 8)
	for j := first; j < next; j++ {
		if habitWords.Starts(p.Tokens, j) && !p.Is(j+1, "mind") || days == weekendDays && j >= end && j <= end+1 && p.Among(j, "别不都") {
			return true
		}
	}
	return false
}

func dayRun(first, last int) daySet {
	days := daySet(1) << first
	for first != last {
		first = first%7 + 1
		days |= 1 << first
	}
	return days
}

// only gives the weekday of a set of one, or 0.
func (s daySet) only() int {
	if bits.OnesCount8(uint8(s)) != 1 {
		return 0
	}
	return bits.TrailingZeros8(uint8(s))
}

func (s daySet) list() []time.Weekday {
	var days []time.Weekday
	for weekday := monday; weekday <= sunday; weekday++ {
		if s&(1<<weekday) != 0 {
			days = append(days, time.Weekday(weekday%7))
		}
	}
	return days
}
