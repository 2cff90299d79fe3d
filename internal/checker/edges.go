package checker

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/internal/words"
)

var (
	edgeCue = words.Pattern(`\b(?:(end|ends|ending|finish|finishes|close|closes|conclude|concludes|sign off|signs off|sign)|(?:start|starts|starting|begin|begins|open|opens|prefix|prefixed))\b[^.:Q\n]{0,60}?\b(?:with|by saying|by asking|as)\b` +
		`|\b(?:(last|final|closing|very end|ending|end)|(?:first|opening))\b[^.:Q\n]{0,60}?\b(?:be|read|reads|is|say|says)\b`)
	edgeFiller  = words.Pattern(`^(?:[\s:,]|(?:exactly|precisely|like|this|the|these|following|exact|same|phrase|sentence|question|words?|line|text|of|prefix|string|verbatim|with)\b)*`)
	hanEdge     = words.Pattern(`[以用]\s*(Q+|[\w:-]+(?:\s*(?:或者?|、)\s*[\w:-]+)*|\p{Han}{1,6}?)\s*(?:作为|来)?(?:(结尾|结束|收尾)|开头)|(?:(结尾|末尾|最后)|开头)\p{Han}{0,6}?[:：]?\s*(Q+)`)
	partOfText  = words.Pattern(`\b(?:paragraphs?|sections?|stanzas?|bullets?|postscript|post script|names?|branch\w*|variables?|functions?|files?|commands?)\b|\b(?:each|every|a|any) (?:line|sentence)|\b(?:sentences|lines)\b`)
	nothingMore = words.Pattern(`(?i)\n|[.!?]\s+(?:no other|nothing|do not|don't|there should)`)
	endMarks    = map[string]string{"question": "?？", "period": ".。", "full stop": ".。", "dot": ".", "exclamation": "!！"}
	endMarkName = words.Pattern(`^\s*(?:an? )?(?:follow-up |trailing )?(question|period|full stop|dot|exclamation)`)
	// "feat, fix or chore"
	bareChoice  = words.Pattern(`^[a-z]+:?(?:(?:, |\s*、\s*)[a-z]+:?)*(?:,? or |\s*(?:或者?|、)\s*)[a-z]+\b:?`)
	choiceJoint = words.Pattern(`,? or |, |\s*(?:或者?|、)\s*`)
	trailingDot = words.Pattern(`\btrailing (?:period|full stop|dot)|(?:结尾|末尾)\p{Han}{0,4}句号`)
)

// compileEdges reads how a text must, or must not, open or end.
func compileEdges(q *quote) {
	if m := trailingDot().FindStringIndex(q.masked); m != nil {
		q.addEndMark(span{m[0], m[1]}, "period")
	}
	if m := hanEdge().FindStringSubmatchIndex(q.masked); m != nil {
		phrase := span{max(m[2], m[8]), max(m[3], m[9])}
		q.addEdge(span{m[0], m[1]}, q.phrasesAt(phrase), m[4] >= 0 || m[6] >= 0)
		return
	}
	for _, m := range edgeCue().FindAllStringSubmatchIndex(q.masked, -1) {
		atEnd, cue := m[2] >= 0 || m[4] >= 0, span{m[0], m[1]}
		c := q.clauseAt(q.tokensIn(cue).start)
		if partOfText().MatchString(q.masked[min(q.bytes(c.span).start, cue.start):cue.end]) || q.anyTaken(q.tokensIn(cue)) {
			continue
		}
		if name := endMarkName().FindStringSubmatch(q.masked[cue.end:]); name != nil && atEnd {
			q.addEndMark(span{cue.start, cue.end + len(name[0])}, name[1])
			continue
		}
		filler := edgeFiller().FindString(q.masked[cue.end:])
		phrase := span{cue.end + len(filler), len(q.text)}
		if phrase.start == phrase.end {
			continue
		}
		first := q.tokensIn(phrase).start
		switch word := q.said(span{first, min(first+1, len(q.tokens))}); {
		case q.word(first) == "Q":
			phrase.end = q.tokens[first].End
		case containsAny(filler, ":", "words", "phrase", "sentence"), strings.IndexAny(word, `"“`) == 0:
			if !strings.Contains(filler, ":") && oneOf(q.word(first), "that", "which", "about", "summarising", "summarizing") {
				continue
			}
			if colon := strings.Index(filler, ":"); colon >= 0 {
				phrase.start = cue.end + colon + 1
			}
			phrase.start = len(q.text) - len(strings.TrimLeft(q.text[phrase.start:], " \n"))
			if stop := nothingMore().FindStringIndex(q.text[phrase.start:]); stop != nil {
				phrase.end = phrase.start + stop[0]
			}
		case strings.Contains(filler, "word"), len(word) > 1 && unicode.IsUpper([]rune(word)[0]) && q.word(first+1) != "-" && len(q.telling(span{first, max(first, c.end)})) == 1:
			phrase.end = q.tokens[first].End
		case namesCommit().MatchString(q.masked) && bareChoice().MatchString(q.text[phrase.start:]):
			phrase.end = phrase.start + len(bareChoice().FindString(q.text[phrase.start:]))
		default:
			continue
		}
		q.addEdge(span{cue.start, phrase.end}, q.phrasesAt(phrase), atEnd)
	}
}

// phrasesAt returns the phrase at these bytes, and any quoted alternatives after it.
func (q *quote) phrasesAt(bytes span) []string {
	at := q.tokensIn(bytes)
	if at.end-at.start != 1 || q.word(at.start) != "Q" {
		if said := q.text[bytes.start:bytes.end]; bareChoice().FindString(said) == said {
			return choiceJoint().Split(said, -1)
		}
		return []string{q.text[bytes.start:bytes.end]}
	}
	var phrases []string
	for i := at.start; oneOf(q.word(i), "Q", ",", "or", "、", "或"); i++ {
		if l, ok := q.literals[i]; ok {
			phrases = append(phrases, l.text)
			q.take(span{i, i + 1})
		}
	}
	return phrases
}

// bare drops case, spacing and the marks around a phrase.
func bare(text string) string {
	text = strings.ReplaceAll(strings.ToLower(strings.Join(strings.Fields(text), " ")), "’", "'")
	return strings.TrimFunc(text, func(r rune) bool { return strings.ContainsRune("\"'“”*_`#.!?,。！？ ", r) })
}

func (q *quote) addEdge(said span, phrases []string, atEnd bool) {
	at := q.tokensIn(said)
	ban := q.clauseAt(at.start).stance == banned
	phrases = slices.DeleteFunc(phrases, func(phrase string) bool { return bare(phrase) == "" })
	if len(phrases) == 0 || q.clauseAt(at.start).stance == aside {
		return
	}
	q.take(at)
	verb := pick(atEnd, "end", "start")
	says := fmt.Sprintf("%ss with %q", verb, strings.Join(phrases, `" or "`))
	rule := says
	if ban {
		rule = "never " + says
	}
	shape := func(phrase string) string { return phrase }
	if exampleKey().MatchString(phrases[0]) {
		shape = func(phrase string) string { return digitRun().ReplaceAllString(phrase, "0") }
	}
	q.onProse("edges", rule, q.surfacesNamed(reply), true, func(p *prose) finding {
		// Only the edge is compared, with room for the spacing that bare drops.
		room := min(len(p.text), 2*len(strings.Join(phrases, ""))+256)
		text := shape(bare(p.text[:room]))
		if atEnd {
			text = shape(bare(p.text[len(p.text)-room:]))
		}
		there := slices.ContainsFunc(phrases, func(phrase string) bool {
			phrase = shape(bare(phrase))
			if atEnd {
				return strings.HasSuffix(text, phrase) && standsAlone(text, span{len(text) - len(phrase), len(text)})
			}
			opening, phrase := strings.TrimLeft(text, "[("), strings.TrimLeft(phrase, "[(")
			return strings.HasPrefix(opening, phrase) && standsAlone(opening, span{0, len(phrase)})
		})
		return edgeFinding(p, there, ban, atEnd, strings.TrimPrefix(says, verb+"s "))
	})
}

var digitRun = words.Pattern(`\d+`)

func (q *quote) addEndMark(said span, name string) {
	at := q.tokensIn(said)
	ban := q.clauseAt(at.end-1).stance == banned
	q.take(at)
	on := q.surfacesNamed(reply)
	says := pick(ban, "never ends", "ends") + " with a " + name
	q.onProse("edges", says, on, true, func(p *prose) finding {
		text := strings.TrimSpace(p.text)
		if slices.Equal(on, surfaces{commit}) {
			text, _, _ = strings.Cut(text, "\n")
		}
		text = strings.TrimRight(text, "\"”*) \r")
		return edgeFinding(p, strings.TrimRight(text, endMarks[name]) != text, ban, true, "with a "+name)
	})
}

func edgeFinding(p *prose, there, ban, atEnd bool, with string) finding {
	f := met("")
	if there == ban {
		f = broken("")
	}
	verb := pick(atEnd, "end", "start")
	f.reason = pick(there, verb+"s ", "does not "+verb+" ") + with
	lines := filledLines(p.text)
	switch {
	case len(lines) == 0:
		return f
	case atEnd:
		return f.at(lines[len(lines)-1].span())
	}
	return f.at(lines[0].span())
}
