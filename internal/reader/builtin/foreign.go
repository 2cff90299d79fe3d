package builtin

import (
	"strings"
	"unicode"

	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/words"
)

// foreign reports whether a sentence is in neither English nor Chinese.
func foreign(text string, tokens []words.Token) bool {
	var known, other int
	for _, r := range text {
		switch {
		case r < 0x80:
			known += int(min(r&0x40, 1))
		case unicode.In(r, unicode.Han, unicode.Latin):
			known++
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			other += 3 // Japanese is mostly Han by count
		case unicode.IsLetter(r):
			other++
		}
	}
	if other > known || words.HasHan(text) {
		return other > known && other > 1
	}
	var plain, english, alien int
	for i, mark := range cues.Mark(tokens) {
		switch token := tokens[i]; {
		case token.Class == words.Punct && strings.ContainsAny(token.Text, "=/\\{}[]<>_`$") || strings.ContainsAny(token.Text, "._") && token.Class == words.Word:
			return false // code or a log
		case token.Class != words.Word:
		case mark == cues.Foreign || !unicode.IsUpper(rune(text[token.Start-tokens[0].Start])) && strings.ContainsFunc(token.Text, isAccented):
			// A short word may be a name or an English one too; a long listed one cannot.
			plain, alien = plain+1, alien+1+int(model.Bit(mark == cues.Foreign && len(token.Text) > 4))
		case len(token.Text) > 2 && (mark != 0 || words.Common(token)):
			plain, english = plain+1, english+1
		default:
			plain++
		}
	}
	if english > 0 || plain < 2 || alien == 0 && plain < 4 {
		return alien >= 2 && alien > 2*english
	}
	unknown := plain - len(lexicon.Words(text))
	return alien >= 3 || alien > 0 && 2*unknown > plain || alien > 1 && 2*(alien+unknown) >= plain || 4*unknown > 3*plain
}

func isAccented(r rune) bool { return r >= 0x80 }
