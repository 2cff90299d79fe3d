package scan

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// Phrases finds fixed phrases among tokens, and gives each a meaning. It builds its index on
// first use and is safe for concurrent use.
type Phrases[T any] struct {
	lists           map[string]T
	once            sync.Once
	byFirst, byLast map[string][]phrase[T]
	firsts, lasts   filter
}

type phrase[T any] struct {
	words   []string
	meaning T
}

// NewPhrases takes lists of phrases, parted by "|", and what each list means.
func NewPhrases[T any](lists map[string]T) *Phrases[T] { return &Phrases[T]{lists: lists} }

// NewSet takes one list of phrases, parted by "|", that need no meaning.
func NewSet(list string) *Phrases[bool] { return NewPhrases(map[string]bool{list: true}) }

func (p *Phrases[T]) index() {
	var all []phrase[T]
	for list, meaning := range p.lists {
		for text := range strings.SplitSeq(list, "|") {
			var words []string
			for _, token := range Split(strings.TrimSpace(text)) {
				words = append(words, token.Text)
			}
			all = append(all, phrase[T]{words, meaning})
		}
	}
	slices.SortFunc(all, func(a, b phrase[T]) int { return len(b.words) - len(a.words) })
	p.byFirst, p.byLast = map[string][]phrase[T]{}, map[string][]phrase[T]{}
	for _, one := range all {
		first, last := one.words[0], one.words[len(one.words)-1]
		p.byFirst[first] = append(p.byFirst[first], one)
		p.byLast[last] = append(p.byLast[last], one)
		p.firsts.add(hashOf(first))
		p.lasts.add(hashOf(last))
	}
}

// At matches the longest phrase that starts at token i, and returns the index after it.
// With no match, next is i.
func (p *Phrases[T]) At(t Tokens, i int) (meaning T, next int, ok bool) {
	p.once.Do(p.index)
	if !p.firsts.admits(t, i) {
		return meaning, i, false
	}
	for _, one := range p.byFirst[t.At(i)] {
		if t.spells(i, one.words) {
			return one.meaning, i + len(one.words), true
		}
	}
	return meaning, i, false
}

// Before matches the longest phrase that ends just before token i, and returns its first index.
// With no match, first is i.
func (p *Phrases[T]) Before(t Tokens, i int) (meaning T, first int, ok bool) {
	p.once.Do(p.index)
	if !p.lasts.admits(t, i-1) {
		return meaning, i, false
	}
	for _, one := range p.byLast[t.At(i-1)] {
		if t.spells(i-len(one.words), one.words) {
			return one.meaning, i - len(one.words), true
		}
	}
	return meaning, i, false
}

// Skip returns the index after the phrase at token i, or i if there is none.
func (p *Phrases[T]) Skip(t Tokens, i int) int {
	_, next, _ := p.At(t, i)
	return next
}

// Starts reports whether a phrase starts at token i.
func (p *Phrases[T]) Starts(t Tokens, i int) bool { return p.Skip(t, i) > i }

// Ends reports whether a phrase ends just before token i.
func (p *Phrases[T]) Ends(t Tokens, i int) bool {
	_, _, ok := p.Before(t, i)
	return ok
}

// List returns all the phrases, parted by "|".
func (p *Phrases[T]) List() string { return strings.Join(slices.Sorted(maps.Keys(p.lists)), "|") }

func (t Tokens) spells(i int, words []string) bool {
	for n, word := range words {
		if t.At(i+n) != word {
			return false
		}
	}
	return true
}
