package checker

import (
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// compileFrequency reads "the word river at least three times".
func compileFrequency(q *quote) {
	bounds := slices.DeleteFunc(q.bounds(), func(b bound) bool { return b.Unit != "time" || b.Per != "" })
	for i, t := range q.tokens {
		if t.Text == "once" && oneOf(q.word(i-1), "only", "exactly", "just") && !slices.ContainsFunc(bounds, func(b bound) bool { return q.tokensOf(b.Value).end == i+1 }) {
			bounds = append(bounds, bound{contracts.Value{Number: 1, Start: t.Start, Text: q.text[t.Start:t.End]}})
		}
	}
	for _, b := range bounds {
		at := q.tokensOf(b.Value)
		terms := q.terms(span{0, at.start})
		if near := slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return t.at < q.clauseAt(at.start).start }); len(near) > 0 {
			terms = near
		}
		if len(terms) == 0 {
			terms = q.terms(span{at.end, q.clauseAt(at.end - 1).end})
		}
		if len(terms) == 0 {
			terms = q.lastName(at.start)
		}
		for _, t := range terms {
			q.takeTerm(t)
			q.take(at)
			says := fmt.Sprintf("says %q %s times", t.text, b.describe(showNumber))
			q.onProse("words", says, q.surfacesNamed(reply), true, func(p *prose) finding {
				sure, possible := t.count(p)
				outcome := b.judgeBetween(float64(len(sure)), float64(possible))
				return finding{outcome: outcome, reason: fmt.Sprintf("says %q %d times, against %s", t.text, len(sure), b.describe(showNumber))}.at(sure...)
			})
		}
	}
}

// lastName is what "mention Oslo twice" counts, or the quoted name that "its name" goes back to.
func (q *quote) lastName(before int) []term {
	if before >= 2 && oneOf(q.word(before-2), "mention", "say", "repeat", "mentions") && !q.light[before-1] {
		return []term{{text: q.said(span{before - 1, before}), at: before - 1}}
	}
	for i := before - 1; i >= 0; i-- {
		if l, ok := q.literals[i]; ok && l.quoted && !q.taken[i] {
			return []term{{text: l.text, at: i}}
		}
	}
	return nil
}
