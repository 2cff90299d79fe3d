package scan

import (
	"math"
	"strings"
)

type numberWord struct {
	value   float64
	ordinal bool
}

var englishScales = map[string]float64{"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}

var numberWords = func() map[string]numberWord {
	words := map[string]numberWord{"fourty": {value: 40}}
	add := func(list string, value, step float64, ordinal bool) {
		for word := range strings.FieldsSeq(list) {
			words[word] = numberWord{value, ordinal}
			value += step
		}
	}
	add("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 0, 1, false)
	add("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10, false)
	add("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 1, 1, true)
	add("twentieth thirtieth fortieth fiftieth", 20, 10, true)
	return words
}()

var mayBeNumber = func() (f filter) {
	for word := range numberWords {
		f.add(hashOf(word))
	}
	return f
}()

// Small reads an English number under a hundred: "nine", "twenty-five", "thirty first".
func (t Tokens) Small(i int) (Number, bool) {
	if !mayBeNumber.admits(t, i) {
		return Number{}, false
	}
	word, ok := numberWords[t.At(i)]
	if !ok {
		return Number{}, false
	}
	n := Number{Value: word.value, Next: i + 1, Ordinal: word.ordinal}
	if word.value >= 20 && !word.ordinal {
		j := t.Skip(i+1, "-")
		// In "a thirty second clip" the second is a unit of time.
		isUnit := t.At(j) == "second" && (word.value > 20 || t.Is(i-1, "a"))
		if ones := numberWords[t.At(j)]; ones.value >= 1 && ones.value <= 9 && !isUnit {
			n = Number{Value: word.value + ones.value, Next: j + 1, Ordinal: ones.ordinal}
		}
	}
	return n, true
}

func (t Tokens) english(i int) (Number, bool) {
	if !mayBeNumber.admits(t, i) && !t.Is(i, "a", "half") {
		return Number{}, false
	}
	n, ok := t.englishGroup(i)
	if !ok || n.Ordinal {
		return n, ok
	}
	total := 0.0
	for last := math.Inf(1); ; {
		scale := t.scale(n.Next)
		if scale < 1e3 || scale >= last || t.Kind(n.Next) != Word {
			break
		}
		total, last = total+n.Value*scale, scale
		rest, ok := t.englishGroup(t.Skip(n.Next+1, "and"))
		if !ok || rest.Ordinal || t.scale(rest.Next) >= scale {
			return Number{Value: Round(total), Next: n.Next + 1, Scale: scale}, true
		}
		n = rest
	}
	n.Value += total
	return n, true
}

// englishGroup reads what can stand before "thousand".
func (t Tokens) englishGroup(i int) (Number, bool) {
	n, ok := t.Small(i)
	switch {
	case ok:
	case t.At(i) == "a" && englishScales[t.At(i+1)] > 0:
		n = Number{Value: 1, Next: i + 1}
	case t.At(i) == "half" && t.At(i+1) == "a" && englishScales[t.At(i+2)] > 0:
		n = Number{Value: 0.5, Next: i + 2}
	default:
		return n, false
	}
	if n.Ordinal {
		return n, true
	}
	switch t.At(n.Next) {
	case "dozen":
		n.Value, n.Next = n.Value*12, n.Next+1
	case "hundred":
		n.Value, n.Next, n.Scale = n.Value*100, n.Next+1, 100
		if rest, ok := t.Small(t.Skip(n.Next, "and")); ok && !rest.Ordinal && t.At(rest.Next) != "hundred" {
			n.Value, n.Next, n.Scale = n.Value+rest.Value, rest.Next, 0
		}
	case "point":
		if tenths, ok := t.Small(n.Next + 1); ok && tenths.Value < 10 && !tenths.Ordinal {
			n.Value, n.Next = Round(n.Value+tenths.Value/10), tenths.Next
		}
	case "and":
		if t.At(n.Next+1) == "a" && t.At(n.Next+2) == "half" {
			n.Value, n.Next = n.Value+0.5, n.Next+3
		}
	}
	return n, true
}
