package cues

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed grammar.txt
var grammar string

var partsOfSpeech = sync.OnceValue(func() map[string]string {
	parts := map[string]string{}
	for line := range strings.Lines(grammar) {
		part, list, _ := strings.Cut(line, ":")
		for word := range strings.FieldsSeq(list) {
			if _, listed := parts[word]; !listed && !strings.HasPrefix(line, "#") {
				parts[word] = part
			}
		}
	}
	return parts
})

// PartOfSpeech guesses the part that a folded word plays. For most nouns and adjectives it is "".
func PartOfSpeech(word string) string {
	part, listed := partsOfSpeech()[word]
	switch {
	case listed || len(word) < 5:
		return part
	case strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed"):
		return "past"
	case strings.HasSuffix(word, "ing"):
		return "ing"
	case strings.HasSuffix(word, "ly"):
		return "adverb"
	}
	return ""
}
