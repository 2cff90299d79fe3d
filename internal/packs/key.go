package packs

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/heed-project/heed/internal/words"
)

// key folds accents and plurals and no more: a stemmer would make "organic" an organ.
func key(t words.Token) string {
	word := t.Text
	if last := word[len(word)-1]; '0' <= last && last <= '9' {
		return foldNumber(word)
	}
	if t.Class != words.Word {
		return word
	}
	if utf8.RuneCountInString(word) != len(word) {
		word = strings.Map(dropMark, norm.NFD.String(word))
	}
	n := len(word)
	switch {
	case n < 4:
		return word
	case n > 4 && strings.HasSuffix(word, "ies"):
		return word[:n-3] + "y"
	case n > 4 && strings.HasSuffix(word, "ie"):
		return word[:n-2] + "y"
	case endsInAny(word, "ches", "shes", "sses", "xes", "oes"), word == "buses":
		return word[:n-2]
	case endsInAny(word, "che", "sse", "oe"):
		return word[:n-1]
	case word[n-1] == 's' && !endsInAny(word, "ss", "us") && !singulars[word]:
		return word[:n-1]
	}
	return word
}

// foldNumber writes a final run of three or four digits as 000, so that one name fits every flight number.
func foldNumber(word string) string {
	letters := strings.TrimRight(word, "0123456789")
	if digits := len(word) - len(letters); digits == 3 || digits == 4 {
		return letters + "000"
	}
	return word
}

// singulars would become another word if their s were dropped.
var singulars = map[string]bool{"news": true, "blues": true, "shorts": true, "goods": true, "spirits": true, "jeans": true, "weights": true, "heights": true}

func endsInAny(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

func dropMark(r rune) rune {
	if unicode.Is(unicode.Mn, r) {
		return -1
	}
	return r
}
