package lessons

import (
	"slices"

	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/lexicon"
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
	meaning lexicon.Vector
}

func describe(text string) *profile { return &profile{words.Terms(text), lexicon.Embed(text)} }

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
	return likeness{shared, lexicon.Cosine(&p.meaning, &other.meaning)}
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
