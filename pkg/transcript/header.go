package transcript

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// DateOrder is the order of day, month and year in the dates of a WhatsApp chat.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
	YearFirst  DateOrder = "ymd"
)

const (
	space     = `[ \t\x{a0}\x{202f}]`
	dateField = `(?:\p{Nd}{1,4}(?:st|nd|rd|th)?|(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})`
	dateGap   = `(?:[-/.,年月년월]|` + space + `){1,3}`
	datePart  = `(?P<date>` + dateField + dateGap + dateField + dateGap + `\p{Nd}{1,4})[.日일]?`
	// A word before the time may name the part of the day, or just mean "at".
	timePart = `(?P<before>[\pL.]{1,6})?` + space + `?(?P<time>\p{Nd}{1,2}[:.]\p{Nd}{2}(?:[:.]\p{Nd}{2})?)` +
		space + `?(?P<after>(?i:[ap]\.?` + space + `?m\.?|vorm\.|nachm\.))?`
	headerStart = `^[\x{200e}\x{200f}]*` + space + `*\[?`
	headerEnd   = `(?:\]` + space + `*(?:- )?|` + space + `*[-–]` + space + `|: )`
)

var (
	dateFirst = pattern(headerStart + datePart + `[,،]?` + space + `*` + timePart + headerEnd)
	// timeFirst is how messages are copied out of WhatsApp's web page.
	timeFirst = pattern(headerStart + timePart + `,` + space + `*` + datePart + headerEnd)
	dateWord  = pattern(`\p{Nd}+|[A-Za-z]{3,}`)
)

// header is the start of a WhatsApp message.
type header struct{ date, clock, period, rest string }

func cutHeader(line string) (header, bool) {
	expression := dateFirst()
	found := expression.FindStringSubmatch(line)
	if found == nil {
		expression = timeFirst()
		if found = expression.FindStringSubmatch(line); found == nil {
			return header{}, false
		}
	}
	part := func(name string) string { return found[expression.SubexpIndex(name)] }
	period := strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(part("after"), ".", "")), ""))
	if period == "" {
		period = strings.ToLower(strings.ReplaceAll(part("before"), ".", ""))
	}
	return header{date: part("date"), clock: part("time"), period: period, rest: line[len(found[0]):]}, true
}

// number reads the digits of any script.
func number(digits string) (n int) {
	for _, r := range digits {
		zero := r
		for unicode.IsDigit(zero-1) && r-zero < 9 {
			zero--
		}
		n = 10*n + int(r-zero)
	}
	return n
}

// read returns the time on the wall, or false if the date does not exist in that order.
// A year of four digits in front, or a month's name, settles the order by itself.
func (h header) read(order DateOrder) (time.Time, bool) {
	words := dateWord().FindAllString(h.date, -1)
	if len(words) != 3 {
		return time.Time{}, false
	}
	var fields [3]int
	for i, word := range words {
		if !unicode.IsLetter([]rune(word)[0]) {
			fields[i] = number(word)
		} else if month, err := time.Parse("Jan", word[:3]); err == nil {
			fields[i], order = int(month.Month()), []DateOrder{MonthFirst, DayFirst, DayFirst}[i]
		}
	}
	day, month, year := fields[0], fields[1], fields[2]
	if order == YearFirst || day > 999 || strings.ContainsAny(h.date, "年년") {
		day, year = year, day
	} else if order == MonthFirst {
		day, month = month, day
	}
	if year < 100 {
		year += 2000
	}
	var clock [3]int
	for i, digits := range strings.FieldsFunc(h.clock, unicode.IsPunct) {
		clock[i] = number(digits)
	}
	hour := h.hour(clock[0])
	at := time.Date(year, time.Month(month), day, hour, clock[1], clock[2], 0, time.UTC)
	return at, at.Day() == day && int(at.Month()) == month && at.Minute() == clock[1] && year >= 1970 && year < 2200
}

func (h header) hour(hour int) int {
	switch {
	case hour > 12:
		return hour
	case slices.Contains([]string{"pm", "nachm", "下午", "傍晚", "午後", "오후"}, h.period), h.period == "中午" && hour < 11:
		return hour%12 + 12
	case h.period == "晚上" && hour < 12:
		return hour + 12
	case slices.Contains([]string{"am", "vorm", "凌晨", "晚上", "午前", "오전", "上午"}, h.period):
		return hour % 12
	}
	return hour
}

// candidate is what speaks against one order of the dates.
type candidate struct {
	order DateOrder
	// impossible names the first date that does not exist in it.
	impossible string
	// backwards counts the steps back in time that are too long to be a change of zone.
	backwards int
	last      time.Time
}

// dateSurvey works out the order of a chat's dates from all of them.
type dateSurvey struct {
	candidates []*candidate
	// twofold names the first date that is another day with the month first than with the day first.
	twofold string
}

func newDateSurvey(given DateOrder) *dateSurvey {
	if given != "" {
		return &dateSurvey{candidates: []*candidate{{order: given}}}
	}
	return &dateSurvey{candidates: []*candidate{{order: DayFirst}, {order: MonthFirst}, {order: YearFirst}}}
}

func (o *dateSurvey) note(line int, h header) {
	where := "line " + strconv.Itoa(line) + " has " + strconv.Quote(h.date+" "+h.clock)
	for _, c := range o.candidates {
		at, exists := h.read(c.order)
		if !exists && c.impossible == "" {
			c.impossible = where
		}
		if c.last.Sub(at) > 24*time.Hour {
			c.backwards++
		}
		c.last = at
	}
	if len(o.candidates) > 1 && o.twofold == "" && !o.candidates[0].last.Equal(o.candidates[1].last) {
		o.twofold = where
	}
}

// choose takes the order in which every date exists and time runs forward. A short year in front is rare,
// so it is taken only where the others fail.
func (o *dateSurvey) choose() (DateOrder, error) {
	possible := slices.DeleteFunc(slices.Clone(o.candidates), func(c *candidate) bool { return c.impossible != "" })
	if len(possible) == 0 {
		first := o.candidates[0]
		return "", fmt.Errorf("no order of day and month fits every date: %s, which does not exist as %s", first.impossible, first.order)
	}
	slices.SortStableFunc(possible, func(a, b *candidate) int { return a.backwards - b.backwards })
	tied := len(possible) > 1 && possible[1].order == MonthFirst && possible[0].backwards == possible[1].backwards
	if tied && o.twofold != "" {
		return "", fmt.Errorf("%s, and no date in the chat tells the day from the month; give the date order, dmy or mdy", o.twofold)
	}
	return possible[0].order, nil
}
