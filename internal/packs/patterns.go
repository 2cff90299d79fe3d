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
	// Partial says that Code finds only the common forms, and InComments that it looks at comments too.
	Partial, InComments bool
	// Files are globs.
	Files []string
	// Tools are words that must all be in the name of a tool.
	Tools []string
	// Effect is empty for an action that changes something and can be undone.
	Effect Effect

	also []string
}

// Effect is how far an action goes.
type Effect string

// The effects that a pattern can declare.
const (
	EffectNone         Effect = "none"
	EffectIrreversible Effect = "irreversible"
)

// WithEffect returns the patterns that declare the effect.
func (s *Set) WithEffect(effect Effect) []*Pattern {
	if s == nil {
		return nil
	}
	return s.effects[effect]
}

func patternsByEffect(files []*file) map[Effect][]*Pattern {
	effects := map[Effect][]*Pattern{}
	for _, f := range files {
		for _, p := range f.patterns {
			effects[p.Effect] = append(effects[p.Effect], p)
		}
	}
	return effects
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
