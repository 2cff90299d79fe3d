package checker

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/internal/words"
)

//go:embed vocabulary.yaml
var vocabularyFile []byte

// Word lists and expressions are built on first use, since most runs of the binary check nothing.
var lists = sync.OnceValue(func() map[string][]string {
	var raw map[string]string
	if err := yaml.Unmarshal(vocabularyFile, &raw); err != nil {
		panic("checker: the embedded vocabulary is faulty: " + err.Error())
	}
	all := make(map[string][]string, len(raw))
	for name, list := range raw {
		all[name] = strings.Split(list, ", ")
	}
	return all
})

// phrases yields token sequences by their first token, longest first.
type phrases func() map[string][][]string

func vocabulary(name string) phrases {
	return sync.OnceValue(func() map[string][][]string {
		list, ok := lists()[name]
		if !ok {
			panic("checker: the embedded vocabulary has no list " + name)
		}
		byFirst := map[string][][]string{}
		for _, phrase := range list {
			var texts []string
			for _, t := range words.Tokens(phrase) {
				texts = append(texts, t.Text)
			}
			byFirst[texts[0]] = append(byFirst[texts[0]], texts)
		}
		for _, same := range byFirst {
			slices.SortStableFunc(same, func(a, b []string) int { return len(b) - len(a) })
		}
		return byFirst
	})
}

// at returns the number of tokens in the longest phrase that starts at tokens[i].
func (p phrases) at(tokens []words.Token, i int) int {
	if i < 0 || i >= len(tokens) {
		return 0
	}
	for _, phrase := range p()[tokens[i].Text] {
		end := i + len(phrase)
		if end <= len(tokens) && slices.EqualFunc(phrase, tokens[i:end], func(s string, t words.Token) bool { return s == t.Text }) {
			return len(phrase)
		}
	}
	return 0
}

// before reports whether a phrase ends just before tokens[i].
func (p phrases) before(tokens []words.Token, i int) bool {
	for start := max(0, i-4); start < i; start++ {
		if p.at(tokens[:i], start) == i-start {
			return true
		}
	}
	return false
}

// index returns where the first phrase starts, or -1.
func (p phrases) index(tokens []words.Token) int {
	for i := range tokens {
		if p.at(tokens, i) > 0 {
			return i
		}
	}
	return -1
}

// covers reports whether tokens[i] is part of a phrase.
func (p phrases) covers(tokens []words.Token, i int) bool {
	for start := max(0, i-3); start <= i; start++ {
		if start+p.at(tokens, start) > i {
			return true
		}
	}
	return false
}

func (p phrases) in(tokens []words.Token) bool { return p.index(tokens) >= 0 }

func (p phrases) has(word string) bool { return p.at([]words.Token{{Text: word}}, 0) > 0 }
