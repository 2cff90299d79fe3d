package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// LongestChinese is the most characters that a Chinese word may have.
const LongestChinese = 4

const hanBytes = 3

type visitor func(start, end int, e entry)

// scan visits the known words of a text. It does not use words.Tokens, which alone costs more than a whole lookup.
func (t table) scan(text string, visit visitor) {
	for at := 0; at < len(text); {
		switch r, width := utf8.DecodeRuneInString(text[at:]); {
		case isHan(r):
			at = t.scanChinese(text, at, visit)
		case isLatin(r):
			at = t.scanEnglish(text, at, visit)
		default:
			at += width
		}
	}
}

func isHan(r rune) bool { return 0x4E00 <= r && r <= 0x9FFF }

func isLatin(r rune) bool {
	return 'a' <= r|0x20 && r|0x20 <= 'z' || 'À' <= r && r <= 'ɏ' && unicode.IsLetter(r)
}

// scanChinese visits the longest word at start, and returns where it ends.
func (t table) scanChinese(text string, start int, visit visitor) int {
	var buffer [LongestChinese * hanBytes]byte
	key := buffer[:copy(buffer[:], text[start:])]
	for size := len(key) / hanBytes * hanBytes; size > 0; size -= hanBytes {
		if e := t.find(key[:size]); e != "" {
			visit(start, start+size, e)
			return start + size
		}
	}
	return start + hanBytes
}

// scanEnglish visits the word at start, or one hump of a camelCase name, and returns where it ends.
func (t table) scanEnglish(text string, start int, visit visitor) int {
	var buffer [longestWord]byte
	key, end := buffer[:0], start
	for afterLower := false; end < len(text); {
		r, width := utf8.DecodeRuneInString(text[end:])
		lower := unicode.ToLower(r)
		if !isLatin(r) || afterLower && lower != r {
			break
		}
		key, end, afterLower = append(key, plainLetter(lower)), end+width, lower == r
	}
	oneByteEach := len(key) == end-start
	ending, negates := clitic(text[end:])
	if negates {
		key = append(key[:0], "not"...)
	}
	if e := t.findDerived(key); e != "" {
		visit(start, end+ending, e)
	} else if cut, head, tail := t.findCompound(key); cut > 0 && oneByteEach {
		visit(start, start+cut, head)
		visit(start+cut, end+ending, tail)
	}
	return end + ending
}

// plainLetter takes the accent off a letter.
func plainLetter(r rune) byte {
	if r < utf8.RuneSelf {
		return byte(r)
	}
	return norm.NFD.String(string(r))[0]
}

// clitic measures an ending such as 's or 'll at the start of rest, and tells whether it is the 't of "can't".
func clitic(rest string) (length int, negates bool) {
	mark, width := utf8.DecodeRuneInString(rest)
	if mark != '\'' && mark != '’' {
		return 0, false
	}
	ending := rest[width:]
	if end := strings.IndexFunc(ending, func(r rune) bool { return !isLatin(r) }); end >= 0 {
		ending = ending[:end]
	}
	switch strings.ToLower(ending) {
	case "t":
		return width + len(ending), true
	case "s", "d", "m", "ll", "re", "ve":
		return width + len(ending), false
	}
	return 0, false
}
