package packs

import (
	"regexp"

	"github.com/heed-project/heed/internal/words"
)

// Pattern is what a phrase such as "force push" or "test files" looks like in a draft. It is read-only.
type Pattern struct {
	Name string
	// Commands are shell commands: a program, then words and flags that must all be present.
	Commands []string
	// Code matches one line of source.
	Code []*regexp.Regexp
	// Files are globs.
	Files []string

	also []string
}

// Patterns returns the phrases among the tokens of a text that stand for commands, code or files.
func (s *Set) Patterns(text string, tokens []words.Token) []Match[*Pattern] {
	if s == nil {
		return nil
	}
	return s.patterns().find(text, tokens)
}

func indexPatterns(files []*file) *index[*Pattern] {
	patterns := newIndex[*Pattern]()
	for _, f := range files {
		for _, p := range f.patterns {
			patterns.add(p.Name, p)
			for _, name := range p.also {
				patterns.add(name, p)
			}
		}
	}
	return patterns
}
