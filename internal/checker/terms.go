package checker

import (
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/internal/words"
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
			terms = append(terms, term{text: q.saidAt(i), at: i})
		} else if wordNoun().MatchString(q.word(i)) && !q.taken[i] {
			terms = append(terms, q.bareTerms(i)...)
		}
	}
	return slices.DeleteFunc(terms, func(t term) bool { return strings.TrimSpace(t.text) == "" })
}

// isName is true of the last word of "never mention Acme" and "don't call me sir".
func (q *quote) isName(i int) bool {
	plain := q.isPlainWord(i) && !q.light[i] && !q.taken[i]
	if !plain || q.stanceAt(i) != banned {
		return false
	}
	if goesOn := i+1 < len(q.tokens) && q.tokens[i+1].IsWord() && !q.light[i+1]; goesOn {
		return false
	}
	addressed := q.word(i-2) == "call" && oneOf(q.word(i-1), "me", "us")
	return addressed || oneOf(q.word(i-1), "mention", "say", "saying", "mentioning") && unicode.IsUpper(rune(q.text[q.tokens[i].Start]))
}

// bareTerms reads "the words rain, sleet or snow" from the noun on.
func (q *quote) bareTerms(noun int) []term {
	i, letter := noun+1, strings.HasPrefix(q.word(noun), "letter")
	introduced := oneOf(q.word(noun-1), "the", "following", "these", "use", "using", "include", "avoid") || strings.HasPrefix(q.word(noun), "keyword")
	for ; oneOf(q.word(i), ":", "like", "such", "as", "[", "(", "-", "\n", "*"); i++ {
		introduced = introduced || oneOf(q.word(i), ":", "like", "such")
	}
	runsOn := !letter && q.word(i-1) != ":" && i < len(q.tokens) && words.Common(q.tokens[i])
	if !introduced || runsOn || oneOf(q.word(i), "count", "limit", "order", "choice", "below", "above") {
		return nil
	}
	var terms []term
	for i < len(q.tokens) && q.isPlainWord(i) && (!letter || len(q.word(i)) == 1) {
		end := q.hyphenated(i)
		terms = append(terms, term{q.said(span{i, end}), i, letter})
		for i = end; oneOf(q.word(i), ",", "and", "or", "nor", "/"); {
			i++
		}
		if i == end || q.endsTerms(i) {
			break
		}
	}
	return terms
}

// endsTerms reports whether token i, after a comma or an "and", goes on with the sentence and not with the list.
func (q *quote) endsTerms(i int) bool {
	if i >= len(q.tokens) {
		return false
	}
	leadsOn := q.light[i] && i+1 < len(q.tokens) && q.tokens[i+1].IsWord()
	return leadsOn || words.Common(q.tokens[i]) || banCues.at(q.tokens, i) > 0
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
