package value

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/scan"
)

// widen reads the upper end of a range. The ends share a unit and a scale that only one of them names.
func (f *finder) widen(a *amount) {
	isBetween := f.Is(a.first-1, "between") || f.Is(a.first-1, "于") && f.Is(a.first-2, "介")
	j := f.Skip(a.next, "-", "~", "to", "through", "到", "至")
	if isBetween {
		j = f.Skip(j, "and", "和", "与")
	}
	_, isDigit := f.HanDigit(a.next - 1)
	neighbours := j == a.next && isDigit || f.Is(j, "or") && a.Unit == "" // 三四天, "two or three"
	if j == a.next && !neighbours || f.isChange(a.first) {
		return
	}
	upper, ok := f.amount(f.Skip(j, "or"))
	if !ok || f.inName(upper.first) && !f.Is(j-1, "-") {
		return
	}
	lower := *a
	if lower.scale == 0 && upper.scale > 0 && lower.Number/lower.factor*upper.scale < upper.Number/upper.factor {
		lower.Number *= upper.scale
	}
	switch {
	case lower.isBare():
		lower.Kind, lower.Unit, lower.Literal, lower.Number = upper.Kind, upper.Unit, upper.Literal, scan.Round(lower.Number*upper.factor)
	case upper.isBare():
		upper.Number = scan.Round(upper.Number * lower.factor)
	case lower.Kind != upper.Kind || lower.Unit != upper.Unit:
		return
	}
	if upper.Number <= lower.Number || neighbours && upper.Number > 2*lower.Number {
		return
	}
	*a = lower
	a.Upper, a.Bound, a.next, a.doubtful = upper.Number, contracts.BoundRange, upper.next, false
	if f.Is(a.first-1, "between") && a.first > f.free {
		a.first--
	}
	if f.Is(a.next, "之") && f.Is(a.next+1, "间") {
		a.next += 2
	}
}

var changeWords = scan.NewSet("change|changed|raise|raised|lower|increase|decrease|reduce|cut|bump|drop|up|down|went|update|switch")

// isChange reports the "from 3 to 5" of "raise it from 3 to 5", which is two values.
func (f *finder) isChange(i int) bool {
	for j := i - 5; j < i-1 && f.Is(i-1, "from"); j++ {
		if changeWords.Starts(f.Tokens, j) {
			return true
		}
	}
	return false
}

// shareUnit gives the 3 of "at least 3 and at most 5 lines" its unit.
func (f *finder) shareUnit(a amount) {
	if len(f.found) == 0 || a.first > f.free+2 || a.Bound != ceiling || a.isTime() {
		return
	}
	lower := &f.found[len(f.found)-1]
	if lower.Kind == contracts.ValueNumber && lower.Unit == "" && lower.Bound == floor && lower.Number*a.factor < a.Number {
		lower.Kind, lower.Unit, lower.Number = a.Kind, a.Unit, scan.Round(lower.Number*a.factor)
	}
}
