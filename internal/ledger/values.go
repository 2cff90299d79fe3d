package ledger

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// Agreement is how the typed values of two items stand to each other.
type Agreement uint8

// The agreements.
const (
	Incomparable  Agreement = iota // no value of one has a counterpart in the other
	Equal                          // every counterpart is equal
	Changed                        // a counterpart differs
	Bracketing                     // a floor and a ceiling that leave room
	Contradictory                  // a floor above a ceiling
)

// Agree compares the values of two items.
func Agree(a, b []contracts.Value) Agreement {
	result := Incomparable
	for _, x := range a {
		if slices.ContainsFunc(b, func(y contracts.Value) bool { return agree(x, y) == Equal }) {
			result = max(result, Equal)
			continue
		}
		for _, y := range b {
			if !slices.ContainsFunc(a, func(other contracts.Value) bool { return agree(other, y) == Equal }) {
				result = max(result, agree(x, y))
			}
		}
	}
	return result
}

func agree(x, y contracts.Value) Agreement {
	if !Counterparts(x, y) {
		return Incomparable
	}
	if x.Bound == contracts.BoundMax && y.Bound == contracts.BoundMin {
		x, y = y, x
	}
	switch opposite := x.Bound == contracts.BoundMin && y.Bound == contracts.BoundMax; {
	case opposite && (x.Number > y.Number || x.Literal > y.Literal):
		return Contradictory
	case opposite:
		return Bracketing
	case x.Number == y.Number && x.Upper == y.Upper && x.Literal == y.Literal:
		return Equal
	}
	return Changed
}

// Counterparts reports whether two values could measure one thing. A bare number may stand for any quantity.
func Counterparts(x, y contracts.Value) bool {
	if x.Kind == y.Kind {
		return x.Unit == y.Unit || x.Unit == "" || y.Unit == ""
	}
	return bareNumber(x) && quantity(y) || bareNumber(y) && quantity(x)
}

func bareNumber(v contracts.Value) bool { return v.Kind == contracts.ValueNumber && v.Unit == "" }

func quantity(v contracts.Value) bool {
	return v.Kind == contracts.ValueMoney || v.Kind == contracts.ValueMeasure || v.Kind == contracts.ValueDuration
}

// inheritValues gives a new value the unit, rate and bound that the old one had and it leaves unsaid.
func inheritValues(values, old []contracts.Value) []contracts.Value {
	values = slices.Clone(values)
	for i := range values {
		v := &values[i]
		j := slices.IndexFunc(old, func(o contracts.Value) bool { return Counterparts(*v, o) })
		if j < 0 {
			continue
		}
		was := old[j]
		if bareNumber(*v) {
			v.Kind, v.Number = was.Kind, v.Number*scaleOf(was)
		}
		if v.Unit == "" {
			v.Unit = was.Unit
		}
		if v.Per == "" {
			v.Per = was.Per
		}
		if v.Bound == "" && was.Bound != contracts.BoundRange {
			v.Bound, v.Strict = was.Bound, was.Strict
		}
	}
	return values
}

// scaleOf is the size of the unit that a value was said in: 60 for "40 minutes".
func scaleOf(v contracts.Value) float64 {
	if v.Kind != contracts.ValueDuration && v.Kind != contracts.ValueMeasure {
		return 1
	}
	if said, ok := words.FirstNumber(v.Text); ok && said != 0 {
		return v.Number / said
	}
	return 1
}

// goesBackTo reports whether new words name the value of an earlier item, and not that of the current one.
func goesBackTo(it, earlier, current *item) bool {
	if it.Negative != earlier.Negative {
		return false
	}
	if agreement := Agree(it.Values, earlier.Values); agreement != Incomparable {
		return agreement == Equal && Agree(it.Values, current.Values) == Changed
	}
	now, then, between := words.Terms(it.Quote), words.Terms(earlier.Quote), words.Terms(current.Quote)
	own := slices.DeleteFunc(then, func(term string) bool { return slices.Contains(between, term) })
	return words.AllAmong(own, now)
}
