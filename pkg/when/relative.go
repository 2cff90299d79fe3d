package when

import (
	"strings"

	"github.com/heed-project/heed/internal/scan"
)

type namedDay struct {
	ahead day
	part  dayPart
}

var namedDays = scan.NewPhrases(map[string]namedDay{
	"today|tdy|rest of the day|the rest of the day|rest of today|the rest of today|eod|end of day|end of the day|the end of the day|close of business|今天|今日|今儿|本日": {},
	"this morning|今早|今晨":                {0, morning},
	"this afternoon":                    {0, afternoon},
	"tonight|tonite|this evening|今晚|今夜": {0, night},
	"tomorrow|tmrw|tmr|tmw|tomorow|tommorow|tommorrow|明天|明日|明儿": {ahead: 1},
	"明早|明晨": {1, morning},
	"明晚":    {1, night},
	"day after tomorrow|the day after tomorrow|后天": {ahead: 2},
	"大后天":              {ahead: 3},
	"yesterday|昨天|昨日":  {ahead: -1},
	"last night|昨晚|昨夜": {-1, night},
	"day before yesterday|the day before yesterday|前天": {ahead: -2},
	"大前天": {ahead: -3},
})

var weekdays = scan.NewPhrases(map[string]int{
	"monday|mon": monday, "tuesday|tue|tues": tuesday, "wednesday|wed|weds|wensday": wednesday,
	"thursday|thu|thur|thurs": thursday, "friday|fri": friday, "saturday|sat": saturday, "sunday|sun": sunday,
})

// shift is a word such as "next". A near shift takes the closest one, even within this week or year.
type shift struct {
	by   int
	near bool
}

var shifts = scan.NewPhrases(map[string]shift{
	"this|current|the current":                                          {},
	"next|following|the following":                                      {by: 1},
	"coming|upcoming|this coming|this upcoming|the coming|the upcoming": {1, true},
	"last|previous|the previous":                                        {by: -1},
	"past|this past":                                                    {-1, true},
})

func (p *parser) namedDay(i int) (date, bool) {
	named, next, ok := namedDays.At(p.Tokens, i)
	if !ok || p.splitsWord(i) || p.Is(i-1, "at") && p.Is(i, "the") && p.Is(i+1, "end") {
		return date{}, false
	}
	return date{fixed: (p.today + named.ahead).alone(), part: named.part, next: next}, true
}

// weekday reads "friday", "next friday", "周五" and "下周五".
func (p *parser) weekday(i int) (date, bool) {
	if p.Kind(i) == scan.Han {
		return p.hanWeekday(i)
	}
	moved, j, isShifted := shifts.At(p.Tokens, i)
	weekday, next, ok := weekdays.At(p.Tokens, j)
	if !ok || p.Is(j, "sat", "sun", "wed", "mon") && !p.meansWeekday(j) {
		return date{}, false
	}
	d := date{weekday: weekday, next: next}
	switch {
	case p.Is(next, "after") && p.Is(next+1, "next") && !isShifted:
		d.fixed, d.next = (p.today + 14).inWeek(weekday).alone(), next+2
	case moved.near:
		d.fixed = d.resolve(p.today+day(moved.by), moved.by)
	case moved.by != 0:
		d.fixed = (p.today + day(7*moved.by)).inWeek(weekday).alone()
	case isShifted:
		d.fixed = d.resolve(p.today, coming)
	}
	return d, true
}

// meansWeekday tells "on sat" and "sun 14th" from "sat down" and "the sun".
func (p *parser) meansWeekday(i int) bool {
	if p.Is(i-1, "the", "i", "we", "he", "she", "they", "you") || p.Is(i, "wed") && len(p.said(i)) > len("wed") {
		return false
	}
	j := p.Skip(i+1, ",", ".")
	if n, ok := p.Number(j); ok && p.Kind(j) == scan.Digits {
		return n.Ordinal || p.Is(n.Next, "am", "pm", ":", "/") || months.Starts(p.Tokens, n.Next)
	}
	if months.Starts(p.Tokens, j) && p.Kind(j+1) == scan.Digits {
		return true
	}
	if p.Is(i+1, "-", "to", "and", "/", "&", ",") && weekdays.Starts(p.Tokens, i+2) || weekdays.Ends(p.Tokens, i-1) {
		return true
	}
	cued := p.Is(i-1, "on", "by", "until", "till", "til", "next", "this", "last", "every", "before", "since")
	return cued && (p.closes(i+1) || dayParts.Starts(p.Tokens, i+1))
}

func (p *parser) said(i int) string { return p.text[p.Tokens[i].Start:p.Tokens[i].End] }

// shifted reads "next week", "the weekend", "the month after next" and "last summer".
func (p *parser) shifted(i int) (date, bool) {
	moved, j, ok := shifts.At(p.Tokens, i)
	if !ok {
		j = p.Skip(i, "the")
	}
	j = p.Skip(j, "calendar")
	next := j + 1
	switch {
	case ok && p.Is(i-1, "the") && p.Is(i, "last", "past", "next") && p.Is(next, "of"):
		return date{}, false
	case ok:
	case p.Is(next, "after") && p.Is(next+1, "next"):
		moved.by, next = 2, next+2
	case p.Is(next, "before") && p.Is(next+1, "last"):
		moved.by, next = -2, next+2
	case !p.Is(j, "weekend") || p.Is(j-1, "a", "long", "per", "one", "that") || j == i && !p.closes(next):
		return date{}, false
	}
	if p.Is(j, "weekend") && moved.near && moved.by > 0 {
		moved.by = 0
	}
	if s := p.unitAround(p.At(j), moved.by); !s.empty() {
		return date{fixed: s, next: next}, true
	}
	if month, isSeason := seasons[p.At(j)]; isSeason && ok {
		if p.southern() {
			month = (month+5)%12 + 1
		}
		season := date{yearly: func(year int) span { return monthsFrom(year, month, 3) }, next: next}
		return p.shiftAnnual(season, moved), true
	}
	return date{}, false
}

// seasons gives the first month of each, north of the equator.
var seasons = map[string]int{"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}

func (p *parser) southern() bool {
	for zone := range strings.FieldsSeq("Australia/ Pacific/Auckland America/Argentina/ America/Sao_Paulo America/Santiago Africa/Johannesburg") {
		if strings.HasPrefix(p.now.Location().String(), zone) {
			return true
		}
	}
	return false
}

// unitAround gives the week, month or year that is n from the present one.
func (p *parser) unitAround(unit string, n int) span {
	year, month, _ := p.today.date()
	switch unit {
	case "week", "wk":
		return (p.today + day(7*n)).week()
	case "weekend":
		return (p.today + day(7*n)).weekend()
	case "month":
		return monthsFrom(year, month+n, 1)
	case "quarter":
		return monthsFrom(year, month-(month-1)%3+3*n, 3)
	case "year", "yr":
		return monthsFrom(year+n, 1, 12)
	}
	return span{}
}

// shiftAnnual settles "next Easter" and "last May". Neither is the one that is under way.
func (p *parser) shiftAnnual(d date, moved shift) date {
	if d.settled() {
		return d
	}
	s := d.resolve(p.today, coming)
	switch {
	case moved.by > 0 && s.from <= p.today:
		s = d.resolve(s.until, coming)
	case moved.by < 0:
		s = d.resolve(s.from-1, latest)
	}
	d.fixed = s
	return d
}
