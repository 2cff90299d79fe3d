package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/words"
)

// codeIn reads the code that a member of a ban names, if it does.
func (q *quote) codeIn(member span, c clause) (*codeBan, span) {
	sets := q.fileSets(member)
	// passedOver is true after a word such as "rename", with which adding the code may not be the breach.
	passedOver := false
	for i := member.start; i < member.end; i++ {
		if q.taken[i] || slices.ContainsFunc(sets, func(s fileSet) bool { return s.at.start == i && !s.byKind }) && !callVerbs.before(q.tokens, i) {
			continue
		}
		at := span{i, i + 1}
		l, isLiteral := q.literals[i]
		m, isPattern := matchAt(q.patterns, i)
		concept, _ := q.conceptAt(i)
		switch word := q.said(at); {
		case isPattern && len(m.Meanings[0].Code) > 0:
			return patternCode(m.Meanings[0]), span{m.From, m.To}
		case isLiteral && l.text == "any", word == "any" && oneOf(q.word(i-1), "use", "no", "用") && len(q.tellingInCode(c.object)) == len(sets) && q.technical():
			for _, m := range q.packs.Patterns("any type", words.Tokens("any type")) {
				return &codeBan{name: "any", forms: m.Meanings[0].Code}, at
			}
		case isLiteral && l.code && !isFlag(l.text):
			return literalCode(l.text).loosened(passedOver), at
		case under(concept, "library") && !q.literals[concept.To].code:
			return libraryCode(word, false), span{concept.From, concept.To}
		case isLiteral, q.tokens[i].Class != words.Word, q.light[i], codeWords.at(q.tokens, i) > 0:
		case callVerbs.before(q.tokens, i) && q.word(i-1) != "call" && q.word(i-1) != "calling" && q.word(i-1) != "用":
			return libraryCode(word, false), at
		case q.isKeyword(i, member, len(sets) > 0),
			hasInnerCapital(word) && len(concept.Meanings) == 0 && (len(q.tellingInCode(c.object)) <= 1+len(sets) || q.standsBeforeSetting(i, member)),
			callVerbs.before(q.tokens, i) && (q.technical() || q.speaksOfCode()):
			if !keywords.has(q.word(i)) && keywords.has(strings.TrimSuffix(q.word(i), "s")) {
				word = word[:len(word)-1]
			}
			return literalCode(word), at
		case (len(concept.Meanings) == 0 || words.HasHan(q.text) && q.technical()) && q.isPlainCode(i, member, len(sets) > 0):
			at.end = q.hyphenated(i)
			return literalCode(q.said(at)).loosened(true), at
		case len(q.tellingInCode(member)) == 1 && len(concept.Meanings) == 0 && oneOf(q.word(i-1), "use", "using", "用"):
			return libraryCode(word, true), at
		case anyPart.at(q.tokens, i) > 0, under(concept, "library"):
		case q.codeFollows(i, member):
			passedOver = true
		default:
			return nil, at
		}
	}
	return nil, span{}
}

// isKeyword reports whether token i is meant as the keyword or function of that name.
func (q *quote) isKeyword(i int, member span, namesFiles bool) bool {
	word := q.word(i)
	switch {
	case !keywords.has(word) && !keywords.has(strings.TrimSuffix(word, "s")):
		return false
	case namesFiles, q.technical(), q.speaksOfCode(), callVerbs.before(q.tokens, i):
		return true
	}
	return q.standsBeforeSetting(i, member) && !everydayKeywords.has(word)
}

// isPlainCode is true of an ordinary word that is said as code is: "never use float in the billing module".
func (q *quote) isPlainCode(i int, member span, namesFiles bool) bool {
	// A rule file puts its code in backticks.
	if q.item.Source.File != "" || !codeVerbs.before(q.tokens, i) || !q.standsBeforeSetting(q.hyphenated(i)-1, member) {
		return false
	}
	return namesFiles || q.technical() || q.speaksOfCode() || words.HasHan(q.text)
}

// hyphenated returns the end of the word that starts at token i, with all its parts.
func (q *quote) hyphenated(i int) int {
	end := i + 1
	for q.word(end) == "-" && end+1 < len(q.tokens) && q.tokens[end].Start == q.tokens[end-1].End {
		end += 2
	}
	return end
}

func (q *quote) codeFollows(i int, member span) bool {
	for next := i + 1; next < min(member.end, i+4) && prepositions.at(q.tokens, next) == 0; next++ {
		if l := q.literals[next]; l.code && len(q.fileSets(span{next, next + 1})) == 0 {
			return !removeVerbs.has(q.word(i)) && !changeVerbs.has(q.word(i))
		}
	}
	return false
}

func (b *codeBan) loosened(loose bool) *codeBan {
	if b != nil {
		b.loose = loose
	}
	return b
}

// standsBeforeSetting is true of a word that nothing follows but where or what for.
func (q *quote) standsBeforeSetting(i int, member span) bool {
	rest := q.tellingInCode(span{i + 1, member.end})
	return len(rest) == 0 || prepositions.in(q.tokens[i+1:rest[0]+1])
}

func (q *quote) speaksOfCode() bool { return codingWords.in(q.tokens) }

func hasInnerCapital(word string) bool { return camelHump().MatchString(word) }

var camelHump = words.Pattern(`^[a-z]{2,}[A-Z]\w+$`)
