package scan

import "strconv"

// Number is a numeral read from tokens.
type Number struct {
	Value   float64
	Next    int     // the index after it
	Ordinal bool    // "3rd", "third", "第三"
	Scale   float64 // the multiplier that it ends with, as in "3k" and "3万", or 0
}

// maxDigits keeps every number exact in a float64. Longer runs are identifiers.
const maxDigits = 15

// Number reads the numeral at token i, in digits or in words: "1,200.50", "1.5k", "3万", "22nd",
// "two hundred and five", "一万二".
func (t Tokens) Number(i int) (Number, bool) {
	switch t.Kind(i) {
	case Digits:
		return t.figures(i)
	case Word:
		return t.english(i)
	case Han:
		if t.At(i) != "第" {
			return t.chinese(i)
		}
		if t.At(i+1) != "第" && t.Kind(i+1) != Word {
			n, ok := t.Number(i + 1)
			n.Ordinal = true
			return n, ok
		}
	}
	return Number{}, false
}

// Int reads token i as one run of at most nine digits.
func (t Tokens) Int(i int) (int, bool) {
	if t.Kind(i) != Digits || len(t[i].Text) > 9 {
		return 0, false
	}
	n, err := strconv.Atoi(t[i].Text)
	return n, err == nil
}

func (t Tokens) figures(i int) (Number, bool) {
	digits, next := t[i].Text, i+1
	for len(t[i].Text) <= 3 && len(digits) <= maxDigits && t.Joins(next, ",") && t.Kind(next+1) == Digits && len(t.At(next+1)) == 3 {
		digits, next = digits+t.At(next+1), next+2
	}
	if len(digits) > maxDigits {
		return Number{}, false
	}
	if t.Joins(next, ".") && t.Kind(next+1) == Digits {
		digits, next = digits+"."+t.At(next+1), next+2
	} else if t.Touches(next) && t.Is(next, "st", "nd", "rd", "th") {
		value, err := strconv.ParseFloat(digits, 64)
		return Number{Value: value, Next: next + 1, Ordinal: true}, err == nil
	}
	value, err := strconv.ParseFloat(digits, 64)
	n := Number{Value: value, Next: next}
	if scale := t.scale(next); scale > 0 {
		n.Value, n.Scale, n.Next = Round(value*scale), scale, next+1
		if t.Kind(next) == Han {
			t.chineseRest(&n)
		}
	}
	return n, err == nil
}

// scale reads the multiplier that follows figures.
func (t Tokens) scale(i int) float64 {
	switch {
	case t.Is(i, "k") && t.Touches(i), t.Is(i, "grand"):
		return 1e3
	case t.Is(i, "mil", "mn"):
		return 1e6
	case t.Is(i, "bn"):
		return 1e9
	case t.Kind(i) == Han:
		return t.hanScale(i)
	}
	return englishScales[t.At(i)]
}

// Round removes the error that multiplying a decimal fraction leaves in the last digits.
func Round(x float64) float64 {
	if x == float64(int64(x)) {
		return x
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 13, 64), 64) // FormatFloat's output always parses
	return rounded
}
