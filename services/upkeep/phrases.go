package upkeep

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/internal/journal"
)

// phrases are stretches of erased text, in lower case.
type phrases []string

// with adds a text, less the punctuation around it, if that leaves enough bytes.
func (p phrases) with(text string, least int) phrases {
	if text = lower(strings.TrimFunc(text, func(r rune) bool { return !wordy(r) })); len(text) >= least {
		return append(p, text)
	}
	return p
}

func (p phrases) distinct() phrases { return slices.Compact(slices.Sorted(slices.Values(p))) }

// blank overwrites each phrase in a text, at equal length, whatever its case. Part of a word is left alone.
func (p phrases) blank(text string) string {
	lowered, blanked := lower(text), []byte(text)
	for _, phrase := range p {
		for from := 0; ; {
			found := strings.Index(lowered[from:], phrase)
			if found < 0 {
				break
			}
			start, end := from+found, from+found+len(phrase)
			if from = start + 1; insideWord(lowered, start) || insideWord(lowered, end) {
				continue
			}
			for i := start; i < end; i++ {
				blanked[i] = journal.Blank
			}
			from = end
		}
	}
	return string(blanked)
}

func wordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// insideWord looks at ASCII alone, since other scripts may put no space between words.
func insideWord(text string, at int) bool {
	joins := func(b byte) bool { return b < utf8.RuneSelf && wordy(rune(b)) }
	return at > 0 && at < len(text) && joins(text[at-1]) && joins(text[at])
}

// lower keeps every byte offset, and so leaves the few letters whose lower case has another length.
func lower(text string) string {
	lowered := []byte(text)
	for at, r := range text {
		if small := unicode.ToLower(r); small != r && utf8.RuneLen(small) == utf8.RuneLen(r) {
			utf8.EncodeRune(lowered[at:], small)
		}
	}
	return string(lowered)
}
