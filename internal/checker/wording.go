package checker

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/words"
)

var (
	wordNoun   = words.Pattern(`^(?:(?:key)?words?|phrases?|terms?|letters?|names?|expressions?)$`)
	wordNouns  = words.Pattern(`\b(?:(?:key)?words?|phrases?|terms?|letters?)\b`)
	sayingVerb = words.Pattern(`\b(?:say|says|saying|use|uses|using|used|includ\w+|contain\w*|mention\w*|writ\w+|appear\w*|call(?:ing)? (?:me|it|them|us)|(?:key)?words?|phrases?|terms?|has|have|put|add|avoid\w*|no|without|exclude)\b|说|用|出现|包含|提|写|叫|称|词|字眼|带`)
	namesThing = words.Pattern(`\b(?:called|named|titled|about|example|eg|ie|format|of|on|from|into|for|sentence|with|by|to|before|after|between)\W*$`)
)

// term is a word or phrase that an item names as such.
type term struct {
	text   string
	at     int // token
	letter bool
}

// terms finds those of a clause: what is quoted, and what follows "the word".
func (q *quote) terms(c span) []term {
	var terms []term
	for i := c.start; i < c.end; i++ {
		if l, ok := q.literals[i]; ok && l.quoted && !q.taken[i] {
			lead := q.maskedIn(span{max(c.start, i-2), i})
			listed := len(terms) > 0 && terms[len(terms)-1].at >= i-3
			if listed || !namesThing().MatchString(lead) || oneOf(q.word(i-2), "use", "mention") {
				letter := strings.Contains(lead, "letter") || listed && terms[len(terms)-1].letter
				terms = append(terms, term{strings.TrimRight(l.text, ",."), i, letter && len(l.text) == 1})
			}
		} else if q.isName(i) {
			terms = append(terms, term{text: q.said(span{i, i + 1}), at: i})
		} else if wordNoun().MatchString(q.word(i)) && !q.taken[i] {
			terms = append(terms, q.bareTerms(i)...)
		}
	}
	return slices.DeleteFunc(terms, func(t term) bool { return strings.TrimSpace(t.text) == "" })
}

// isName is true of the last word of "never mention Acme" and "don't call me sir".
func (q *quote) isName(i int) bool {
	if q.tokens[i].Class != words.Word || q.light[i] || q.taken[i] || q.word(i) == "Q" || q.stanceAt(i) != banned ||
		i+1 < len(q.tokens) && q.tokens[i+1].IsWord() && !q.light[i+1] {
		return false
	}
	return q.word(i-2) == "call" && oneOf(q.word(i-1), "me", "us") || oneOf(q.word(i-1), "mention", "say", "saying", "mentioning") && unicode.IsUpper(rune(q.text[q.tokens[i].Start]))
}

// bareTerms reads "the words rain, sleet or snow" from the noun on.
func (q *quote) bareTerms(noun int) []term {
	i, letter := noun+1, strings.HasPrefix(q.word(noun), "letter")
	introduced := oneOf(q.word(noun-1), "the", "following", "these", "use", "using", "include", "avoid") || strings.HasPrefix(q.word(noun), "keyword")
	for ; oneOf(q.word(i), ":", "like", "such", "as", "[", "(", "-", "\n", "*"); i++ {
		introduced = introduced || oneOf(q.word(i), ":", "like", "such")
	}
	if !introduced || !letter && q.word(i-1) != ":" && i < len(q.tokens) && words.Common(q.tokens[i]) || oneOf(q.word(i), "count", "limit", "order", "choice", "below", "above") {
		return nil
	}
	var terms []term
	for i < len(q.tokens) && q.tokens[i].Class == words.Word && q.word(i) != "Q" && (!letter || len(q.word(i)) == 1) {
		end := i + 1
		for q.word(end) == "-" && q.tokens[end].Start == q.tokens[end-1].End && end+1 < len(q.tokens) {
			end += 2
		}
		terms = append(terms, term{q.said(span{i, end}), i, letter})
		for i = end; oneOf(q.word(i), ",", "and", "or", "nor", "/"); {
			i++
		}
		if i == end || i < len(q.tokens) && (words.Common(q.tokens[i]) || banCues.at(q.tokens, i) > 0 || q.light[i] && i+1 < len(q.tokens) && q.tokens[i+1].IsWord()) {
			break
		}
	}
	return terms
}

func (q *quote) takeTerm(t term) {
	q.take(span{t.at, t.at + 1})
	for i := max(0, t.at-4); i < t.at; i++ {
		q.taken[i] = q.taken[i] || wordNoun().MatchString(q.word(i)) || q.word(i) == "following"
	}
}

// count returns the sure occurrences of the term, and how many there may be with other forms of it.
func (t term) count(p *prose) (sure []span, possible int) {
	whole, partial := p.occurrences(t.text)
	if t.letter {
		return append(whole, partial...), len(whole) + len(partial)
	}
	for _, s := range partial {
		if s.start == 0 || !isWordByte(p.text[s.start-1]) {
			possible++
		}
	}
	return whole, len(whole) + possible
}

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
	says := "says " + strings.Join(shown, map[bool]string{true: " or ", false: " and "}[anyOne])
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
		name := q.said(span{left[0], left[0] + 1})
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
