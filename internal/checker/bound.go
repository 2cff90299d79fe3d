package checker

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/value"
)

// "About 100" is met within the first share, and broken beyond the second.
const (
	aroundMet    = 0.15
	aroundBroken = 0.5
)

// bound is a value that limits.
type bound struct{ contracts.Value }

// bounds returns the quote's values, with what an elliptical item has inherited.
func (q *quote) bounds() []bound {
	var bounds []bound
	for _, v := range value.Find(q.text, q.item.Source.SaidAt) {
		if v.Kind == contracts.ValueLiteral || v.Kind == contracts.ValuePath {
			continue
		}
		i := slices.IndexFunc(q.item.Values, func(known contracts.Value) bool { return known.Start == v.Start && known.Text == v.Text })
		if i >= 0 {
			v = q.item.Values[i]
		}
		if at := q.tokensOf(v); at.start < at.end && q.stanceAt(at.end-1) != aside && !q.taken[at.end-1] {
			bounds = append(bounds, bound{v})
		}
	}
	return bounds
}

func (q *quote) tokensOf(v contracts.Value) span {
	return q.tokensIn(span{v.Start, v.Start + len(v.Text)})
}

func (b bound) judge(n float64) contracts.Outcome {
	const slack = 1e-9
	over, under := n > b.Number+slack, n < b.Number-slack
	var holds bool
	switch b.Bound {
	case contracts.BoundMax:
		holds = under || !over && !b.Strict
	case contracts.BoundMin:
		holds = over || !under && !b.Strict
	case contracts.BoundRange:
		holds = !under && n <= b.Upper+slack
	case contracts.BoundAround:
		off := math.Abs(n-b.Number) / max(math.Abs(b.Number), 1)
		if off > aroundMet && off <= aroundBroken {
			return contracts.OutcomeUnknown
		}
		holds = off <= aroundMet
	default:
		holds = !over && !under
	}
	if holds {
		return contracts.OutcomeMet
	}
	return contracts.OutcomeBroken
}

// judgeBetween is for a number that is known only to lie between two readings.
func (b bound) judgeBetween(low, high float64) contracts.Outcome {
	outcome := b.judge(low)
	if b.judge(high) != outcome || outcome == contracts.OutcomeBroken && low < b.Number && b.Number < high {
		return contracts.OutcomeUnknown
	}
	return outcome
}

// describe puts the bound in words, with each number written by show.
func (b bound) describe(show func(float64) string) string {
	lead := "exactly"
	switch {
	case b.Bound == contracts.BoundRange:
		return fmt.Sprintf("from %s to %s", show(b.Number), show(b.Upper))
	case b.Bound == contracts.BoundAround:
		lead = "about"
	case b.Bound == contracts.BoundMax && b.Strict:
		lead = "under"
	case b.Bound == contracts.BoundMax:
		lead = "at most"
	case b.Bound == contracts.BoundMin && b.Strict:
		lead = "over"
	case b.Bound == contracts.BoundMin:
		lead = "at least"
	}
	return lead + " " + show(b.Number)
}

func showNumber(n float64) string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", n), "0"), ".")
}
