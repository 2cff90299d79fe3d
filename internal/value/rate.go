package value

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/scan"
)

// rateNouns are what an "a" or a 一 can make a rate of.
var rateNouns = scan.NewPhrases(map[string]string{
	"person|head|guest|pax|人|个人|位": "person", "night|nt|晚|夜|晚上": "night", "day|天|日": "day", "week|wk|周|星期": "week",
	"month|mo|月|个月": "month", "year|yr|annum|年": "year", "hour|hr|h|小时": "hour", "minute|min|分钟": "minute",
	"second|sec|s|秒": "second", "meal|餐|顿": "meal", "piece|item|件|个|份": "item", "ticket|张": "ticket", "room|间": "room",
	"line|行": "line", "paragraph|段": "paragraph", "sentence|句": "sentence", "page|页": "page", "time|次": "time",
})

var ratesAfter = scan.NewPhrases(map[string]string{
	"each|apiece|pp|人均": "person", "nightly": "night", "daily": "day", "weekly": "week", "monthly|pcm": "month",
	"yearly|annually": "year", "total|in total|in all|all in|all-in|altogether|overall|combined|all told": "total",
})

var ratesBefore = scan.NewPhrases(map[string]string{
	"人均": "person", "nightly|一晚": "night", "daily|日均": "day", "weekly": "week", "monthly|月租|月薪": "month", "annual|yearly|年薪": "year",
	"total|overall|altogether|总共|一共|总计|合计|总价|总预算|总额|总费用|加起来": "total",
})

// addRate reads what the amount is for, after it or earlier in its clause.
func (f *finder) addRate(a *amount) {
	if a.Unit == UnitOrdinal {
		return
	}
	if per, next := f.rateAfter(a); next > a.next {
		a.Per, a.next = per, next
		if f.Is(next, "per") { // "per person per night" keeps the first
			_, a.next = f.rateAfter(a)
		}
		return
	}
	for j := a.next + 2; f.Is(a.next, "of") && j <= a.next+3 && !f.common(j-1); j++ { // "2 hours of driving a day"
		if per, _, ok := rateNouns.At(f.Tokens, j+1); ok && f.Is(j, "a", "per", "each") {
			a.Per = per
		}
	}
	for j, first := a.first-1, f.clauseStart(a.first, max(f.free, a.first-10)); j >= first && a.Per == ""; j-- {
		if per, next, ok := ratesBefore.At(f.Tokens, j); ok && next <= a.first {
			a.Per = per
		} else if f.Is(j, "per", "each", "every", "每") || f.opensWithRate(j) {
			a.Per, _ = f.rateNoun(j + 1)
		}
	}
}

func (f *finder) rateAfter(a *amount) (per string, next int) {
	i := a.next
	switch f.At(i) {
	case "per", "/", "each", "every", "每":
		if per, next := f.rateNoun(i + 1); per != "" && (f.Is(i, "per") || rateNouns.Starts(f.Tokens, i+1)) && !f.opensNext(i, next) {
			return per, next
		}
	case "a", "an", "一":
		if per, next, ok := rateNouns.At(f.Tokens, i+1); ok {
			return per, next
		}
	}
	per, next, _ = ratesAfter.At(f.Tokens, i)
	if f.Is(i, "each") && a.Kind != contracts.ValueMoney && (a.Kind != contracts.ValueNumber || a.Unit != "") {
		per = "item"
	}
	if f.opensNext(i, next) {
		return "", i
	}
	return per, next
}

// opensWithRate reports the 一天 of 一天不超过两杯.
func (f *finder) opensWithRate(i int) bool {
	if !f.Is(i, "一") {
		return false
	}
	_, next, ok := rateNouns.At(f.Tokens, i+1)
	return ok && f.opensNext(i, next)
}

// opensNext reports whether a Chinese rate belongs to the number after it, as in 两个人每晚三百.
func (f *finder) opensNext(i, next int) bool {
	_, isNumber := f.Number(next)
	if f.Kind(i) != scan.Han {
		return false
	}
	negatedBound := f.Among(next, "不别") && (prefixes.Starts(f.Tokens, next+1) || prefixes.Starts(f.Tokens, next+2))
	return isNumber || negatedBound || f.Among(next, "最只预消") || prefixes.Starts(f.Tokens, next)
}

func (f *finder) rateNoun(i int) (noun string, next int) {
	if noun, next, ok := nouns.At(f.Tokens, i); ok && !rateNouns.Starts(f.Tokens, i) {
		return noun, next
	}
	if noun, next, ok := rateNouns.At(f.Tokens, i); ok {
		return noun, next
	}
	if !f.common(i) {
		return singular(f.At(i)), i + 1
	}
	return "", i
}
