package value

import (
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/scan"
	"github.com/heed-project/heed/pkg/when"
)

// amountOpeners are what, other than a numeral, can start an amount.
var amountOpeners = scan.NewSet(currencySigns.List() + "|" + countWords.List() + "|-|a single|百分之")

func (f *finder) opensAmount(i int) bool {
	_, isNumber := f.Number(i)
	return isNumber || amountOpeners.Starts(f.Tokens, i)
}

// amount reads a number with its unit, or a duration. Where it finds something that only looks
// like a number, it reports false and next says how far that runs.
func (f *finder) amount(i int) (amount, bool) {
	if e, ok := f.timeAt(i); ok && e.Kind == when.Duration {
		return f.duration(i, e), true
	}
	currency, j, isMoney := currencySigns.At(f.Tokens, i)
	isPercent := f.Is(i, "百") && f.Is(i+1, "分") && f.Is(i+2, "之")
	if isPercent {
		j = i + 3
	}
	n, ok := f.numeral(j)
	if !ok {
		return f.wordedCount(i)
	}
	a := amount{Value: contracts.Value{Kind: contracts.ValueNumber, Number: n.Value}, first: i, next: n.Next, factor: 1, scale: n.Scale}
	switch {
	case isPercent:
		a.Kind, a.Unit = contracts.ValueMeasure, "percent"
	case isMoney:
		f.priced(&a, currency)
	case n.Ordinal:
		return a, f.ranked(&a)
	case f.isLabel(i, n):
		return a, false
	default:
		hasUnit := f.addUnit(&a)
		return a, f.isNumber(&a, hasUnit)
	}
	return a, true
}

// numeral adds signs, fractions and Chinese decimals to what scan reads.
func (f *finder) numeral(i int) (scan.Number, bool) {
	signed := f.Is(i, "-") && f.Kind(i+1) == scan.Digits && f.Touches(i+1)
	if signed && i > 0 && !f.Touches(i) && f.Kind(i-1) == scan.Word {
		n, ok := f.Number(i + 1)
		n.Value = -n.Value
		return n, ok
	}
	n, ok := f.Number(i)
	if !ok || n.Ordinal {
		return n, ok
	}
	if tenths, isDigit := f.HanDigit(n.Next + 1); isDigit && f.Is(n.Next, "点") && f.Kind(i) == scan.Han && n.Value != 1 {
		n.Value, n.Next = scan.Round(n.Value+float64(tenths)/10), n.Next+2
	}
	below, whole := f.Int(n.Next + 1)
	isRating := below == 5 || below == 10
	if whole && f.Joins(n.Next, "/") && n.Value < float64(below) && below <= 16 && !isRating {
		n.Value, n.Next = n.Value/float64(below), n.Next+2
	}
	return n, true
}

// isLabel reports a number that names and does not count: a list marker, a version, a phone number, 24/7.
func (f *finder) isLabel(i int, n scan.Number) bool {
	if f.Kind(i) != scan.Digits {
		return false
	}
	if f.Kind(n.Next+1) == scan.Digits {
		switch {
		case f.Joins(n.Next, ".", ":"):
			return true
		case f.Joins(n.Next, "/"):
			return !f.Is(n.Next+1, "5", "10", "100") // a rating
		case f.Joins(n.Next, "-"):
			return f.Joins(n.Next+2, "-") && f.Kind(n.Next+3) == scan.Digits || f.At(i)[0] == '0' && len(f.At(i)) > 1
		}
	}
	startsLine := i == 0 || f.Is(i-1, "\n", "#", "*")
	textFollows := f.Kind(n.Next+1) != 0 && !f.Is(n.Next+1, "\n")
	marksList := startsLine && n.Value < 100 && f.Is(n.Next, ".", ")", "、") && textFollows
	return marksList || f.Is(n.Next, "_")
}

// isNumber rules out "the blue one", 三明治, 十分 and "3d".
func (f *finder) isNumber(a *amount, hasUnit bool) bool {
	i := a.first
	switch f.Kind(i) {
	case scan.Word:
		if f.Is(i, "one") && a.Number == a.factor {
			a.doubtful = !hasUnit
			return !f.isPronoun(i)
		}
	case scan.Han:
		if idioms.Starts(f.Tokens, i) || f.Among(i-1, "统唯万同之") {
			return false
		}
		if f.Is(i, "一") && a.Number == a.factor {
			a.doubtful = a.Kind == contracts.ValueNumber && !f.Among(i-1, "只就仅") && a.Unit != "person" && a.Unit != "sentence"
			return hasUnit || f.Among(i+1, "到至两二")
		}
		a.doubtful = !hasUnit && a.Number <= 10
	default:
		return hasUnit || !f.Touches(a.next) || f.Kind(a.next) != scan.Word || f.Is(a.next, "ish", "max", "min", "pp")
	}
	return true
}

// isPronoun reports the "one" of "the blue one", "one of them", "one fits" and "one-off".
func (f *finder) isPronoun(i int) bool {
	if f.Joins(i+1, "-") {
		return f.Is(i+2, "off", "way", "time", "on", "to", "liner", "size", "stop")
	}
	next := f.At(i + 1)
	described := f.Is(i-2, "the", "this", "that") && f.Kind(i-1) == scan.Word && !f.common(i-1)
	return f.Is(i-1, "the", "this", "that", "which", "no", "any", "each", "every", "a", "another") || f.Is(i+1, "of", "another") ||
		!nouns.Starts(f.Tokens, i+1) && (described || strings.HasSuffix(next, "ed") || singular(next) != next)
}

var idioms = scan.NewSet("十分|十足|十字|一块儿|一块去|一块吃|一次性|一段时间|一行人|一度|一一|三角|四处|二维|七七八八|三三两两|五星红旗|一句话说")

var countWords = scan.NewPhrases(map[string]float64{"once": 1, "twice": 2})

// wordedCount reads "twice" and "a single sentence".
func (f *finder) wordedCount(i int) (amount, bool) {
	if f.Kind(i) != scan.Word {
		return amount{}, false
	}
	a := amount{Value: contracts.Value{Kind: contracts.ValueNumber, Number: 1}, first: i, factor: 1}
	if times, next, ok := countWords.At(f.Tokens, i); ok {
		a.Number, a.Unit, a.next = times, "time", next
		a.doubtful = times == 1 && !f.Is(i-1, "only", "just", "exactly") && !f.Is(next, "per") && (!f.Is(next, "a") || !rateNouns.Starts(f.Tokens, next+1))
		return a, true
	}
	if f.Is(i, "a") && f.Is(i+1, "single") {
		if noun, next, ok := nouns.At(f.Tokens, i+2); ok {
			a.Unit, a.next = noun, next
			return a, true
		}
	}
	return amount{}, false
}

// ranked completes an ordinal. In words it needs a known noun, since "first" is mostly an adverb.
func (f *finder) ranked(a *amount) bool {
	noun, next, ok := nouns.At(f.Tokens, f.Skip(a.next, "-"))
	if ok {
		a.Literal, a.next = noun, next
	}
	a.Unit = UnitOrdinal
	return f.Kind(a.first) != scan.Word || ok && noun != "time" && noun != "person"
}

func (f *finder) priced(a *amount, currency string) {
	a.Kind, a.Unit = contracts.ValueMoney, currency
	if currency == "EUR" && f.Joins(a.next-2, ".") && len(f.At(a.next-1)) == 3 && a.Number >= 1 { // €1.200
		a.Number = scan.Round(a.Number * 1000)
	}
	if f.Is(a.next, "m") && f.Touches(a.next) {
		a.Number, a.scale, a.next = scan.Round(a.Number*1e6), 1e6, a.next+1
	}
	if named, next, ok := currencies.At(f.Tokens, a.next); ok { // "$40 CAD"
		a.Unit, a.next = named, next
	} else if f.Is(a.first, "¥") && f.nearHan(a.first) {
		a.Unit = "CNY"
	}
}

func (f *finder) nearHan(i int) bool {
	for j := i - 10; j < i+10; j++ {
		if f.Kind(j) == scan.Han {
			return true
		}
	}
	return false
}
