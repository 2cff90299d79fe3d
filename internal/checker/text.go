package checker

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/words"
)

func oneOf(word string, among ...string) bool { return slices.Contains(among, word) }

// anyOf reports whether one of the tokens is among some words.
func anyOf(tokens []words.Token, among ...string) bool {
	return slices.ContainsFunc(tokens, func(t words.Token) bool { return oneOf(t.Text, among...) })
}

func pick(truth bool, yes, no string) string {
	if truth {
		return yes
	}
	return no
}

// lowerASCII keeps every byte offset, which strings.ToLower does not.
func lowerASCII(text string) string {
	lowered := []byte(text)
	for i, b := range lowered {
		if 'A' <= b && b <= 'Z' {
			lowered[i] = b + 'a' - 'A'
		}
	}
	return string(lowered)
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func standsAlone(text string, s span) bool {
	joined := func(i int) bool { return i > 0 && i < len(text) && isWordByte(text[i-1]) && isWordByte(text[i]) }
	return !joined(s.start) && !joined(s.end)
}

func isWordByte(b byte) bool {
	return b == '_' || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}
