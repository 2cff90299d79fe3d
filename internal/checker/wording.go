package checker

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/words"
)

var (
	wordNoun   = words.Pattern(`^(?:(?:key)?words?|phrases?|terms?|letters?|names?|expressions?)$`)
	wordNouns  = words.Pattern(`\b(?:(?:key)?words?|phrases?|terms?|letters?)\b`)
	sayingVerb = words.Pattern(`\b(?:say|says|saying|use|uses|using|used|includ\w+|contain\w*|mention\w*|writ\w+|appear\w*|call(?:ing)? (?:me|it|them|us)|(?:key)?words?|phrases?|terms?|has|have|put|add|avoid\w*|no|without|exclude)\b|说|用|出现|包含|提|写|叫|称|词|字眼|带`)
	namesThing = words.Pattern(`\b(?:called|named|titled|about|example|eg|ie|format|of|on|from|into|for|sentence|with|by|to|before|after|between)\W*$`)
)

func compileWords(q *quote) {
	for _, c := range q.clausesThat(stated, wanted, banned) {
		said := q.maskedIn(c.span)
		terms := q.terms(c.span)
		if len(terms) == 0 || !sayingVerb().MatchString(said) && len(q.telling(c.span)) > len(terms) || runVerbs.in(q.slice(c.span)) && c.stance == banned {
			continue
		}
		var required []term
		formTaken := q.anyTaken(span{c.start, terms[0].at})
		for _, t := range terms {
			switch {
			case formTaken && !wordNouns().MatchString(q.maskedIn(span{max(c.start, terms[0].at-3), terms[0].at})) && !requiring().MatchString(q.maskedIn(span{max(c.start, terms[0].at-2), terms[0].at})):
				// What is quoted beside a length or a case is the matter to write about.
			case c.stance == banned && q.stanceAt(t.at) == banned:
				q.banTerm(t)
			case c.stance != banned && !q.technical() && requiring().MatchString(said):
				q.takeTerm(t)
				required = append(required, t)
			}
		}
		q.requireTerms(required, strings.Contains(said, " or "))
	}
}

var requiring = words.Pattern(`\b(?:includ\w+|contain\w*|mention\w*|appear\w*|(?:key)?words?|phrases?)\b|包含|带上|提到|出现|写上|注明`)

func (q *quote) banTerm(t term) {
	q.takeTerm(t)
	q.onProse("words", fmt.Sprintf("never says %q", t.text), q.surfacesNamed(reply, commit), false, func(p *prose) finding {
		sure, possible := t.count(p)
		used := slices.DeleteFunc(slices.Clone(sure), func(s span) bool { return !t.letter && (p.onlyQuotes(s) || p.insideWord(s)) })
		switch {
		case len(used) > 0:
			return broken("says %q", t.text).at(used...)
		case len(sure) > 0:
			return unknown("quotes %q", t.text).at(sure...)
		case possible > 0 && p.inflects(t.text):
			return unknown("has another form of %q", t.text)
		}
		return met("does not say %q", t.text)
	})
}

// onlyQuotes is true of: I took out the word "synergy".
func (p *prose) onlyQuotes(s span) bool {
	if !strings.ContainsAny(p.text[max(0, s.start-1):s.start], "\"'`") && !strings.HasSuffix(p.text[:s.start], "“") {
		return false
	}
	at := tokensIn(p.tokens(), s)
	return at.start < at.end && p.denied(at)
}

// insideWord is true of the 亲 in 母亲: one character that is part of a longer word.
func (p *prose) insideWord(s span) bool {
	const width = len("亲")
	if s.end-s.start != width || !words.HasHan(p.text[s.start:s.end]) {
		return false
	}
	return slices.ContainsFunc([]span{{s.start - width, s.end}, {s.start, s.end + width}}, func(pair span) bool {
		if pair.start < 0 || pair.end > len(p.text) {
			return false
		}
		found := lexicon.Words(p.text[pair.start:pair.end])
		return len(found) == 1 && len(found[0].Text) == 2*width
	})
}

func (p *prose) inflects(word string) bool { return len(p.stems()[words.Stem(words.Fold(word))]) > 0 }

func (q *quote) requireTerms(terms []term, anyOne bool) {
	if len(terms) == 0 {
		return
	}
	var shown []string
	for _, t := range terms {
		shown = append(shown, fmt.Sprintf("%q", t.text))
	}
	says := "says " + strings.Join(shown, pick(anyOne, " or ", " and "))
	q.onProse("words", says, q.surfacesNamed(reply), true, func(p *prose) finding {
		worst := met("%s", says)
		for _, t := range terms {
			switch _, possible := t.count(p); {
			case possible > 0 && anyOne:
				return met("says %q", t.text)
			case possible == 0:
				worst = worse(worst, broken("does not say %q", t.text))
			}
		}
		return worst
	})
}

var mentionVerb = words.Pattern(`^(?:include|includes|mention|mentions|state|states|cite|cites|quote|show|shows|list|lists|contain|contains)$`)

// compileMentions reads "every quote must mention VAT": a name can be looked for, a common noun cannot.
func compileMentions(q *quote) {
	for _, c := range q.clausesThat(stated, wanted) {
		verb := slices.IndexFunc(q.slice(c.span), func(t words.Token) bool { return mentionVerb().MatchString(t.Text) })
		if verb < 0 || q.technical() || q.anyTaken(c.span) {
			continue
		}
		left := q.telling(span{c.start + verb + 1, c.end})
		if len(left) == 0 || len(left) > 2 || len(left) == 2 && !oneOf(q.word(left[1]), "number", "id", "code") {
			continue
		}
		name := q.saidAt(left[0])
		if name != "Q" && unicode.IsUpper([]rune(name)[0]) {
			q.take(span{left[0], left[len(left)-1] + 1})
			q.requireTerms([]term{{text: name}}, false)
		} else if len(left) == 2 {
			q.take(span{left[0], left[1] + 1})
			said := q.said(span{left[0], left[1] + 1})
			q.onProse("words", "gives the "+said, q.surfacesNamed(reply), true, func(p *prose) finding {
				if !strings.ContainsAny(p.text, "0123456789") && !p.inflects(name) {
					return broken("gives no %s", said)
				}
				return unknown("may or may not give the %s", said)
			})
		}
	}
}
