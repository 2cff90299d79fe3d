package when

import (
	"math"
	"time"

	"github.com/heed-project/heed/internal/scan"
)

const (
	oneDay   = 24 * time.Hour
	oneWeek  = 7 * oneDay
	oneMonth = 30 * oneDay
	oneYear  = 365 * oneDay
	longest  = 250 * oneYear // within time.Duration
)

var units = scan.NewPhrases(map[string]time.Duration{
	"ms|msec|millisecond|milliseconds|毫秒": time.Millisecond,
	"s|sec|secs|second|seconds|秒|秒钟":      time.Second,
	"m|min|mins|minute|minutes|分钟|分":      time.Minute,
	"刻钟":                                  15 * time.Minute,
	"h|hr|hrs|hour|hours|小时|钟头":           time.Hour,
	"d|day|days|天|日|工作日":                  oneDay,
	"wk|wks|week|weeks|周|星期|礼拜":           oneWeek,
	"fortnight|fortnights":                2 * oneWeek,
	"month|months|月":                      oneMonth,
	"yr|yrs|year|years|年":                 oneYear,
	"decade|decades":                      10 * oneYear,
})

// length is an amount of time. Months and days stay apart from the rest, to count on the calendar.
type length struct {
	total        time.Duration
	months, days int
	rest         time.Duration
	working      bool // the days are Monday to Friday
	next         int
}

func (l *length) add(count float64, unit time.Duration) {
	amount := time.Duration(math.Round(count * float64(unit)))
	l.total += amount
	switch months := count * float64(unit/oneYear*12+unit%oneYear/oneMonth); {
	case months > 0 && months == math.Trunc(months):
		l.months += int(months)
	case unit >= oneDay:
		l.days, l.rest = l.days+int(amount/oneDay), l.rest+amount%oneDay
	default:
		l.rest += amount
	}
}

// move counts the months and days from d, forward or back.
func (l length) move(d day, sign int) day {
	d = d.addMonths(sign * l.months)
	if !l.working {
		return d + day(sign*l.days)
	}
	weeks := (l.days - 1) / 5
	d += day(sign * weeks * 7)
	for left := l.days - weeks*5; left > 0; {
		if d += day(sign); d.weekday() <= friday {
			left--
		}
	}
	return d
}

func (l length) from(start time.Time, sign int) time.Time {
	year, month, dayOfMonth := l.move(dayOf(start.Date()), sign).date()
	hour, minute, second := start.Clock()
	if l.months != 0 || l.days != 0 {
		start = time.Date(year, time.Month(month), dayOfMonth, hour, minute, second, start.Nanosecond(), start.Location())
	}
	return start.Add(time.Duration(sign) * l.rest)
}

// length reads falling units: "2 hours and 15 minutes", "1h30m", "两个半小时".
func (p *parser) length(i int) (length, bool) {
	l := length{next: i}
	for last := time.Duration(math.MaxInt64); ; {
		j := l.next
		if j > i {
			j = p.Skip(j, "and", "零")
		}
		count, unit, next, ok := p.term(j, j > i)
		if !ok || unit >= last || float64(l.total)+count*float64(unit) > float64(longest) ||
			j > i && (p.Is(j, "a", "an") || last >= oneDay && unit < oneDay && j == l.next && p.Kind(j) != scan.Han && !p.Touches(j)) {
			return l, l.total > 0
		}
		l.add(count, unit)
		l.next, last = next, unit
		l.working = unit == oneDay && (p.Is(next-2, "business", "working") || p.Is(next-2, "作"))
		if minutes, ok := p.Int(next); ok && p.Is(next-1, "h") && p.Touches(next) && minutes < 60 && !units.Starts(p.Tokens, next+1) {
			l.add(float64(minutes), time.Minute)
			l.next++
		}
	}
}

var fractions = scan.NewPhrases(map[string]float64{
	"a|an": 1, "half a|half an|a half|half|半": 0.5, "quarter of an|a quarter of an": 0.25, "three quarters of an": 0.75,
	"a couple|a couple of|couple|couple of": 2,
})

// term reads one count and its unit.
func (p *parser) term(i int, follows bool) (count float64, unit time.Duration, next int, ok bool) {
	n, isNumber := p.Number(i)
	if fraction, next, ok := fractions.At(p.Tokens, i); ok && next > n.Next {
		n = scan.Number{Value: fraction, Next: next}
	} else if !isNumber || n.Ordinal {
		return 0, 0, 0, false
	}
	j := n.Next
	if !p.Is(j-1, "a", "an") {
		j = p.Skip(p.Skip(p.Skip(j, "-", "+", "个"), "多"), "more")
	}
	j = p.Skip(j, "full", "whole", "business", "working", "calendar")
	if p.Is(j, "半") && p.Is(j-1, "个") {
		n.Value, j = n.Value+0.5, j+1
	}
	if unit, next, ok = units.At(p.Tokens, j); !ok || !p.isUnit(i, j, n.Value, follows) {
		return 0, 0, 0, false
	}
	switch {
	case p.Is(next, "and") && p.Is(next+1, "a") && p.Is(next+2, "half"):
		n.Value, next = n.Value+0.5, next+3
	case p.Is(next, "半"):
		n.Value, next = n.Value+0.5, next+1
	}
	return n.Value, unit, next, !p.Is(p.Skip(next, "-"), "old", "olds", "级")
}

// isUnit rules out the other senses of the word at token j, whose count starts at token i.
func (p *parser) isUnit(i, j int, count float64, follows bool) bool {
	switch p.At(j) {
	case "m":
		return follows && p.Touches(j)
	case "分":
		return follows || p.Is(j+1, "钟") || p.Kind(j+1) != 0 && p.Is(p.numberEnd(j+1), "秒")
	case "s":
		return p.Kind(i) == scan.Digits && (p.Touches(j) || p.closes(j+1)) && count < 1000 && !p.Is(i-1, "the", "my", "his", "her", "their", "our", "early", "mid", "late", "iphone")
	case "d":
		return p.Touches(j) && count > 4
	case "second":
		return !p.Is(i, "a") || p.Is(i-1, "than", "under", "over", "within") && p.closes(j+1)
	case "月":
		return p.Among(j-1, "个半多两")
	case "日":
		return p.Among(j+1, "游内")
	case "周":
		return !p.Is(j+1, "岁", "年", "末")
	case "年":
		return !p.Is(j+1, "代")
	}
	return true
}

func (p *parser) numberEnd(i int) int {
	n, _ := p.Number(i)
	return max(n.Next, i)
}
