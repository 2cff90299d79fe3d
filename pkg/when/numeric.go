package when

import "github.com/heed-project/heed/internal/scan"

// numericDate reads a date all in figures: 2026-05-04, 5/4/26, 4.5.2026, 20260504, 2026-05, 5/4.
func (p *parser) numericDate(i int) (date, bool) {
	first, ok := p.Int(i)
	if !ok || p.Is(i-1, "version", "v", "release", "build") {
		return date{}, false
	}
	if len(p.At(i)) == len("20060102") {
		d := date{year: first / 1e4, month: first / 100 % 100, day: first % 100, next: i + 1}
		return d, d.year >= 1990 && d.year < 2050 && d.plausible() && p.closes(i+1)
	}
	mark := p.At(i + 1)
	second, ok := p.Int(i + 2)
	if !ok || !p.Joins(i+1, "-", "/", ".") {
		return date{}, false
	}
	if third, ok := p.Int(i + 4); ok && p.Joins(i+3, mark) {
		return p.threeFigures(i, first, second, third)
	}
	if mark == "." {
		return date{}, false
	}
	isYear := func(j int) bool { _, _, ok := p.year(j); return ok }
	d := date{month: first, day: second, next: i + 3}
	switch {
	case isYear(i):
		return date{year: first, month: second, next: d.next}, second >= 1 && second <= 12 && p.closes(d.next)
	case isYear(i + 2):
		return date{year: second, month: first, next: d.next}, first >= 1 && first <= 12 && second != 2000 && p.closes(d.next)
	case first > 12:
		d.month, d.day = second, first
	}
	return d, mark == "/" && d.plausible() && !p.isFraction(i, d)
}

func (p *parser) threeFigures(i, first, second, third int) (date, bool) {
	d := date{year: third, month: first, day: second, next: i + 5}
	mark := p.At(i + 1)
	switch {
	case len(p.At(i)) == 4:
		d.year, d.month, d.day = first, second, third
	case len(p.At(i+4)) == 2 && (mark == "/" || mark == "-" && dateCues.Ends(p.Tokens, i)):
		d.year = p.fullYear(third)
		fallthrough
	default:
		if first > 12 || mark == "." {
			d.month, d.day = second, first
		}
	}
	return d, d.year >= 1900 && d.year < 2200 && d.plausible() && (mark == "-" || !p.Joins(d.next, mark))
}

// isFraction tells "1/2 cup", "rated 4/5" and "24/7" from "on 4/5".
func (p *parser) isFraction(i int, d date) bool {
	switch {
	case p.At(i) == "24" && p.At(i+2) == "7":
		return true
	case p.At(i)[0] == '0' || p.At(i + 2)[0] == '0', weekdays.Ends(p.Tokens, p.backOver(i, ",")), p.Is(i-1, "on", "until", "till", "due"):
		return false
	case p.Is(i-1, "-", "to", "and") && p.Is(i-3, "/") && p.Kind(i-2) == scan.Digits:
		return !p.closes(d.next)
	}
	return !p.closes(d.next) || d.day <= 12 && !dateCues.Ends(p.Tokens, i)
}

func (p *parser) backOver(i int, mark string) int {
	if p.Is(i-1, mark) {
		return i - 1
	}
	return i
}

func (d date) plausible() bool { return d.month >= 1 && d.month <= 12 && d.day >= 1 && d.day <= 31 }
