package checker

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// quote is an item's words, while they are being compiled.
type quote struct {
	item  contracts.Item
	packs *packs.Set
	text  string
	// masked is the text in lower case with each literal blanked to a run of Qs, at the same offsets.
	masked   string
	tokens   []words.Token
	literals map[int]literal // by token
	concepts []packs.Match[*packs.Concept]
	patterns []packs.Match[*packs.Pattern]
	clauses  []clause
	// light marks the tokens that add nothing to what is banned or wanted, and taken those compiled.
	light, taken []bool

	checks  []check
	proviso *proviso
	topics  []topic
}

var (
	quotedText = words.Pattern("`[^`\n]+`|\"[^\"]+\"|“[^”]+”|「[^」]+」|‘[^’]+’|(?:^|[\\s(\\[:,\\p{Han}])('[^'\\s](?:[^'\n]|\\b'\\b)*')(?:$|[^\\w])")
	codeLike   = words.Pattern(`(?i)select \*|(?:# ?)?type: ?ignore|# ?(?:noqa|pragma: no cover|pylint: disable)|eslint-disable[\w-]*|\\[a-z]+|\$\{\}|\b[a-z][\w-]*: (?:true|false)\b|\bv-[a-z]+|[\w@#!$~*./<-][\w@#$~*./<>:=+-]*(?:!?\(\)|\{\})?`)
	codeMark   = words.Pattern(`^(?:--?[a-zA-Z]|[@#!$~./][a-zA-Z_./]|\*[./*]|(?i:select \*)|# |type: ?i|eslint-|\\|v-)|: (?:true|false)$|[a-zA-Z]\w*(?:[./_]|::)[a-zA-Z_*<]|[a-zA-Z][/_]$|[a-zA-Z]=\w|\(\)$|\{\}$`)
	notCode    = words.Pattern(`(?i)^(?:(?:[a-z]\.)+[a-z]?|and/or|w/o?|km/h|[a-z]*\d+[a-z]*/[a-z]+\d?|.*/(?:night|day|week|month|year|hour|person|head|sqm|m2|kg)|snake_case|\w+_snake(?:_case)?|\.\.+\w*)$`)
	// Words of SQL, which are code only in capitals, and a signal.
	codePhrase = words.Pattern(`\b(NOT IN|(?:CROSS|NATURAL|RIGHT|FULL) JOIN|SELECT DISTINCT|ORDER BY RAND|ON DELETE CASCADE|INSERT IGNORE|REPLACE INTO)\b|\bp?kill(?:all)? (-9)\b`)
	lightWords = vocabulary("light")
	codeWords  = vocabulary("code_light")
)

func readQuote(item contracts.Item, set *packs.Set) *quote {
	q := &quote{item: item, packs: set, text: item.Quote, literals: map[int]literal{}}
	q.mask()
	q.concepts, q.patterns = set.Concepts(q.text, q.tokens), set.Patterns(q.text, q.tokens)
	q.light, q.taken = make([]bool, len(q.tokens)), make([]bool, len(q.tokens))
	for i, t := range q.tokens {
		q.light[i] = q.light[i] || words.Common(t)
		for n := range lightWords.at(q.tokens, i) {
			q.light[i+n] = true
		}
	}
	for _, m := range q.concepts {
		if m.To-m.From > 1 || !lightWords.has(q.tokens[m.From].Text) {
			clear(q.light[m.From:m.To])
		}
	}
	q.readClauses()
	return q
}

// tokensIn returns the tokens that a stretch of bytes touches.
func (q *quote) tokensIn(bytes span) span { return tokensIn(q.tokens, bytes) }

// tokensAt is tokensIn for the match of an expression.
func (q *quote) tokensAt(match []int) span { return q.tokensIn(span{match[0], match[1]}) }

func tokensIn(tokens []words.Token, bytes span) span {
	from, _ := slices.BinarySearchFunc(tokens, bytes.start+1, func(t words.Token, at int) int { return t.End - at })
	to, _ := slices.BinarySearchFunc(tokens, bytes.end, func(t words.Token, at int) int { return t.Start - at })
	return span{from, max(from, to)}
}

// The methods below take spans of tokens.

func (q *quote) all() span { return span{0, len(q.tokens)} }

func (q *quote) slice(s span) []words.Token { return q.tokens[s.start:s.end] }

func (q *quote) bytes(s span) span {
	if s.start >= s.end {
		return span{}
	}
	return span{q.tokens[s.start].Start, q.tokens[s.end-1].End}
}

func (q *quote) said(s span) string { return q.text[q.bytes(s).start:q.bytes(s).end] }

func (q *quote) saidAt(i int) string { return q.said(span{i, i + 1}) }

func (q *quote) maskedIn(s span) string { return q.masked[q.bytes(s).start:q.bytes(s).end] }

// word returns the folded text of token i, or nothing if there is none.
func (q *quote) word(i int) string {
	if i < 0 || i >= len(q.tokens) {
		return ""
	}
	return q.tokens[i].Text
}

// isPlainWord reports whether token i is a word that is no literal.
func (q *quote) isPlainWord(i int) bool { return q.tokens[i].Class == words.Word && q.word(i) != "Q" }

func (q *quote) take(s span) {
	for i := s.start; i < s.end; i++ {
		q.taken[i] = true
	}
}

func (q *quote) anyTaken(s span) bool { return slices.Contains(q.taken[s.start:s.end], true) }

// telling returns the tokens that say something which no check has taken.
func (q *quote) telling(s span) []int {
	var left []int
	for i := s.start; i < s.end; i++ {
		if !q.light[i] && !q.taken[i] {
			left = append(left, i)
		}
	}
	return left
}

// tellingInCode is telling without words such as "repo" and "file".
func (q *quote) tellingInCode(s span) []int {
	left := q.telling(s)
	for i := s.start; i < s.end; i++ {
		if n := codeWords.at(q.tokens, i); n > 0 {
			left = slices.DeleteFunc(left, func(j int) bool { return i <= j && j < i+n })
		}
	}
	return left
}

func (q *quote) conceptAt(i int) (packs.Match[*packs.Concept], bool) { return matchAt(q.concepts, i) }

func matchAt[T any](matches []packs.Match[T], i int) (packs.Match[T], bool) {
	n, ok := slices.BinarySearchFunc(matches, i, func(m packs.Match[T], i int) int { return m.From - i })
	if !ok {
		return packs.Match[T]{}, false
	}
	return matches[n], true
}

func under(m packs.Match[*packs.Concept], category string) bool {
	return slices.ContainsFunc(m.Meanings, func(c *packs.Concept) bool { return c.Under(category) })
}

// technical reports whether the item is about software, where a reply talks of things without doing them.
func (q *quote) technical() bool {
	for _, l := range q.literals {
		if l.code {
			return true
		}
	}
	return q.item.Scope[contracts.ScopePath] != "" ||
		slices.ContainsFunc(q.concepts, func(m packs.Match[*packs.Concept]) bool { return under(m, "software") })
}

func (q *quote) add(method, says string, on surfaces, judge func(*draft, contracts.Surface) finding) {
	q.checks = append(q.checks, check{method, says, on, judge})
}
