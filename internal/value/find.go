// Package value finds the typed values in English and Chinese text: numbers, money, measures,
// times, paths and quoted literals, with their bounds and rates.
package value

import (
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/scan"
	"github.com/heed-project/heed/pkg/when"
)

// Units of a number that is not a count.
const (
	// UnitOrdinal marks a rank, as in "3rd floor". Literal is the thing ranked, if named.
	UnitOrdinal = "ordinal"
	// UnitYear marks a year on its own, as in "nothing older than 2015".
	UnitYear = "year"
	// UnitAge marks an age in years.
	UnitAge = "age"
)

// finder walks one text. Each rule looks at a bounded number of tokens, which keeps Find linear.
type finder struct {
	scan.Tokens
	text    string
	undated bool        // there is no now to resolve dates against
	times   []when.Expr // those not yet passed
	free    int         // the first token that no value has taken
	denied  bool        // the last bound was negated
	found   []contracts.Value
}

// amount is a value with its place among the tokens.
type amount struct {
	contracts.Value
	first, next int
	factor      float64 // from the number as said to the base unit
	scale       float64 // the multiplier said with it, as in "3k"
	inner       limit   // a bound between the number and its unit, as in "300+ words"
	doubtful    bool    // a number only if a bound or a range says so: "one", 一个
}

func (a *amount) isTime() bool {
	return a.Kind == contracts.ValueClock || a.Kind == contracts.ValueDate
}

// isBare reports a number with no unit.
func (a *amount) isBare() bool { return a.Kind == contracts.ValueNumber && a.Unit == "" }

// Find returns the values in a text, in order and not overlapping. A value's Text takes in the
// bound and the rate that stand next to it. Dates resolve against now, and have no Literal if it is zero.
func Find(text string, now time.Time) []contracts.Value {
	f := finder{text: text, undated: now.IsZero()}
	if f.undated {
		now = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	verbatim, masked := findVerbatim(text)
	f.Tokens, f.times = scan.Split(masked), when.Find(masked, now)
	for i := 0; i < len(f.Tokens); {
		for len(verbatim) > 0 && verbatim[0].Start <= f.Tokens[i].Start {
			f.found, verbatim = append(f.found, verbatim[0]), verbatim[1:]
		}
		i = f.read(i)
	}
	return f.found
}

// read takes the value at token i, if there is one, and returns where to go on.
func (f *finder) read(i int) int {
	for len(f.times) > 0 && f.times[0].Start < f.Tokens[i].Start {
		f.times = f.times[1:]
	}
	e, isTime := f.timeAt(i)
	if isTime && e.Kind != when.Duration && !f.countsTimes(i, e) {
		return f.readTime(i, e)
	}
	if !isTime && !f.opensAmount(i) || f.opensWithRate(i) {
		return i + 1
	}
	a, ok := f.amount(i)
	if !ok || a.first == i && f.inName(i) && a.Kind != contracts.ValueDuration {
		return max(i+1, a.next)
	}
	f.widen(&a)
	f.addRate(&a)
	f.addBound(&a)
	if a.doubtful && a.Bound == "" && (a.Per == "" || a.Unit != "time") {
		return i + 1
	}
	if a.Per == "" {
		f.addRate(&a)
	}
	f.inferFromClause(&a)
	f.shareUnit(a)
	f.keep(a)
	return a.next
}

func (f *finder) keep(a amount) {
	a.Start = f.Tokens[a.first].Start
	a.Text = f.text[a.Start:f.Tokens[a.next-1].End]
	f.found, f.free = append(f.found, a.Value), a.next
}

// inName reports whether token i continues a name or a version: utf8, gpt-4, 1.2.3, #12.
func (f *finder) inName(i int) bool {
	if f.Kind(i) != scan.Digits || !f.Touches(i) {
		return false
	}
	if f.Is(i-1, "-", ".", "/", ":") && f.Touches(i-1) {
		return f.Kind(i-2) == scan.Digits || f.Kind(i-2) == scan.Word && !f.Is(i-1, ":") && !prefixes.Ends(f.Tokens, i-1)
	}
	return f.Is(i-1, "_", "#") || f.Kind(i-1) == scan.Word && !prefixes.Ends(f.Tokens, i)
}

var clauseBreaks = scan.NewSet(`,|.|;|!|?|(|)|，|。|；|！|？|、|and|but|so|then|if|unless|because|while|as long as|just|但|而且|并且|然后|所以|只要`)

// clauseStart looks back from token i, no further than token limit.
func (f *finder) clauseStart(i, limit int) int {
	first := i
	for first > max(limit, 0) && !f.Is(first-1, "\n") && !clauseBreaks.Ends(f.Tokens, first) {
		first--
	}
	return first
}
