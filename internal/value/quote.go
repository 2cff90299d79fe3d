package value

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
)

// longestQuote is in bytes. It keeps a stray mark from swallowing a text, and the search linear.
const longestQuote = 400

// mask stands in for a quote, a path or an address, so that no number is read there.
const mask = '\x00'

// findVerbatim returns the quotes and paths in a text, and the text with them masked.
func findVerbatim(text string) ([]contracts.Value, string) {
	var found []contracts.Value
	var masked []byte
	for i := 0; i < len(text); {
		if next := skipProse(text, i); next > i {
			i = next
			continue
		}
		v, end := quoteAt(text, i)
		if end == i {
			v, end = pathAt(text, i)
		}
		if v.Text != "" {
			if masked == nil {
				masked = []byte(text)
			}
			copy(masked[v.Start:], strings.Repeat(" ", len(v.Text)))
			masked[v.Start] = mask
		}
		if v.Kind != "" {
			found = append(found, v)
		}
		_, size := utf8.DecodeRuneInString(text[i:])
		i = max(end, i+size)
	}
	if masked == nil {
		return nil, text
	}
	return found, string(masked)
}

// skipProse steps over a plain lower-case word and its space, or a Chinese character.
func skipProse(text string, i int) int {
	j := i
	for j < len(text) && 'a' <= text[j] && text[j] <= 'z' {
		j++
	}
	if j < len(text) && text[j] == ' ' {
		return j + 1
	}
	if r, size := utf8.DecodeRuneInString(text[i:]); '一' <= r && r <= '鿿' {
		return i + size
	}
	return i
}

func closerOf(opener rune) rune {
	switch opener {
	case '"', '\'', '`':
		return opener
	case '“':
		return '”'
	case '‘':
		return '’'
	case '「':
		return '」'
	case '『':
		return '』'
	}
	return 0
}

// quoteAt reads a quote that opens at byte i and closes on the same line.
func quoteAt(text string, i int) (v contracts.Value, end int) {
	opener, size := utf8.DecodeRuneInString(text[i:])
	closer := closerOf(opener)
	if closer == 0 {
		return v, i
	}
	if strings.HasPrefix(text[i:], "```") {
		return v, i + len("```")
	}
	isSingle := opener == '\'' || opener == '‘'
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	start := i + size
	line, _, _ := strings.Cut(text[start:min(len(text), start+longestQuote)], "\n")
	// A mark after a letter or a digit is an apostrophe, or inches.
	if (isSingle || opener == '"') && inWord(before) || isSingle && isElision(line) {
		return v, i
	}
	for at, r := range line {
		if r != closer {
			continue
		}
		end = start + at + utf8.RuneLen(closer)
		if after, _ := utf8.DecodeRuneInString(text[end:]); isSingle && inWord(after) {
			if at > 0 && line[at-1] == ' ' {
				break // another quote opens
			}
			continue
		}
		if at == 0 {
			return v, end
		}
		v = contracts.Value{Kind: contracts.ValueLiteral, Text: text[i:end], Start: i, Literal: line[:at]}
		if isPath(v.Literal, opener == '`') {
			v.Kind = contracts.ValuePath
		}
		return v, end
	}
	return v, i
}

func inWord(r rune) bool {
	return unicode.IsDigit(r) || unicode.IsLetter(r) && !unicode.Is(unicode.Han, r)
}

// isElision reports the apostrophe of "'til" and "the '90s".
func isElision(rest string) bool {
	word, _, _ := strings.Cut(rest, " ")
	switch word = strings.TrimRight(word, ",."); word {
	case "em", "til", "till", "cause", "tis", "bout", "n'":
		return true
	}
	word = strings.TrimSuffix(word, "s")
	return len(word) == 2 && strings.Trim(word, "0123456789") == ""
}
