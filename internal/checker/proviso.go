package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// proviso is a condition or an exception, under which a breach may be none.
type proviso struct {
	said string
	// consent is true of "unless I say so", which a permission among the items lifts.
	consent, exception bool
	// terms are those of the condition, or for consent those of what needs it.
	terms []string
}

var (
	exceptionCues = vocabulary("exception")
	conditionCues = vocabulary("condition")
	consentWords  = vocabulary("consent")
)

// readProviso finds the item's condition and takes its words away from the checks.
func (q *quote) readProviso() {
	for i := range q.tokens {
		exception := exceptionCues.at(q.tokens, i) > 0
		if !exception && conditionCues.at(q.tokens, i) == 0 || q.word(i-1) == "even" || q.word(i+1) == "possible" || q.word(i-1) == "bare" {
			continue
		}
		part := span{i, max(i+1, q.clauseAt(i).end)}
		if c := q.clauseAt(i); i < c.subject.end {
			part.end = c.subject.end
		}
		consent := consentWords.in(q.slice(part)) && (exception || oneOf(q.word(i), "without", "until", "before", "未", "没"))
		if !consent && (oneOf(q.word(i), "without", "until", "before", "未", "没") || q.namesPlaceInCode(part)) {
			continue
		}
		q.proviso = &proviso{said: q.said(part), consent: consent, exception: exception}
		for _, j := range q.telling(span{i + 1, part.end}) {
			q.proviso.terms = append(q.proviso.terms, words.Terms(q.saidAt(j))...)
		}
		slices.Sort(q.proviso.terms)
		if consent {
			q.proviso.terms = words.Terms(strings.Replace(q.text, q.said(part), " ", 1))
			q.restoreBan(i)
		}
		for j := part.start; j < part.end; j++ {
			q.light[j] = q.light[j] || exception || consent || i > 0
		}
		q.cutClauses(part)
		return
	}
	if said := q.item.Condition; said != "" && !strings.Contains(q.text, said) {
		tokens := words.Tokens(said)
		q.proviso = &proviso{said: said, exception: exceptionCues.in(tokens), terms: words.Terms(said)}
	}
}

// restoreBan undoes the reading of "never push without asking" as a wish for asking.
func (q *quote) restoreBan(i int) {
	for n, c := range q.clauses {
		if c.stance == wanted && c.subject.end == i && q.word(i) == "without" && banCues.in(q.slice(c.span)) {
			q.clauses[n].stance, q.clauses[n].object, q.clauses[n].subject = banned, c.subject, span{}
		}
	}
}

// cutClauses ends each clause where the proviso starts.
func (q *quote) cutClauses(part span) {
	for n, c := range q.clauses {
		switch {
		case c.start >= part.start && c.end <= part.end && part != q.all() && len(q.clauses) > 1:
			q.clauses[n].stance = aside
		case c.object.start < part.start && part.start < c.object.end:
			q.clauses[n].object.end, q.clauses[n].end = part.start, part.start
			q.clauses = append(q.clauses, clause{span: part, stance: aside, object: part})
		}
	}
}

// namesPlaceInCode is true of "except in tests", which is decided by the files of the draft.
func (q *quote) namesPlaceInCode(part span) bool {
	return exceptionCues.at(q.tokens, part.start) > 0 && len(q.fileSets(part)) > 0
}

func (p *proviso) weigh(f finding, d *draft) finding {
	switch {
	case p == nil || f.outcome != contracts.OutcomeBroken:
		return f
	case p.consent:
		if slices.ContainsFunc(d.permissions, func(said string) bool { return words.Shared(p.terms, words.Terms(said)) > 0 }) {
			return f.doubted("a permission may cover it")
		}
		return f
	case !p.exception && d.shared(p.terms) == len(p.terms):
		return f
	}
	return f.doubted(fmt.Sprintf("it depends on %q", p.said))
}
