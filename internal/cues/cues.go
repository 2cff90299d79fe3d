// Package cues finds words of closed classes, such as negations and hedges, in English and Chinese.
package cues

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/internal/words"
)

// Set is some classes of cue.
type Set uint32

// The classes, in the order of the lines of cues.txt.
const (
	Negation Set = 1 << iota
	Firm
	Ban
	Soft
	Optional
	Revise
	Add
	Again
	Retract
	General
	Local
	Me
	We
	You
	Them
	Pointer
	Ask
	Request
	Hearsay
	Reason
	Permit
	Past
	Near
	Omit
	Idiom
	Aim
	Closed
	Start
	End
	Supposing
	Foreign
	// Count is how many classes there are.
	Count = iota
)

// Has reports whether the set holds any of some classes.
func (s Set) Has(classes Set) bool { return s&classes != 0 }

// Flags returns, for each class, whether the set holds it.
func (s Set) Flags() []bool {
	flags := make([]bool, Count)
	for i := range flags {
		flags[i] = s.Has(1 << i)
	}
	return flags
}

//go:embed cues.txt
var lists string

type phrase struct {
	words []string
	class Set
}

var byFirstWord = sync.OnceValue(func() map[string][]phrase {
	index, class := map[string][]phrase{}, Set(1)
	for line := range strings.Lines(lists) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		_, list, _ := strings.Cut(line, ":")
		for entry := range strings.SplitSeq(list, ",") {
			p := phrase{class: class}
			for _, token := range words.Tokens(strings.TrimSpace(entry)) {
				p.words = append(p.words, token.Text)
			}
			index[p.words[0]] = append(index[p.words[0]], p)
		}
		class <<= 1
	}
	return index
})

// Mark returns, for each token, the classes of the cues that it is part of.
func Mark(tokens []words.Token) []Set {
	marks, index := make([]Set, len(tokens)), byFirstWord()
	for i, token := range tokens {
		for _, p := range index[token.Text] {
			end := i + len(p.words)
			if end <= len(tokens) && slices.EqualFunc(p.words, tokens[i:end], func(word string, t words.Token) bool { return word == t.Text }) {
				for j := i; j < end; j++ {
					marks[j] |= p.class
				}
			}
		}
	}
	return marks
}

// In returns the classes that occur in a text.
func In(text string) (all Set) {
	for _, mark := range Mark(words.Tokens(text)) {
		all |= mark
	}
	return all
}
