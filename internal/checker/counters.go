package checker

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/internal/words"
)

// counter counts under a narrow and a wide reading. A bound is judged only where the two agree.
type counter func(p *prose) (low, high int)

var counters = map[string]counter{
	"word": countWords, "sentence": countSentences, "paragraph": countParagraphs,
	"character": func(p *prose) (int, int) {
		n := utf8.RuneCountInString(strings.TrimSpace(p.text))
		return n, n
	},
	"line": func(p *prose) (int, int) {
		return len(filledLines(p.text)), 1 + strings.Count(strings.TrimSpace(p.text), "\n")
	},
}

func filledLines(text string) []line {
	return slices.DeleteFunc(linesOf(text), func(l line) bool { return strings.TrimSpace(l.text) == "" })
}

func paragraphs(text string) []span {
	var found []span
	start := 0
	for _, gap := range append(spansOf(blankLine().FindAllStringIndex(text, -1)), span{len(text), len(text)}) {
		if strings.ContainsFunc(text[start:gap.start], unicode.IsLetter) {
			found = append(found, span{start, gap.start})
		}
		start = gap.end
	}
	return found
}

// countWords takes "well-known" for one word or two, and Chinese with and without its punctuation.
func countWords(p *prose) (low, high int) {
	tokens := p.tokens()
	for i, t := range tokens {
		switch {
		case t.IsWord():
			high++
			if t.Class == words.Han || i < 2 || tokens[i-1].Text != "-" || tokens[i-2].End+1 != t.Start {
				low++
			}
		case t.Class == words.Punct && i > 0 && tokens[i-1].Class == words.Han:
			high++
		}
	}
	return low, high
}

// countSentences leaves out, on the narrow reading, lines that end with no stop.
func countSentences(p *prose) (low, high int) {
	for _, s := range p.sentences() {
		if strings.ContainsAny(p.said(span{max(s.start, s.end-4), s.end}), ".!?。！？") {
			low++
		}
	}
	high = len(p.sentences())
	return max(low, min(1, high)), high
}

// countParagraphs leaves out, on the narrow reading, headings and greetings.
func countParagraphs(p *prose) (low, high int) {
	if n := len(sectionMark().FindAllStringIndex(strings.TrimSpace(p.text), -1)); n > 0 {
		return n + 1, n + 1
	}
	all := paragraphs(p.text)
	for _, s := range all {
		if strings.ContainsAny(p.text[s.start:s.end], ".!?。！？") {
			low++
		}
	}
	return low, len(all)
}
