package choose

import (
	"math"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/words"
)

// describe puts a shift in the units that the person used.
func describe(shift contracts.BoundShift) string {
	v, amount, up := shift.Bound, math.Abs(shift.By), shift.By > 0
	pick := func(rising, falling string) string {
		if up {
			return rising
		}
		return falling
	}
	var text string
	switch v.Kind {
	case contracts.ValueDate:
		text = counted(amount, pick("more ", ""), "day") + pick("", " earlier")
	case contracts.ValueClock:
		text = span(amount*60, time.Hour.Seconds(), "") + pick(" later", " earlier")
	case contracts.ValueDuration:
		size, _ := unitOf(v)
		text = span(amount, size, pick("more ", "fewer "))
	case contracts.ValueMeasure:
		size, name := unitOf(v)
		text = number(amount/size) + " " + name + pick(" more", " less")
	case contracts.ValueMoney:
		text = strings.TrimSpace(number(amount)+" "+v.Unit) + pick(" more", " less")
	default:
		text = number(amount) + pick(" more", " less")
		if v.Unit != "" && v.Unit != value.UnitOrdinal && v.Unit != value.UnitAge {
			text = counted(amount, pick("more ", "fewer "), v.Unit)
		}
	}
	if v.Per != "" && v.Per != "total" {
		text += " per " + v.Per
	}
	return text
}

// number rounds up, since a relaxation that is rounded down would not be enough.
func number(n float64) string { return humanize.Commaf(math.Ceil(n*100-1e-4) / 100) }

func counted(n float64, more, noun string) string {
	switch {
	case n == 1 || words.HasHan(noun):
	case noun == "person":
		noun = "people"
	case strings.HasSuffix(noun, "s") || strings.HasSuffix(noun, "ch") || strings.HasSuffix(noun, "x"):
		noun += "es"
	default:
		noun += "s"
	}
	return number(n) + " " + more + noun
}

// span writes seconds in the largest unit, up to the one said, in which they are whole.
func span(seconds, said float64, more string) string {
	units := []struct {
		name string
		size float64
	}{{"week", 7 * 86400}, {"day", 86400}, {"hour", 3600}, {"minute", 60}}
	for _, unit := range units {
		if unit.size <= said && math.Mod(seconds, unit.size) == 0 {
			return counted(seconds/unit.size, more, unit.name)
		}
	}
	return counted(seconds, more, "second")
}

// unitOf finds the unit in a value's words, and its size in the base unit: 1000 and "km" for "at most 3 km".
func unitOf(v contracts.Value) (size float64, name string) {
	tokens := words.Tokens(v.Text)
	for i := range tokens {
		// A unit has up to three tokens, as 平方米 has, and the longest goes first.
		for j := min(i+3, len(tokens)); j > i; j-- {
			name := v.Text[tokens[i].Start:tokens[j-1].End]
			one, two := value.Find("1 "+name, time.Time{}), value.Find("2 "+name, time.Time{})
			if len(one) != 1 || len(two) != 1 || one[0].Kind != v.Kind || one[0].Unit != v.Unit {
				continue
			}
			if size := two[0].Number - one[0].Number; one[0].Text == "1 "+name && one[0].Bound == "" && one[0].Per == "" && size > 0 {
				return size, name
			}
		}
	}
	if v.Kind == contracts.ValueDuration {
		return v.Number, ""
	}
	return 1, v.Unit
}
