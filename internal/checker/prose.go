package checker

import (
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// prose is a text with its indexes, each built when first needed.
type prose struct {
	text string
	// offset is where the text stands in the draft, or negative if it is not there as such.
	offset int

	lower     func() string
	tokens    func() []words.Token
	sentences func() []span // of tokens
	stems     func() map[string][]int
	concepts  func() []packs.Match[*packs.Concept]
	// sorts lists, for each concept, the mentions of it and of all that is a sort of it.
	sorts func() map[*packs.Concept][]packs.Match[*packs.Concept]
	// elements keeps what has been found of each element.
	elements map[*element][]span
}

func newProse(text string, offset int, set *packs.Set) *prose {
	p := &prose{text: text, offset: offset, elements: map[*element][]span{}}
	p.lower = sync.OnceValue(func() string { return lowerASCII(text) })
	p.tokens = sync.OnceValue(func() []words.Token { return words.Tokens(text) })
	p.sentences = sync.OnceValue(p.findSentences)
	p.stems = sync.OnceValue(p.indexStems)
	p.concepts = sync.OnceValue(func() []packs.Match[*packs.Concept] { return set.Concepts(text, p.tokens()) })
	p.sorts = sync.OnceValue(func() map[*packs.Concept][]packs.Match[*packs.Concept] {
		sorts := map[*packs.Concept][]packs.Match[*packs.Concept]{}
		for _, m := range p.concepts() {
			for _, meaning := range m.Meanings {
				for _, above := range meaning.Lineage {
					sorts[above] = append(sorts[above], m)
				}
			}
		}
		return sorts
	})
	return p
}

func (p *prose) findSentences() []span {
	var sentences []span
	tokens, start := p.tokens(), 0
	for i := range tokens {
		if words.EndsSentence(tokens, i) {
			if slices.ContainsFunc(tokens[start:i+1], func(t words.Token) bool { return t.IsWord() && t.Class != words.Number }) {
				sentences = append(sentences, span{start, i + 1})
			}
			start = i + 1
		}
	}
	return sentences
}

func (p *prose) indexStems() map[string][]int {
	stems, known := map[string][]int{}, map[string]string{}
	for i, t := range p.tokens() {
		if t.Class != words.Word || words.Common(t) {
			continue
		}
		stem, ok := known[t.Text]
		if !ok {
			stem = words.Stem(t.Text)
			known[t.Text] = stem
		}
		stems[stem] = append(stems[stem], i)
		// A site is named by its address too: en.wikipedia.org.
		if last := strings.LastIndexByte(t.Text, '.'); last > 0 && oneOf(t.Text[last+1:], "com", "org", "net", "io") {
			site := words.Stem(t.Text[strings.LastIndexByte(t.Text[:last], '.')+1 : last])
			stems[site] = append(stems[site], i)
		}
	}
	return stems
}

// offsetsOf returns where one of words.Terms stands in the text, in order.
func (p *prose) offsetsOf(term string) []int {
	var offsets []int
	for _, i := range p.stems()[term] {
		offsets = append(offsets, p.tokens()[i].Start)
	}
	if term[0] < 'a' || term[0] > 'z' {
		whole, _ := p.occurrences(term)
		for _, s := range whole {
			offsets = append(offsets, s.start)
		}
		slices.Sort(offsets)
	}
	return offsets
}

// bytes converts a span of tokens.
func (p *prose) bytes(tokens span) span {
	return span{p.tokens()[tokens.start].Start, p.tokens()[tokens.end-1].End}
}

func (p *prose) said(tokens span) string { return p.text[p.bytes(tokens).start:p.bytes(tokens).end] }

// sentenceAt returns the tokens of the sentence that holds token i.
func (p *prose) sentenceAt(i int) span {
	sentences := p.sentences()
	n, _ := slices.BinarySearchFunc(sentences, i+1, func(s span, at int) int { return s.end - at })
	if n == len(sentences) || sentences[n].start > i {
		return span{i, i + 1}
	}
	return sentences[n]
}

// occurrences finds a phrase, whatever its case. Inside a longer word it counts as partial.
func (p *prose) occurrences(phrase string) (whole, partial []span) {
	phrase = lowerASCII(phrase)
	text := p.lower()
	for from := 0; phrase != ""; {
		i := strings.Index(text[from:], phrase)
		if i < 0 {
			break
		}
		s := span{from + i, from + i + len(phrase)}
		if standsAlone(text, s) {
			whole = append(whole, s)
		} else {
			partial = append(partial, s)
		}
		from = s.end
	}
	return whole, partial
}

// place moves a finding from the offsets of the text to those of the draft.
func (p *prose) place(f finding) finding {
	if p.offset < 0 {
		f.places = nil
	}
	f.places = slices.Clone(f.places)
	for i := range f.places {
		f.places[i].start += p.offset
		f.places[i].end += p.offset
	}
	return f
}
