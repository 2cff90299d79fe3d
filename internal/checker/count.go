package checker

import (
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

var (
	eachPart     = words.Pattern(`(?:\b(?:each|every|per|any|no|a)\s+(?:\w+\s+)?|每一?[个条]?)(sentence|paragraph|bullet|line|句|段|行)|^(?:keep\s+|all\s+|no\s+)?(?:\w+\s+)?(sentence|paragraph|bullet|line)(?: point)?s\b|\b(line) (?:length|width)|(行)宽|-(?:character|column|char) (line)s`)
	eachOther    = words.Pattern(`\b(?:each|per)\b`)
	eachWhole    = words.Pattern(`\b(?:each|per)\s+(?:repl|respon|answer|message|summar|email|commit)`)
	subjectLine  = words.Pattern(`\bsubjects?\b|\b(?:first|summary) line|\btitles?\b|标题|首行|第一行`)
	capitalWords = words.Pattern(`\bwords?\b.{0,24}\b(?:capital|caps|upper)|(?:capital\w*|caps|uppercase) words`)
	exactCue     = words.Pattern(`\b(?:exactly|precisely)\b|正好|恰好`)
	asBullets    = words.Pattern(`\b(?:using|as|in) (?:\w+ )?bullet`)
	bulletCount  = words.Pattern(`(?:\d|one|two|three|four|five|six|seven|eight|nine|ten) (?:markdown )?bullet`)
	sectionMark  = words.Pattern(`(?m)^\s*(?:\*\*\*+|---+)\s*$`)
	blankLine    = words.Pattern(`\n\s*\n`)
)

func compileCounts(q *quote) {
	for _, b := range q.bounds() {
		at := q.tokensOf(b.Value)
		c := q.clauseAt(at.end - 1)
		said := q.maskedIn(c.span)
		if b.Kind != contracts.ValueNumber || b.Bound == "" && c.stance == banned {
			continue
		}
		name, count, taken := q.counted(b, at, said)
		if count == nil {
			continue
		}
		if b.Bound == "" && oneOf(name, "word", "character") && b.Number > 10 && !exactCue().MatchString(said) {
			b.Bound = contracts.BoundAround
		}
		// "The two sentences below" is no demand.
		if b.Bound == "" && oneOf(q.word(at.start-1), "the", "these", "following", "first", "last", "with", "by") && !exactCue().MatchString(said) {
			continue
		}
		q.take(taken)
		q.addCount(b, name, count, strings.Replace(said, q.maskedIn(at), "", 1)+" "+b.Text)
	}
}

// counted returns what a number counts, and the tokens that say so.
func (q *quote) counted(b bound, at span, said string) (string, counter, span) {
	unit := strings.Replace(b.Unit, "column", "character", 1)
	if unit == "word" && capitalWords().MatchString(said) {
		return "capitalised word", shouting.counter(), span{at.start, q.clauseAt(at.end - 1).end}
	}
	if count := counters[unit]; count != nil {
		return unit, count, at
	}
	near := span{at.start, min(len(q.tokens), at.end+2)}
	if oneOf(unit, "section", "part", "phrase") || asBullets().MatchString(said) && (b.Bound != "" || exactCue().MatchString(said)) && !bulletCount().MatchString(said) {
		near = q.clauseAt(at.end - 1).span
	}
	for _, e := range elements {
		if m := e.said().FindStringIndex(q.maskedIn(near)); m != nil && e.countable {
			return e.name, e.counter(), span{min(at.start, near.start), near.end}
		}
	}
	return "", nil, at
}

func (q *quote) addCount(b bound, name string, count counter, said string) {
	says := fmt.Sprintf("%s %ss", b.describe(showNumber), name)
	on := q.surfacesNamed(reply)
	part := ""
	if m := eachPart().FindStringSubmatch(said); m != nil {
		part = strings.NewReplacer("句", "sentence", "段", "paragraph", "行", "line").Replace(strings.Join(m[1:], ""))
	}
	switch {
	case on[len(on)-1] == commit && subjectLine().MatchString(said):
		part = "subject line"
	case part == name || name == "bullet point" && part == "bullet":
		part = ""
	case part == "" && q.countsInUnknownParts(name, said, on):
		q.add("count", says+" in each part", on, func(*draft, contracts.Surface) finding { return unknown("the parts to count in cannot be told apart") })
		return
	case part == "line" && name == "character":
		on = q.surfacesNamed(edit)
		if b.Bound != contracts.BoundMin {
			b.Bound = contracts.BoundMax
		}
	}
	if part != "" {
		says = fmt.Sprintf("%s %ss in each %s", b.describe(showNumber), name, part)
	}
	q.onProse("count", says, on, part != "line", func(p *prose) finding {
		worst := met("%s", says)
		for _, s := range partsOf(p, part) {
			piece := p
			if part != "" {
				piece = newProse(p.text[s.start:s.end], 0, nil)
			}
			low, high := count(piece)
			f := finding{outcome: b.judgeBetween(float64(low), float64(high)), reason: fmt.Sprintf("%d counted, against %s", low, says)}
			if part == "" {
				return f
			}
			worst = worse(worst, f.at(s))
		}
		return worst
	})
}

// countsInUnknownParts is true of a count for each item, or of the lines of some code.
func (q *quote) countsInUnknownParts(name, said string, on surfaces) bool {
	if eachOther().MatchString(said) && !eachWhole().MatchString(said) {
		return true
	}
	ofCode := q.technical() && on[len(on)-1] != commit
	return name == "line" && (ofCode || strings.Contains(said, "function"))
}

func partsOf(p *prose, part string) []span {
	var parts []span
	switch part {
	case "":
		return []span{{0, len(p.text)}}
	case "sentence":
		for _, s := range p.sentences() {
			parts = append(parts, p.bytes(s))
		}
	case "paragraph":
		return paragraphs(p.text)
	case "bullet":
		return p.found(bullets)
	default:
		for _, l := range filledLines(p.text) {
			if parts = append(parts, l.span()); part == "subject line" {
				break
			}
		}
	}
	return parts
}
