package screen

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Harmless spells out the characters that would steer a terminal or reorder a line. Tabs and line breaks stay.
func Harmless(text string) string {
	return escape(strings.ReplaceAll(text, "\r\n", "\n"), func(r rune) string {
		if r < utf8.RuneSelf {
			return fmt.Sprintf(`\x%02x`, r)
		}
		return jsonEscape(r)
	})
}

var breaks = strings.NewReplacer("\n", " ", "\t", " ")

// OneLine is Harmless for a place where a line break would pass for a line of Heed's own.
func OneLine(text string) string { return breaks.Replace(Harmless(text)) }

func jsonEscape(r rune) string { return fmt.Sprintf(`\u%04x`, r) }

func escape(text string, spell func(rune) string) string {
	var out strings.Builder
	for _, r := range text { // an invalid byte comes out as U+FFFD
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			out.WriteString(spell(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
