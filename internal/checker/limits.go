package checker

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// limit bounds the figures of one kind that are about its subject.
type limit struct {
	bound
	terms, things []string
	concepts      []*packs.Concept
	// whole marks a budget, which the costs must keep to together.
	whole bool
	packs *packs.Set
}

var (
	limitLight  = vocabulary("limit_light")
	budgetWords = vocabulary("budget")
)

func compileLimits(q *quote) {
	for _, b := range q.bounds() {
		at := q.tokensOf(b.Value)
		c := q.clauseAt(at.end - 1)
		if b.Bound == "" && b.Kind == contracts.ValueMoney && c.stance != banned {
			b.Bound = contracts.BoundMax // a sum that is named is a ceiling
		}
		if b.Kind == contracts.ValueDate && q.isValidity(b) {
			q.take(at)
			continue
		}
		if b.Bound == "" {
			continue
		}
		q.take(at)
		l := limit{bound: b, packs: q.packs}
		if b.Kind == contracts.ValueClock && b.Bound == contracts.BoundRange && c.stance == banned {
			l.Bound = outsideRange
		}
		l.readSubject(q, c)
		q.take(c.span)
		q.add("limit", fmt.Sprintf("%s is %s", l.subject(), l.describe()), surfaces{reply}, func(d *draft, _ contracts.Surface) finding { return l.judge(d) })
	}
}

// isValidity tells a date that says when the item holds from one that limits the draft.
func (q *quote) isValidity(b bound) bool {
	said := q.item.Validity.Words
	return said != "" && (strings.Contains(said, b.Text) || strings.Contains(b.Text, said)) ||
		b.Bound != "" && (b.Literal == "" || containsAny(lowerASCII(b.Text), "now", "现在") || q.technical() && q.clauseAt(q.tokensOf(b.Value).start).stance == banned)
}

// outsideRange is the bound of "no calls from 12 to 2".
const outsideRange contracts.Bound = "outside"

func (l *limit) readSubject(q *quote, c clause) {
	var subject strings.Builder
	for i := c.start; i < c.end; i++ {
		if n := limitLight.at(q.tokens, i); n > 0 {
			i += n - 1
			subject.WriteString(" ")
		} else if !q.light[i] && !q.taken[i] {
			subject.WriteString(q.word(i))
		}
		if q.tokens[i].Class != words.Han || q.light[i] {
			subject.WriteString(" ")
		}
	}
	for _, t := range words.Tokens(q.item.About) {
		if !limitLight.has(t.Text) && !strings.Contains(q.masked, t.Text) {
			subject.WriteString(t.Text + map[bool]string{true: "", false: " "}[t.Class == words.Han])
		}
	}
	text := subject.String()
	l.terms, l.things = words.Terms(text), kindsOfThing(q.packs, text)
	for _, m := range q.packs.Concepts(text, words.Tokens(text)) {
		l.concepts = append(l.concepts, m.Meanings...)
	}
	all := words.Tokens(q.said(c.span) + " " + q.item.About)
	l.whole = l.Per == "total" || totalWords.in(all) || l.Per == "" && budgetWords.in(all)
	if l.Per == "total" {
		l.Per = ""
	}
}

func (l *limit) subject() string {
	name := map[contracts.ValueKind]string{contracts.ValueMoney: "cost", contracts.ValueClock: "time of day"}[l.Kind]
	if name == "" {
		name = string(l.Kind)
	}
	if l.whole {
		name = "total " + name
	}
	if len(l.terms) == 0 {
		return "each " + name
	}
	return fmt.Sprintf("the %s given for %q", name, strings.Join(l.terms, " "))
}

func (l *limit) describe() string {
	if l.Kind == contracts.ValueDate {
		return fmt.Sprintf("%s (%s)", l.Text, l.Literal)
	}
	if l.Bound == outsideRange {
		return "not " + l.Text
	}
	said := l.bound.describe(func(n float64) string {
		switch l.Kind {
		case contracts.ValueClock:
			return fmt.Sprintf("%02d:%02d", int(n)/60, int(n)%60)
		case contracts.ValueDuration:
			return time.Duration(n * float64(time.Second)).String()
		}
		return strings.TrimSpace(showNumber(n) + " " + l.Unit)
	})
	if l.Per != "" {
		said += " per " + l.Per
	}
	return said
}

func (l *limit) judge(d *draft) finding {
	figures, named := l.figuresIn(d)
	if len(figures) == 0 {
		return unknown("the draft gives no figure to hold against %s", l.describe())
	}
	var worst finding
	sum, stated := 0.0, false
	for _, f := range figures {
		worst = worse(worst, l.judgeFigure(f))
		sum, stated = sum+f.Number, stated || f.total
	}
	addsUp := len(figures) > 1 && !stated && l.Bound == contracts.BoundMax && (l.whole || l.Per == "day" && d.plan != nil && oneDay(d.plan))
	if addsUp && worst.outcome == contracts.OutcomeMet && l.bound.judge(sum) == contracts.OutcomeBroken {
		worst = broken("the figures add up to %s, against %s", showNumber(sum), l.describe())
		if d.plan == nil && (alternatives().MatchString(d.body.lower()) || slices.ContainsFunc(figures, func(f *figure) bool { return 2*f.Number == sum })) {
			worst = worst.doubted("they may not be meant to add up")
		}
	}
	switch {
	case named:
		return worst
	case !l.concerns(d):
		return unknown("the draft's figures may be of something else")
	case l.Kind != contracts.ValueClock && l.Bound != contracts.BoundMax && slices.ContainsFunc(figures, func(f *figure) bool { return l.judgeFigure(f).outcome == contracts.OutcomeMet }):
		return worst.doubted("another figure keeps to it")
	}
	return worst
}

var alternatives = pattern(`\b(?:or|options?|either|alternatively)\b|或|方案`)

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
	for _, f := range figures {
		best = max(best, f.shares(l.terms, d.text))
	}
	if best > 0 && (!l.whole || len(l.things) > 0) {
		keep(func(f *figure) bool { return f.shares(l.terms, d.text) == best })
	} else if len(l.things) > 0 {
		figures = slices.DeleteFunc(figures, func(f *figure) bool {
			kinds := kindsOfThing(l.packs, d.text[f.about[0].start:f.about[0].end])
			return len(kinds) > 0 && !slices.Contains(kinds, l.things[0])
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
	case len(l.terms) == 0, l.Kind == contracts.ValueNumber && l.Unit != "", words.Shared(l.terms, d.terms()) > 0:
		return true
	case slices.ContainsFunc(l.things, func(kind string) bool { return slices.Contains(d.things(), kind) }):
		return true
	case slices.ContainsFunc(l.concepts, func(c *packs.Concept) bool { return sharesField(c, d) }):
		return true
	}
	// The subject may go by another name, unless the draft is plainly about another thing.
	return len(d.things()) == 0 && (d.task.text != "" || l.Kind == contracts.ValueMoney) && (l.Kind == contracts.ValueMoney || len(l.things) == 0) ||
		l.Kind == contracts.ValueMoney && l.Per != "" && slices.ContainsFunc(d.figures(), func(f figure) bool { return f.Per == l.Per })
}

// sharesField reports whether the draft or its task names the concept, or anything of its broad topic.
func sharesField(concept *packs.Concept, d *draft) bool {
	return slices.ContainsFunc(concept.Lineage, func(c *packs.Concept) bool {
		return (c == concept || c.Broad) && len(d.body.sorts()[c])+len(d.task.sorts()[c]) > 0
	})
}

func (l *limit) judgeFigure(f *figure) finding {
	outcome := contracts.OutcomeUnknown
	switch {
	case l.Kind == contracts.ValueMoney && l.Unit != "" && f.Unit != "" && l.Unit != f.Unit:
		return unknown("%s is in another currency than %s", f.Text, l.Unit).at(f.at)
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
	return finding{outcome: outcome, reason: fmt.Sprintf("%s, against %s", f.Text, l.describe())}.at(f.at)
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
