package scan

import (
	"slices"
	"unicode/utf8"
)

// HanDigit reads token i as one Chinese digit.
func (t Tokens) HanDigit(i int) (int, bool) {
	if t.Kind(i) != Han {
		return 0, false
	}
	r, _ := utf8.DecodeRuneInString(t[i].Text)
	if r == '两' {
		return 2, true
	}
	digit := slices.Index(hanDigits, r)
	return max(digit, 0), digit >= 0
}

var hanDigits = []rune("零一二三四五六七八九")

func (t Tokens) hanScale(i int) float64 {
	switch t.At(i) {
	case "十":
		return 10
	case "百":
		return 100
	case "千":
		if !t.Among(i+1, "克米瓦卡") {
			return 1e3
		}
	case "万":
		return 1e4
	case "亿":
		return 1e8
	}
	return 0
}

// chinese reads one numeral. Two digits in a row, as in 三四天, are two numerals.
func (t Tokens) chinese(i int) (Number, bool) {
	if t.At(i) == "廿" {
		if ones, ok := t.HanDigit(i + 1); ok {
			return Number{Value: float64(20 + ones), Next: i + 2}, true
		}
		return Number{Value: 20, Next: i + 1}, true
	}
	digit, ok := t.HanDigit(i)
	n := Number{Value: float64(digit), Next: i + 1}
	if t.At(i) == "十" {
		n = Number{Value: 1, Next: i}
	} else if !ok {
		return Number{}, false
	}
	if scale := t.hanScale(n.Next); scale > 0 {
		n.Value, n.Scale, n.Next = n.Value*scale, scale, n.Next+1
		t.chineseRest(&n)
	}
	return n, true
}

// chineseRest reads on from a first digit and its scale.
func (t Tokens) chineseRest(n *Number) {
	closed, ceiling := 0.0, 1e9 // what 亿 and 万 have closed, and the last of them
	if n.Scale >= 1e4 {
		closed, ceiling, n.Value = n.Value, n.Scale, 0
	}
	for step := n.Scale; ; {
		if scale := t.hanScale(n.Next); scale >= 1e4 && scale < ceiling && n.Value > 0 {
			closed, ceiling, step = closed+n.Value*scale, scale, scale
			n.Value, n.Scale, n.Next = 0, scale, n.Next+1
			continue
		}
		j := t.Skip(n.Next, "零")
		digit, ok := t.HanDigit(j)
		if !ok && len(t.At(j)) == 1 && t.Touches(j) && step > 10 {
			digit, ok = t.Int(j)
		}
		if !ok || step == 1 {
			break
		}
		scale := t.hanScale(j + 1)
		switch {
		case scale > 0 && scale < min(step, 1e4):
			n.Value, n.Next, step = n.Value+float64(digit)*scale, j+2, scale
		case scale > 0 && scale < 1e4:
			n.Value += closed
			return
		case j > n.Next || scale > 0:
			n.Value, n.Next, step = n.Value+float64(digit), j+1, 1
		case step > 10 && digit == 1 && t.Among(j+1, "晚天夜人个位月年次份间张斤周小"):
			n.Value += closed // 三百一晚 is a rate
			return
		default: // 一万二 leaves out its last scale
			n.Value, n.Next, step = n.Value+float64(digit)*step/10, j+1, 1
		}
		n.Scale = 0
	}
	n.Value += closed
}
