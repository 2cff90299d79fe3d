package checker

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/internal/words"
)

var (
	caseName = words.Pattern(`\b(?:(lower[ -]?cas\w+|small letters)|(all[ -]caps|caps lock|block capitals)|upper[ -]?cas\w+|capital(?: case)? letters?|capitals\b|all capital\b|in caps\b|capitali[sz]\w+)|(小写)|大写`)
	// Capitalising is of every letter only where the words say so.
	everyLetter = words.Pattern(`\b(?:all|every|each|entire\w*|whole|everything|fully|only|completely)\b`)
	someLetters = words.Pattern(`\b(?:first|initial|start\w*|begin\w*|names?|nouns?|headings?|keywords?|acronyms?|constants?|variables?|some|few|several|emphasi\w+|stress|sql|words (?:in|with|that)|words? Q+)\b|首字母`)
)

func compileCase(q *quote) {
	for _, m := range caseName().FindAllStringSubmatchIndex(q.masked, -1) {
		at := q.tokensAt(m)
		c := q.clauseAt(at.start)
		said, name := q.maskedIn(c.span), q.masked[m[0]:m[1]]
		ban := c.stance == banned && (q.stanceAt(at.start) == banned || strings.Contains(said, "allowed"))
		lower := m[2] >= 0 || m[6] >= 0
		switch {
		case c.stance == aside, q.anyTaken(at):
			continue
		case someLetters().MatchString(said) && !strings.Contains(said, "all words") && !strings.Contains(said, "your words"):
			continue
		case strings.HasPrefix(name, "capitali") && !ban && !everyLetter().MatchString(said):
			continue
		}
		q.take(at)
		if q.word(at.end) == "letters" {
			q.take(span{at.end, at.end + 1})
		}
		switch {
		case ban && m[4] >= 0:
			q.onProse("case", "no run of words in capitals", q.surfacesNamed(reply), false, judgeShouting)
		case lower != ban:
			q.requireCase("lower case", unicode.IsUpper)
		default:
			q.requireCase("capitals", unicode.IsLower)
		}
	}
}

func (q *quote) requireCase(name string, wrong func(rune) bool) {
	q.onProse("case", "is all in "+name, q.surfacesNamed(reply), true, func(p *prose) finding {
		if i := strings.IndexFunc(p.text, wrong); i >= 0 {
			_, size := utf8.DecodeRuneInString(p.text[i:])
			return broken("is not all in %s", name).at(span{i, i + size})
		}
		return met("is all in %s", name)
	})
}

func judgeShouting(p *prose) finding {
	found := p.found(shouting)
	for i := 2; i < len(found); i++ {
		if found[i-2].end+1 == found[i-1].start && found[i-1].end+1 == found[i].start {
			return broken("has words in capitals").at(span{found[i-2].start, found[i].end})
		}
	}
	if len(found) > 0 {
		return unknown("has capitals that may be acronyms")
	}
	return met("has no words in capitals")
}
