package value

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/scan"
)

// limit is what a phrase such as "more than" says.
type limit struct {
	bound  contracts.Bound
	strict bool
	firm   bool // a "not" in the clause is about something else: "don't forget, 5 at most"
	timely bool // only of a time or a year
}

const (
	ceiling = contracts.BoundMax
	floor   = contracts.BoundMin
	around  = contracts.BoundAround
)

var prefixes = scan.NewPhrases(map[string]limit{
	`under|below|less than|fewer than|lower than|shorter than|smaller than|cheaper than|lighter than|slower than|younger than|newer than|
		closer than|narrower than|worse than|less expensive than|<|低于|少于|小于|短于|不到|不足|不满`: {bound: ceiling, strict: true},
	`over|above|more than|greater than|higher than|longer than|bigger than|larger than|heavier than|faster than|older than|further than|
		farther than|wider than|taller than|deeper than|better than|more expensive than|pricier than|exceed|exceeds|exceeding|beyond|past|
		in excess of|>|超过|超出|高于|多于|大于|长于|超`: {bound: floor, strict: true},
	`at most|at the most|up to|upto|max|max.|maximum|within|<=|≤|less than or equal to|at or below|at or under|keep it to|keep to|
		最多|至多|顶多|最高|最长|最大|上限|小于等于`: {bound: ceiling, firm: true},
	`at least|atleast|at the least|min|min.|minimum|upwards of|>=|≥|greater than or equal to|at or above|
		至少|最少|最低|最短|起码|下限|大于等于`: {bound: floor, firm: true},
	"about|around|roughly|approximately|approx|approx.|circa|close to|nearly|almost|~|≈|大约|大概|约|差不多|将近": {bound: around, firm: true},

	"before|earlier than|sooner than|prior to|ahead of|早于": {bound: ceiling, strict: true, timely: true},
	"until|till|til|untill|up until|through|thru|直到":       {bound: ceiling, timely: true},
	"by|due|due on|on or before|最晚|最迟|截止|截止到|截至":           {bound: ceiling, firm: true, timely: true},
	"after|later than|晚于|迟于":                               {bound: floor, strict: true, timely: true},
	"from|since|starting|on or after|从":                    {bound: floor, timely: true},
	"最早":                                                   {bound: floor, firm: true, timely: true},
})

var suffixes = scan.NewPhrases(map[string]limit{
	"or less|or fewer|or under|or below|or lower|or shorter|or cheaper|or smaller|or younger|and under|and below|以下|及以下|或以下": {bound: ceiling},
	`or more|or over|or above|or higher|or longer|or better|or greater|or bigger|or older|or newer|and up|and above|and over|
		以上|及以上|或以上|往上`: {bound: floor},
	"max|maximum|tops|at most|at the most|limit|cap|budget|is the limit|is my limit|is the max|is my max|以内|之内|内|封顶": {bound: ceiling, firm: true},
	"+|plus|minimum|at least|at minimum|起步|打底": {bound: floor, firm: true},
	"多|余|出头": {bound: floor, strict: true, firm: true},
	"ish|-ish|or so|give or take|左右|上下|前后|来": {bound: around, firm: true},

	"or earlier|or before|or sooner|之前|以前|前|为止": {bound: ceiling, timely: true},
	"at the latest|latest":               {bound: ceiling, firm: true, timely: true},
	"or later|or after|onwards|onward|起": {bound: floor, timely: true},
	"之后|以后|后":                            {bound: floor, strict: true, timely: true},
	"at the earliest|earliest":           {bound: floor, firm: true, timely: true},
})

// heads name a bound from further off: "cap the whole thing at 500", "最多只能花三百".
var heads = scan.NewPhrases(map[string]contracts.Bound{
	"max|maximum|limit|limited|cap|capped|ceiling|restrict|restricted|budget|deadline|latest|最多|顶多|上限|预算|最晚|最迟": ceiling,
	"minimum|at least|earliest|至少|最少|起码|下限|最早":                                                                  floor,
})

// addBound reads the bound before or after an amount and works any negation into it.
func (f *finder) addBound(a *amount) {
	if a.Bound == contracts.BoundRange {
		return
	}
	first, next := a.first, a.next
	l := a.inner
	if l.bound == "" {
		l = f.limitBefore(a)
	}
	if l.bound == "" || l.bound == around {
		if after := f.limitAfter(a); after.bound != "" {
			l = after
		}
	}
	if l.bound == "" {
		a.Bound = f.distantBound(a)
		return
	}
	// An older year is a smaller number, and an older person a larger one.
	byAge := f.Is(first-2, "older", "newer") || f.Is(next+1, "older")
	if byAge && (a.Kind == contracts.ValueDate || isYear(a.Number) && a.Kind == contracts.ValueNumber) {
		l.bound = opposite(l.bound)
	}
	if !l.firm && f.negated(a) {
		// Not "5 or more" is under 5, but not "more than 5" is 5 at most.
		l.bound, l.strict = opposite(l.bound), f.Is(next, "or") && a.next > next || a.inner.bound != ""
	}
	a.Bound, a.Strict = l.bound, l.strict
}

func opposite(bound contracts.Bound) contracts.Bound {
	if bound == ceiling {
		return floor
	}
	return ceiling
}

func (a *amount) fits(l limit) bool {
	return !l.timely || a.isTime() || a.Unit == UnitYear
}

// limitBefore also takes the phrase into the amount.
func (f *finder) limitBefore(a *amount) limit {
	var found limit
	for j := a.first; j > f.free && j > a.first-3; {
		l, first, ok := prefixes.Before(f.Tokens, j)
		if ok && first >= f.free && a.fits(l) && !f.isPreposition(first, a) {
			if found, a.first, j = l, first, first; l.bound != around {
				break
			}
			continue // "no more than about 5"
		}
		if !f.Is(j-1, "of", ":", "the", "a", "了") {
			break
		}
		j--
	}
	if found.bound != "" && a.first > f.free && f.Is(a.first-1, "no", "not", "不") {
		a.first--
	}
	return found
}

// isPreposition reports an "over", an "about" or a ">" that bounds nothing.
func (f *finder) isPreposition(i int, a *amount) bool {
	switch f.At(i) {
	case "over", "about", "under":
		return a.Kind == contracts.ValueDate || f.Is(i+1, "the")
	case ">":
		return i == 0 || f.Is(i-1, "\n", "-", "=")
	case "约":
		return f.Among(i-1, "预节纽合")
	}
	return false
}

func (f *finder) limitAfter(a *amount) limit {
	l, next, ok := suffixes.At(f.Tokens, a.next)
	if !ok || !a.fits(l) || f.Is(a.next, "来", "多", "余") && f.Kind(next) == scan.Han {
		return limit{}
	}
	// In "2 rooms max 300" the bound is the next number's.
	_, isNumber := f.Number(currencySigns.Skip(f.Tokens, f.Skip(next, "of")))
	leadsNext := isNumber && (f.Is(a.next, "+", "plus") || prefixes.Starts(f.Tokens, a.next))
	adds := f.Is(a.next, "plus") && f.Is(next, "tax", "a", "the") || f.Is(a.next, "+") && !f.Touches(a.next)
	if leadsNext || adds {
		return limit{}
	}
	a.next = next
	return l
}

func (f *finder) distantBound(a *amount) contracts.Bound {
	if a.doubtful || a.Unit == UnitOrdinal || f.Kind(a.first-1) != scan.Han && !f.Is(a.first-1, "to", "at", "is", "be", "of", ":", "=", "now", "budget", "limit", "cap") {
		return ""
	}
	for j, first := a.first-1, f.clauseStart(a.first, max(f.free, a.first-7)); j >= first; j-- {
		bound, _, ok := heads.At(f.Tokens, j)
		isPrice := a.Kind == contracts.ValueMoney || a.isBare()
		switch {
		case !ok, f.Is(j, "budget", "预") && !isPrice, f.Is(j, "deadline", "latest", "earliest") && !a.isTime():
		case f.Is(j, "budget", "预") && (f.Is(j-1, "minimum", "min", "低")):
			return floor
		default:
			return bound
		}
	}
	return ""
}
