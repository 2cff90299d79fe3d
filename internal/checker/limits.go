package checker

import (
	"fmt"
	"math"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// limit bounds the figures of one kind that are about its subject.
type limit struct {
	bound
	said          string
	terms, things []string
	concepts      []*packs.Concept
	// whole marks a budget, which the costs must keep to together.
	whole bool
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
			for i := at.start; i < at.end; i++ {
				q.light[i] = true // "no meat this week" is still a ban on meat
			}
			continue
		}
		if b.Bound == "" {
			continue
		}
		q.take(at)
		l := limit{bound: b}
		if b.Kind == contracts.ValueClock && b.Bound == contracts.BoundRange && c.stance == banned {
			l.Bound = outsideRange
		}
		l.readSubject(q, c)
		q.take(c.span)
		reported := q.technical() && l.Kind != contracts.ValueMoney || q.item.Source.File != "" && l.Bound != contracts.BoundMax
		l.said = l.describe()
		q.add("limit", fmt.Sprintf("%s is %s", l.subject(), l.said), surfaces{reply}, func(d *draft, _ contracts.Surface) finding {
			if reported {
				return l.judge(d).doubted("a reply about software reports figures that it does not choose")
			}
			return l.judge(d)
		})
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
			subject.WriteString(t.Text + pick(t.Class == words.Han, "", " "))
		}
	}
	text := subject.String()
	l.terms = words.Terms(text)
	for _, m := range q.packs.Things(text) {
		l.things = append(l.things, m.Kind)
	}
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
			return showDuration(n)
		}
		return strings.TrimSpace(showNumber(n) + " " + l.Unit)
	})
	if l.Per != "" {
		said += " per " + l.Per
	}
	return said
}

// showDuration gives some seconds in the largest unit that divides them.
func showDuration(seconds float64) string {
	size, name := 1.0, "second"
	switch {
	case math.Mod(seconds, 86400) == 0:
		size, name = 86400, "day"
	case math.Mod(seconds, 3600) == 0:
		size, name = 3600, "hour"
	case math.Mod(seconds, 60) == 0:
		size, name = 60, "minute"
	}
	if seconds != size {
		name += "s"
	}
	return showNumber(seconds/size) + " " + name
}
