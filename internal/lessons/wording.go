package lessons

import (
	"math/bits"
	"slices"

	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/dot"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/words"
)

const (
	// longestWords is the length beyond which words are pasted matter, and are not compared.
	longestWords   = 600
	cachedProfiles = 4096
)

// profile is enough of some words to tell cheaply whether others are like them.
type profile struct {
	terms   []string
	meaning lexicon.Sketch
	// marks has a bit for each term, so that most pairs are seen to share too few.
	marks uint64
}

func describe(text string) *profile {
	p := &profile{terms: words.Terms(text), meaning: lexicon.SketchOf(text)}
	for _, term := range p.terms {
		p.marks |= 1 << (model.Hash(term) % 64)
	}
	return p
}

// mayBeClose is false only where against would not be close.
func (p *profile) mayBeClose(other *profile) bool {
	collided := min(len(p.terms)-bits.OnesCount64(p.marks), len(other.terms)-bits.OnesCount64(other.marks))
	return 5*(bits.OnesCount64(p.marks&other.marks)+collided) >= len(p.terms)+len(other.terms)
}

func (m *Memory) profileOf(text string) *profile {
	p := m.profiles[text]
	if p == nil {
		if len(m.profiles) >= cachedProfiles {
			clear(m.profiles)
		}
		p = describe(text)
		m.profiles[text] = p
	}
	return p
}

// likeness compares two profiles. Both figures reach 1 for the same words.
type likeness struct{ terms, meaning float32 }

func (p *profile) against(other *profile) likeness {
	shared := float32(2*words.Shared(p.terms, other.terms)) / float32(max(len(p.terms)+len(other.terms), 1))
	var product [1]int32
	dot.Bytes(&p.meaning, []dot.Row{other.meaning}, product[:])
	return likeness{shared, float32(product[0]) * lexicon.SketchCosine}
}

func (l likeness) score() float32 { return l.terms + l.meaning }

// close holds for words that differ little.
func (l likeness) close() bool { return l.terms >= 0.7 || l.terms >= 0.4 && l.meaning >= 0.8 }

// related holds for words that could be a free paraphrase.
func (l likeness) related() bool { return l.terms >= 0.3 || l.meaning >= 0.5 }

// telling are the words that turn a cue of repetition into a claim to have said it before.
// "Again" and "still" alone claim nothing: "use npm again" goes back to it.
var telling = []string{"told", "said", "times", "telling", "说", "遍"}

// protests reports whether a message says that it has been said before.
func protests(text string) bool {
	const searched = 4 << 10
	tokens := words.Tokens(text[:min(len(text), searched)])
	for i, mark := range cues.Mark(tokens) {
		hearsay := i > 0 && slices.Contains([]string{"he", "she", "they", "他", "她", "们"}, tokens[i-1].Text)
		if mark.Has(cues.Again) && slices.Contains(telling, tokens[i].Text) && !hearsay {
			return true
		}
	}
	return false
}

// sameGist reports whether two texts differ only in how firmly they are put.
func sameGist(a, b string) bool {
	first := gist(a)
	return len(first) >= 2 && slices.Equal(first, gist(b))
}

func gist(text string) (stems []string) {
	const degree = cues.Negation | cues.Ban | cues.Firm | cues.Soft | cues.General | cues.Again
	tokens := words.Tokens(text)
	for i, mark := range cues.Mark(tokens) {
		if !mark.Has(degree) && !words.Common(tokens[i]) {
			stems = append(stems, words.Stem(tokens[i].Text))
		}
	}
	return stems
}
