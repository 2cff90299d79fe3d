package checker

import (
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

func (l *limit) judge(d *draft) finding {
	figures, named := l.figuresIn(d)
	if len(figures) == 0 {
		return unknown("the draft gives no figure to hold against %s", l.said)
	}
	var worst finding
	sum, stated := 0.0, false
	for _, f := range figures {
		if outcome := l.outcome(f); gravity[outcome] > gravity[worst.outcome] {
			worst = finding{outcome: outcome, reason: f.Text + ", against " + l.said}.at(f.at)
		}
		sum, stated = sum+f.Number, stated || f.total
	}
	forAll := l.whole || l.Per == "day" && d.plan != nil && oneDay(d.plan)
	addsUp := forAll && len(figures) > 1 && !stated && l.Bound == contracts.BoundMax
	if addsUp && worst.outcome == contracts.OutcomeMet && l.bound.judge(sum) == contracts.OutcomeBroken {
		worst = broken("the figures add up to %s, against %s", showNumber(sum), l.said)
		if d.plan == nil && (alternatives.in(d.body.tokens()) || slices.ContainsFunc(figures, func(f *figure) bool { return 2*f.Number == sum })) {
			worst = worst.doubted("they may not be meant to add up")
		}
	}
	switch {
	case named:
		return worst
	case !l.concerns(d):
		return unknown("the draft's figures may be of something else")
	case l.Kind != contracts.ValueClock && l.Bound != contracts.BoundMax && slices.ContainsFunc(figures, func(f *figure) bool { return l.outcome(f) == contracts.OutcomeMet }):
		return worst.doubted("another figure keeps to it")
	}
	return worst
}

var alternatives = vocabulary("alternative")

func oneDay(plan *contracts.Plan) bool {
	return !slices.ContainsFunc(plan.Steps, func(s contracts.Step) bool { return s.Start.YearDay() != plan.Steps[0].Start.YearDay() })
}

// figuresIn returns the figures that the limit is about, and whether the draft names its subject by them.
func (l *limit) figuresIn(d *draft) (figures []*figure, named bool) {
	all := d.figures()
	for i := range all {
		if f := &all[i]; l.comparable(f) {
			figures = append(figures, f)
		}
	}
	keep := func(is func(*figure) bool) bool {
		some := slices.ContainsFunc(figures, is)
		if some {
			figures = slices.DeleteFunc(figures, func(f *figure) bool { return !is(f) })
		}
		return some
	}
	switch {
	case l.Per != "" && keep(func(f *figure) bool { return f.Per == l.Per }):
	case l.Per != "":
		figures = l.perUnit(d, figures)
	case l.whole && keep(func(f *figure) bool { return f.total }):
	default:
		keep(func(f *figure) bool { return f.Per == "" || f.Per == "total" })
	}
	best := 0
	offsets := make([][]int, len(l.terms))
	for i, term := range l.terms {
		offsets[i] = d.body.offsetsOf(term)
	}
	for _, f := range figures {
		best = max(best, f.shares(offsets))
	}
	if best > 0 && (!l.whole || len(l.things) > 0) {
		keep(func(f *figure) bool { return f.shares(offsets) == best })
	} else if len(l.things) > 0 {
		figures = slices.DeleteFunc(figures, func(f *figure) bool {
			mentions := d.things()
			i, _ := slices.BinarySearchFunc(mentions, f.about[0].start, func(m packs.Mention, at int) int { return m.Start - at })
			return i < len(mentions) && mentions[i].Start < f.about[0].end && mentions[i].Kind != l.things[0]
		})
	}
	return figures, best > 0
}

func (l *limit) comparable(f *figure) bool {
	// The limit said back, as in "under 40 minutes", is the author's own word that it is met.
	if f.Bound == l.Bound && f.Number == l.Number && f.Literal == l.Literal {
		return false
	}
	if l.Kind == contracts.ValueNumber && l.Unit == "" {
		return f.Kind == contracts.ValueMoney || f.Kind == l.Kind && f.Unit == "" && len(l.terms) > 0
	}
	return f.Kind == l.Kind && (f.Unit == l.Unit || l.Kind == contracts.ValueMoney)
}

// perUnit works out a rate from "3 nights, 600 in all".
func (l *limit) perUnit(d *draft, figures []*figure) []*figure {
	count := 0.0
	for _, f := range d.figures() {
		if f.Kind == contracts.ValueNumber && f.Unit == l.Per {
			count = f.Number
		}
	}
	var rates []*figure
	for _, f := range figures {
		switch {
		case f.Per != "" && f.Per != "total":
		case count > 0 && (f.total || len(figures) == 1):
			rate := *f
			rate.Number, rate.Upper = f.Number/count, f.Upper/count
			rates = append(rates, &rate)
		case !f.total || l.Kind != contracts.ValueMoney || !oneOf(l.Per, "night", "person"):
			rates = append(rates, f)
		}
	}
	return rates
}

// concerns reports whether the draft is about the limit's subject, though no figure stands by its name.
func (l *limit) concerns(d *draft) bool {
	switch {
	case len(l.terms) == 0, l.Kind == contracts.ValueNumber && l.Unit != "", d.shared(l.terms) > 0:
		return true
	case slices.ContainsFunc(l.things, func(kind string) bool {
		return slices.ContainsFunc(d.things(), func(m packs.Mention) bool { return m.Kind == kind })
	}):
		return true
	case slices.ContainsFunc(l.concepts, func(c *packs.Concept) bool { return sharesField(c, d) }):
		return true
	}
	// The subject may go by another name, unless the draft is plainly about another thing.
	if l.Kind != contracts.ValueMoney {
		return len(d.things()) == 0 && d.task.text != "" && len(l.things) == 0
	}
	return len(d.things()) == 0 || l.Per != "" && slices.ContainsFunc(d.figures(), func(f figure) bool { return f.Per == l.Per })
}

// sharesField reports whether the draft or its task names the concept, or anything of its broad topic.
func sharesField(concept *packs.Concept, d *draft) bool {
	return slices.ContainsFunc(concept.Lineage, func(c *packs.Concept) bool {
		return (c == concept || c.Broad) && len(d.body.sorts()[c])+len(d.task.sorts()[c]) > 0
	})
}

func (l *limit) outcome(f *figure) contracts.Outcome {
	var outcome contracts.Outcome
	switch {
	case l.Kind == contracts.ValueMoney && l.Unit != "" && f.Unit != "" && l.Unit != f.Unit:
		outcome = contracts.OutcomeUnknown
	case l.Kind == contracts.ValueDate:
		outcome = l.judgeDate(f)
	case l.Bound == outsideRange:
		outcome = contracts.OutcomeMet
		if max(f.Number, f.Upper) >= l.Number && f.Number < l.Upper && (f.Upper == 0 || f.Upper > l.Number) {
			outcome = contracts.OutcomeBroken
		}
	case f.Bound == contracts.BoundRange && l.Kind == contracts.ValueClock:
		outcome = worse(finding{outcome: l.bound.judge(f.Number)}, finding{outcome: l.bound.judge(f.Upper)}).outcome
	case f.Bound == contracts.BoundRange:
		outcome = l.judgeBetween(f.Number, f.Upper)
	default:
		outcome = l.bound.judge(f.Number)
		open := l.Kind != contracts.ValueClock && (f.Bound == contracts.BoundMin || f.Bound == contracts.BoundMax)
		// "From 90" may be any more, and "under 150" for exactly 150 is not worth a failure.
		if open && (f.Bound == l.Bound) == (outcome == contracts.OutcomeBroken) || l.Strict && f.Number == l.Number {
			outcome = contracts.OutcomeUnknown
		}
	}
	return outcome
}

func (l *limit) judgeDate(f *figure) contracts.Outcome {
	days := func(literal string) (first, last float64, ok bool) {
		from, to, ranged := strings.Cut(literal, "/")
		if !ranged {
			to = from
		}
		a, errFrom := time.Parse(time.DateOnly, from)
		b, errTo := time.Parse(time.DateOnly, to)
		return float64(a.Unix()), float64(b.Unix()), errFrom == nil && errTo == nil
	}
	first, last, ok := days(f.Literal)
	b := l.bound
	if b.Number, b.Upper, _ = days(l.Literal); !ok || b.Bound == contracts.BoundAround {
		return contracts.OutcomeUnknown
	}
	if b.Bound == contracts.BoundMax && !b.Strict || b.Bound == contracts.BoundMin && b.Strict {
		b.Number = b.Upper
	}
	return b.judgeBetween(first, last)
}
