package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/words"
)

// literal is quoted text, or a word that is plainly code.
type literal struct {
	text         string
	quoted, code bool
}

// mask makes each literal one token, so that the "no" of --no-verify bans nothing.
func (q *quote) mask() {
	masked := []byte(lowerASCII(q.text))
	var spans []span
	found := map[int]literal{}
	blank := func(s span, l literal) {
		copy(masked[s.start:s.end], strings.Repeat("Q", s.end-s.start))
		spans, found[s.start] = append(spans, s), l
	}
	for from := 0; ; {
		m := quotedText().FindStringSubmatchIndex(q.text[from:])
		if m == nil {
			break
		}
		s := span{from + m[0], from + m[1]}
		if m[2] >= 0 {
			s = span{from + m[2], from + m[3]}
		}
		inner := []rune(q.text[s.start:s.end])
		blank(s, literal{text: string(inner[1 : len(inner)-1]), quoted: inner[0] != '`', code: inner[0] == '`'})
		from = s.end
	}
	for _, m := range codePhrase().FindAllStringSubmatchIndex(q.text, -1) {
		if s := (span{max(m[2], m[4]), m[1]}); !slices.ContainsFunc(spans, s.overlaps) {
			blank(s, literal{text: q.text[s.start:s.end], code: true})
		}
	}
	for _, s := range spansOf(codeLike().FindAllIndex(masked, -1)) {
		word := strings.TrimRight(q.text[s.start:s.end], ".:")
		s.end = s.start + len(word)
		if !slices.ContainsFunc(spans, s.overlaps) && codeMark().MatchString(word) && !notCode().MatchString(word) && !q.slashMeansOr(word) {
			blank(s, literal{text: word, code: true})
		}
	}
	q.masked = string(masked)
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	from := 0
	for _, s := range append(spans, span{len(masked), len(masked)}) {
		for _, t := range words.Tokens(q.text[from:s.start]) {
			t.Start, t.End = t.Start+from, t.End+from
			q.tokens = append(q.tokens, t)
		}
		if s.end > s.start {
			q.literals[len(q.tokens)] = found[s.start]
			q.tokens = append(q.tokens, words.Token{Text: "Q", Start: s.start, End: s.end})
		}
		from = s.end
	}
}

// slashMeansOr tells "pork/beef" from a path.
func (q *quote) slashMeansOr(word string) bool {
	left, right, ok := strings.Cut(word, "/")
	everyday := func(side string) bool {
		categories := q.packs.Categories(side)
		return len(categories) > 0 && !slices.Contains(categories, "software")
	}
	return ok && !strings.ContainsAny(right, "/.*") && everyday(left) && everyday(right)
}
