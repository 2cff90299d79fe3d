package choose

import (
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/packs"
)

// waysOut returns what must give way for each option, without the ways that ask more than another does.
func waysOut(ctx context.Context, options []Option, set *packs.Set) []contracts.WayOut {
	// It has no models, and keeps the trial items out of the cache of the checker that serves.
	plain := &checker.Checker{Packs: set}
	ways := make([]contracts.WayOut, len(options))
	for i := range options {
		option := &options[i]
		ways[i].Option = option.Name
		for _, position := range option.hard(contracts.OutcomeBroken) {
			ways[i].Relax = append(ways[i].Relax, relax(option.Results[position].Item, func(trial contracts.Item) contracts.Outcome {
				in := option.Input
				in.Items = []contracts.Item{trial}
				results, _ := plain.Check(ctx, in)
				return results[0].Outcome
			}))
		}
		for _, position := range option.hard(contracts.OutcomeUnknown) {
			ways[i].Unjudged = append(ways[i].Unjudged, option.Results[position].Item.ID)
		}
	}
	least := slices.DeleteFunc(slices.Clone(ways), func(way contracts.WayOut) bool {
		return slices.ContainsFunc(ways, func(other contracts.WayOut) bool { return asksNoMore(other, way) && !asksNoMore(way, other) })
	})
	slices.SortStableFunc(least, func(a, b contracts.WayOut) int { return len(a.Relax) - len(b.Relax) })
	return least
}

// asksNoMore reports whether granting b would grant a too, with no more left in doubt.
func asksNoMore(a, b contracts.WayOut) bool {
	for _, asked := range a.Relax {
		i := slices.IndexFunc(b.Relax, func(r contracts.Relaxation) bool { return r.Item == asked.Item })
		if i < 0 || !within(asked.Shifts, b.Relax[i].Shifts) {
			return false
		}
	}
	for _, id := range a.Unjudged {
		givenUp := slices.ContainsFunc(b.Relax, func(r contracts.Relaxation) bool { return r.Item == id && len(r.Shifts) == 0 })
		if !givenUp && !slices.Contains(b.Unjudged, id) {
			return false
		}
	}
	return true
}

// within compares two relaxations of one item. One with no shifts gives the item up.
func within(asked, granted []contracts.BoundShift) bool {
	if len(asked) == 0 || len(granted) == 0 {
		return len(granted) == 0
	}
	return !slices.ContainsFunc(asked, func(a contracts.BoundShift) bool {
		return !slices.ContainsFunc(granted, func(g contracts.BoundShift) bool {
			return g.Bound == a.Bound && g.By*a.By >= 0 && math.Abs(g.By) >= math.Abs(a.By)
		})
	})
}

// edge is one side of one of an item's values, moved outwards by some steps.
type edge struct {
	value        int
	sign         float64
	steps, reach int64
	step         float64
}

// relax finds how little an item's bounds must move for a draft to keep to them. It asks the checker, and does not
// redo its sums, so totals, rates and counts all come out as they were judged.
func relax(item contracts.Item, judge func(contracts.Item) contracts.Outcome) contracts.Relaxation {
	relaxation := contracts.Relaxation{Item: item.ID, Quote: item.Quote, Text: "give it up"}
	edges := edgesOf(item)
	wanted := judge(moved(item, edges))
	// A breach that only a model saw has no figure behind it.
	if len(edges) == 0 || wanted == contracts.OutcomeBroken || judge(item) != contracts.OutcomeBroken {
		return relaxation
	}
	var texts []string
	for i := range edges {
		e := &edges[i]
		low, high := int64(0), e.reach
		for e.steps = 0; low < high; e.steps = low + (high-low)/2 {
			if outcome := judge(moved(item, edges)); outcome == wanted || outcome == contracts.OutcomeMet {
				high = e.steps
			} else {
				low = e.steps + 1
			}
		}
		if e.steps > 0 {
			shift := contracts.BoundShift{Bound: item.Values[e.value], By: e.by()}
			relaxation.Shifts, texts = append(relaxation.Shifts, shift), append(texts, describe(shift))
		}
	}
	if len(texts) == 0 {
		// The draft lies exactly on a strict bound.
		v := item.Values[edges[0].value]
		relaxation.Shifts, texts = []contracts.BoundShift{{Bound: v}}, []string{"the limit itself (" + v.Text + ")"}
	}
	relaxation.Text = strings.Join(texts, " and ")
	return relaxation
}

// edgesOf returns the sides on which an item's values limit, each moved as far as it can go.
func edgesOf(item contracts.Item) (edges []edge) {
	for i, v := range item.Values {
		e := edge{value: i, step: 0.01, reach: 1 << 46}
		switch v.Kind {
		case contracts.ValueDate:
			e.step, e.reach = 1, 20*366
		case contracts.ValueClock:
			e.step, e.reach = 1, 24*60
		case contracts.ValueDuration:
			e.reach = 1 << 38 // under 90 years
		case contracts.ValueMeasure:
			e.step, e.reach = 0.001, 1<<52
		}
		e.steps = e.reach
		namedSum := v.Bound == "" && v.Kind == contracts.ValueMoney
		if e.sign = 1; v.Bound == contracts.BoundMax || v.Bound == contracts.BoundRange || namedSum {
			edges = append(edges, e)
		}
		if e.sign = -1; v.Bound == contracts.BoundMin || v.Bound == contracts.BoundRange {
			edges = append(edges, e)
		}
	}
	return edges
}

func (e edge) by() float64 { return e.sign * float64(e.steps) / math.Round(1/e.step) }

func moved(item contracts.Item, edges []edge) contracts.Item {
	item.Values = slices.Clone(item.Values)
	for _, e := range edges {
		v := &item.Values[e.value]
		switch {
		case v.Kind == contracts.ValueDate:
			v.Literal = movedDate(v, int(e.by()))
			continue
		case v.Bound == contracts.BoundRange && e.sign > 0:
			v.Upper += e.by()
		default:
			v.Number += e.by()
		}
		v.Strict = false // "under 2,000" gives way to 2,300 by 300, and not by a cent more
	}
	return item
}

func movedDate(v *contracts.Value, days int) string {
	dates := strings.Split(v.Literal, "/")
	if v.Bound == contracts.BoundRange && len(dates) == 1 {
		dates = append(dates, dates[0])
	}
	for i, date := range dates {
		day, err := time.Parse(time.DateOnly, date)
		if outer := (i == 0) == (days < 0); err == nil && (outer || v.Bound != contracts.BoundRange) {
			dates[i] = day.AddDate(0, 0, days).Format(time.DateOnly)
		}
	}
	return strings.Join(dates, "/")
}
