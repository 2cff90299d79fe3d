// Package scan cuts English and Chinese text into the pieces that a grammar of dates or amounts
// reads: runs of letters, runs of digits, single characters, numerals and fixed phrases.
package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is the sort of a token. The zero Kind is what lies outside the text.
type Kind uint8

// A Han token is one character. A Mark is one sign or one line end.
const (
	Word Kind = iota + 1
	Digits
	Han
	Mark
)

// Token is a stretch of the text, in bytes. Text is folded: lower case, half width and simplified,
// with no apostrophes and no closing 's.
type Token struct {
	Text       string
	Start, End int
	Kind       Kind
	hash       uint16 // of Text
}

// Tokens is a text without its spaces. Its methods accept any index.
type Tokens []Token

// Split cuts a text into tokens. Letters and digits always part, so "9pm" is two tokens.
func Split(text string) Tokens {
	tokens := make(Tokens, 0, len(text)/3+1)
	for start := 0; start < len(text); {
		if text[start] == ' ' {
			start++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[start:])
		token := Token{Text: text[start : start+size], Start: start, End: start + size, Kind: kindOf(r)}
		switch token.Kind {
		case Word, Digits:
			token.extend(text)
		case Han, Mark:
			if plain := plainForm(r); plain != "" {
				token.Text = plain
			}
		}
		if token.Kind != 0 {
			token.hash = hashOf(token.Text)
			tokens = append(tokens, token)
		}
		start = token.End
	}
	return tokens
}

func kindOf(r rune) Kind {
	switch {
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z':
		return Word
	case '0' <= r && r <= '9', '０' <= r && r <= '９':
		return Digits
	case '㐀' <= r && r <= '鿿', r == '〇':
		return Han
	case r != '\n' && unicode.IsSpace(r):
		return 0
	case r >= utf8.RuneSelf && unicode.IsLetter(r):
		return Word
	}
	return Mark
}

// extend grows the token over the rest of its run.
func (t *Token) extend(text string) {
	plain := t.Start // most words need no folding
	for plain < len(text) && 'a' <= text[plain] && text[plain] <= 'z' {
		plain++
	}
	if plain > t.Start && (plain == len(text) || text[plain] == ' ') {
		t.Text, t.End = text[t.Start:plain], plain
		return
	}
	for t.End < len(text) {
		r, size := utf8.DecodeRuneInString(text[t.End:])
		if t.Kind == Word && (r == '\'' || r == '’') {
			next, nextSize := utf8.DecodeRuneInString(text[t.End+size:])
			r, size = next, size+nextSize
		}
		if kindOf(r) != t.Kind {
			break
		}
		t.End += size
	}
	run := strings.TrimSuffix(strings.TrimSuffix(text[t.Start:t.End], "'s"), "’s")
	t.Text = strings.Map(foldRune, run)
}

func foldRune(r rune) rune {
	switch {
	case r == '\'' || r == '’':
		return -1
	case '！' <= r && r <= '～':
		r -= '！' - '!'
	}
	return unicode.ToLower(r)
}

// plainForm gives the form in which the grammars spell a character, or "" if it has no other.
// The Chinese comma stays apart, since it never groups digits.
func plainForm(r rune) string {
	switch r {
	case '–', '—', '－', '‑', '−':
		return "-"
	case '～', '〜':
		return "~"
	case '￥':
		return "¥"
	case '：', '／', '％', '＋', '（', '）', '＄', '．', '＜', '＞', '＝':
		return string(foldRune(r))
	}
	if !mayBeTraditional.has(uint16(r)) {
		return ""
	}
	return simplified[r]
}

var mayBeTraditional = func() (f filter) {
	for r := range simplified {
		f.add(uint16(r))
	}
	return f
}()

var simplified = map[rune]string{
	'週': "周", '禮': "礼", '個': "个", '後': "后", '點': "点", '時': "时", '鐘': "钟", '號': "号", '兩': "两",
	'萬': "万", '億': "亿", '這': "这", '從': "从", '來': "来", '節': "节", '間': "间", '內': "内", '過': "过",
	'於': "于", '塊': "块", '錢': "钱", '開': "开", '現': "现", '別': "别", '聖': "圣", '誕': "诞", '國': "国",
	'慶': "庆", '約': "约", '幣': "币", '詞': "词", '總': "总", '遲': "迟", '〇': "零",
}

// At returns the text of token i.
func (t Tokens) At(i int) string {
	if i < 0 || i >= len(t) {
		return ""
	}
	return t[i].Text
}

// Kind returns the kind of token i.
func (t Tokens) Kind(i int) Kind {
	if i < 0 || i >= len(t) {
		return 0
	}
	return t[i].Kind
}

// Is reports whether token i is one of the words.
func (t Tokens) Is(i int, words ...string) bool {
	text := t.At(i)
	for _, word := range words {
		if word == text {
			return true
		}
	}
	return false
}

// Among reports whether token i is one of the Chinese characters.
func (t Tokens) Among(i int, characters string) bool {
	return t.Kind(i) == Han && strings.Contains(characters, t[i].Text)
}

// Skip returns the index after token i if it is one of the words, and otherwise i.
func (t Tokens) Skip(i int, words ...string) int {
	if t.Is(i, words...) {
		return i + 1
	}
	return i
}

// Touches reports whether token i follows the one before it with no space between.
func (t Tokens) Touches(i int) bool {
	return i > 0 && i < len(t) && t[i-1].End == t[i].Start
}

// Joins reports whether token i is one of the marks and touches both its neighbours.
func (t Tokens) Joins(i int, marks ...string) bool {
	return t.Touches(i) && t.Touches(i+1) && t.Is(i, marks...)
}
