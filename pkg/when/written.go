package when

import "github.com/heed-project/heed/internal/scan"

var months = scan.NewPhrases(map[string]int{
	"january|jan": 1, "february|feb|febuary": 2, "march|mar": 3, "april|apr": 4, "may": 5, "june|jun": 6, "july|jul": 7,
	"august|aug": 8, "september|sep|sept": 9, "october|oct": 10, "november|nov": 11, "december|dec": 12,
})

var yearWords = scan.NewSet("year|the year|the year of|calendar year|the calendar year|cy")

// dateCues are the words after which something that may be a date is one.
var dateCues = scan.NewSet(`in|on|by|until|till|til|since|before|after|from|during|through|thru|between|starting|due|
	early|late|mid|mid-|end of|start of|beginning of|middle of|rest of|month of|week of|as of|later than|earlier than`)

// writtenDate reads a date that names its month, or a day or a year alone.
func (p *parser) writtenDate(i int) (date, bool) {
	moved, j, isShifted := shifts.At(p.Tokens, i)
	d, ok := p.monthFirst(j, isShifted)
	if !ok {
		d, ok = p.dayFirst(j)
	}
	if !isShifted {
		if ok {
			return d, true
		}
		return p.yearFirst(i)
	}
	if !ok || d.month == 0 {
		return date{}, false
	}
	if moved.by == 0 && d.day == 0 && d.year == 0 && p.today-dayOf(p.today.year(), d.month, 1) < 120 {
		d.year = p.today.year() // "this September" may have just gone by
	}
	return p.shiftAnnual(d, moved), true
}

func (p *parser) monthFirst(i int, isShifted bool) (date, bool) {
	month, next, ok := months.At(p.Tokens, i)
	if !ok {
		return date{}, false
	}
	d := date{month: month, next: next}
	isVerb, cued := p.Is(i, "may", "march", "mar"), dateCues.Ends(p.Tokens, i)
	if isVerb && p.Is(i-1, "i", "we", "you", "they", "he", "she") {
		return date{}, false
	}
	if p.withYear(&d) {
		if day, _, ok := p.dayOfMonth(d.next + 1); ok && p.Joins(d.next, "-", "/") && p.Joins(d.next-2, "-", "/") {
			d.day, d.next = day.day, day.next
		}
		return d, true
	}
	j := p.Skip(p.afterMonth(i), "-", "/", ",")
	if day, ordinal, ok := p.dayOfMonth(j); ok && !p.startsClock(j) {
		inFigures := p.Kind(p.Skip(j, "the")) == scan.Digits
		d.day, d.next = day.day, day.next
		if p.withYear(&d) || p.closes(d.next) && (ordinal || !p.Is(j-1, ",")) || inFigures && (ordinal || (cued || !isVerb) && !p.Is(j-1, ",")) {
			return d, true
		}
	}
	d = date{month: month, next: next}
	switch {
	case isVerb && !p.Is(i-1, "in", "until", "during", "since"):
		return d, (cued || isShifted) && p.closes(next) && !p.Is(next, "or", "not", "only", "as", "no", "now") || p.inMonthRange(i)
	case len(p.At(i)) <= 4 && !p.Is(i, "july") || p.Is(i, "april", "august"): // also names of people
		return d, cued || isShifted || p.inMonthRange(i)
	}
	return d, true
}

func (p *parser) inMonthRange(i int) bool {
	return months.Starts(p.Tokens, p.connector(i+1, false)) || p.connector(i-1, true) == i && months.Ends(p.Tokens, i-1)
}

// afterMonth steps over the month at token i and the stop of its abbreviation.
func (p *parser) afterMonth(i int) int {
	if len(p.At(i)) <= 4 && !p.Is(i, "may", "june", "july") {
		return p.Skip(i+1, ".")
	}
	return i + 1
}

func (p *parser) dayFirst(i int) (date, bool) {
	d, ordinal, ok := p.dayOfMonth(i)
	if !ok {
		return date{}, false
	}
	j := p.Skip(p.Skip(d.next, "day"), "of", "-", "/")
	if month, next, ok := months.At(p.Tokens, j); ok {
		d.month, d.next = month, next
		sure := !p.Is(j, "may", "march", "mar") || p.Is(j-1, "of") || p.closes(next) && !p.Is(next, "not", "or", "only")
		return d, p.withYear(&d) || sure || dateCues.Ends(p.Tokens, i)
	}
	if month, ok := p.shifted(p.Skip(j, "in")); ok && (ordinal || j > d.next || p.Is(j, "in") && p.Joins(i-1, "-")) && p.Is(month.next-1, "month") {
		year, number, _ := month.fixed.from.date()
		return date{year: year, month: number, day: d.day, next: month.next}, true
	}
	if !ordinal || !p.Is(i, "the") && (p.Kind(i) != scan.Digits || !dateCues.Ends(p.Tokens, i) || p.Is(i-1, "in")) {
		return date{}, false
	}
	if p.Is(d.next, "of") && p.Is(d.next+1, "the") && p.Is(d.next+2, "month") {
		d.next += 3
		return d, true
	}
	// "the second" is mostly the second of some things.
	isRank := p.Kind(i+1) == scan.Word && d.day <= 3 && !weekdays.Ends(p.Tokens, i) && !p.Is(i-1, "on", "by", "until", "till")
	return d, p.closes(d.next) && !isRank && !weekdays.Starts(p.Tokens, d.next)
}

// dayOfMonth reads "5", "5th", "the fifth" and "twenty nine".
func (p *parser) dayOfMonth(i int) (d date, ordinal, ok bool) {
	i = p.Skip(i, "the")
	n, ok := p.Small(i)
	if figures, isInt := p.Int(i); isInt && len(p.At(i)) <= 2 {
		n, ok = scan.Number{Value: float64(figures), Next: i + 1}, true
		if p.Touches(i+1) && p.Is(i+1, "st", "nd", "rd", "th") {
			n.Ordinal, n.Next = true, i+2
		}
	}
	return date{day: int(n.Value), next: n.Next}, n.Ordinal, ok && n.Value >= 1 && n.Value <= 31
}

func (p *parser) yearFirst(i int) (date, bool) {
	j := yearWords.Skip(p.Tokens, i)
	year, next, ok := p.year(j)
	if !ok {
		return date{}, false
	}
	d := date{year: year, next: next}
	if month, next, ok := months.At(p.Tokens, p.Skip(next, "-", "/")); ok && (p.closes(next) || p.Kind(p.Skip(next, "/")) == scan.Digits) {
		d.month, d.next = month, next
		if day, _, ok := p.dayOfMonth(p.Skip(next, "-", "/")); ok {
			d.day, d.next = day.day, day.next
		}
		return d, true
	}
	// 2000 is more often an amount than a year.
	cued := p.Is(i-1, "in", "since", "during", "until", "till", "before", "after", "through") ||
		dateCues.Ends(p.Tokens, i) && year > 2000 && year < 2050 && !p.Is(i-1, "on")
	return d, j > i || cued && p.closes(next)
}

// year reads "2026", "nineteen eighty six" and "two thousand and five".
func (p *parser) year(i int) (year, next int, ok bool) {
	n, ok := p.Number(i)
	if !ok || n.Ordinal || p.Kind(i) == scan.Han {
		return 0, i, false
	}
	year, next = int(n.Value), n.Next
	if p.Kind(i) == scan.Digits {
		year, _ = p.Int(i)
		next = i + 1
	} else if rest, ok := p.Small(next); ok && (year == 19 || year == 20) && rest.Value >= 10 && !rest.Ordinal {
		year, next = year*100+int(rest.Value), rest.Next
	}
	return year, next, year >= 1900 && year < 2100
}

// withYear reads the year after a date: ", 2026", "of next year", "'26".
func (p *parser) withYear(d *date) bool {
	i := d.next
	if months.Ends(p.Tokens, i) {
		i = p.afterMonth(i - 1)
	}
	j := p.Skip(i, ",", "of", "in", "-", "/")
	if year, next, ok := p.year(j); ok {
		if word := p.At(next); p.Is(j-1, ",") && !p.closes(next) && (word[len(word)-1] == 's' || year%100 == 0) {
			return false // ", 2000 words"
		}
		d.year, d.next = year, next
		return true
	}
	if moved, next, ok := shifts.At(p.Tokens, j); ok && p.Is(next, "year") {
		d.year, d.next = p.today.year()+moved.by, next+1
		return true
	}
	j = p.Skip(j, "'", "’")
	short, ok := p.Int(j)
	dashed := d.day > 0 && p.Joins(j-1, "-", "/") && p.Joins(j-3, "-", "/") && months.Ends(p.Tokens, j-1)
	if ok && len(p.At(j)) == 2 && (p.Is(j-1, "'", "’") && p.Touches(j) || p.Is(j-1, "of") && p.closes(j+1) || dashed) {
		d.year, d.next = p.fullYear(short), j+1
		return true
	}
	return false
}

// fullYear puts a two-digit year at most twenty years ahead.
func (p *parser) fullYear(short int) int {
	limit := max(p.today.year(), 2000) + 20
	return limit - (limit-short)%100
}
