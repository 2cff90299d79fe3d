package when

import "github.com/heed-project/heed/internal/scan"

var countedFromNow = scan.NewPhrases(map[string]int{
	"later|hence|from now|后|之后|以后": coming,
	"ago|前|之前|以前":                  latest,
})

var countedFromDate = scan.NewPhrases(map[string]int{"from|after": coming, "before|prior to": latest})

// countedDate reads a day that is counted from another: "in two weeks", "三天后",
// "a week from Friday", "the day before Christmas".
func (p *parser) countedDate(i int) (date, bool) {
	j := p.Skip(i, "in")
	l, ok := p.length(j)
	if p.Is(i, "the") && p.Is(i+1, "day") {
		l, ok = length{days: 1, next: i + 2}, true
	}
	if !ok || l.rest != 0 {
		return date{}, false
	}
	count := func(from day, direction, next int) (date, bool) {
		return date{fixed: l.move(from, direction).alone(), counted: true, next: next}, true
	}
	if direction, next, ok := countedFromNow.At(p.Tokens, l.next); ok && !p.Is(next, "than") {
		return count(p.today, direction, next)
	}
	if direction, next, ok := countedFromDate.At(p.Tokens, l.next); ok && !p.Is(i-1, "for") {
		base, ok := p.weekday(next)
		if !ok {
			base, ok = p.plainDate(next)
		}
		if s := base.resolve(p.today, coming); ok && s.single() {
			return count(s.from, direction, base.next)
		}
	}
	if j > i {
		return count(p.today, coming, p.Skip(p.Skip(l.next, "'", "’"), "time"))
	}
	return date{}, false
}
