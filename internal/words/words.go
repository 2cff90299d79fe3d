// Package words cuts English and Chinese text into tokens, sentences and search terms.
package words

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	segment "github.com/clipperhouse/uax29/v2/words"
)

// Class is the coarse sort of a token.
type Class uint8

// A Han token is one character; a Break is one line end.
const (
	Word Class = iota
	Han
	Number
	Punct
	Break
)

// Token is a stretch of the text, in bytes. Text is folded: lower case, with no apostrophes.
type Token struct {
	Text       string
	Start, End int
	Class      Class
}

// IsWord reports whether the token is more than punctuation.
func (t Token) IsWord() bool { return t.Class < Punct }

// Tokens returns everything but spaces, in order.
func Tokens(text string) []Token {
	tokens := make([]Token, 0, len(text)/4+1)
	for pieces := segment.FromString(text); pieces.Next(); {
		piece := pieces.Value()
		first, _ := utf8.DecodeRuneInString(piece)
		class := Punct
		switch {
		case first == '\n' || first == '\r':
			class = Break
		case unicode.IsSpace(first):
			continue
		case unicode.Is(unicode.Han, first):
			class = Han
		case unicode.IsDigit(first):
			class = Number
		case unicode.IsLetter(first) || first == '_' && len(piece) > 1:
			class, piece = Word, Fold(piece)
		}
		tokens = append(tokens, Token{Text: piece, Start: pieces.Start(), End: pieces.End(), Class: class})
	}
	return tokens
}

// Fold makes "Don't", "don’t" and "dont" one word.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, word)
}

// HasHan reports whether the text holds a Chinese character.
func HasHan(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// Language returns the language that was asked for, or else that of a sample: "zh" or "en".
func Language(asked, sample string) string {
	if HasHan(sample) {
		return cmp.Or(asked, "zh")
	}
	return cmp.Or(asked, "en")
}

// Legible reports whether a text holds a letter or a digit.
func Legible(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// Contains reports whether a text holds a phrase, in any case.
func Contains(text, phrase string) bool {
	return strings.Contains(text, phrase) || strings.Contains(strings.ToLower(text), strings.ToLower(phrase))
}
