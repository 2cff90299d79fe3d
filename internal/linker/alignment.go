package linker

import (
	"slices"
	"sync"

	"github.com/heed-project/heed/internal/dot"
	"github.com/heed-project/heed/internal/lexicon"
)

type word struct {
	text   string
	ref    lexicon.Ref
	weight float32
}

// aligner compares the words of a new span with those of one old item after another.
type aligner struct {
	fresh, old []word
	vectors    []float32 // of the fresh words
	// columns holds, for each old word met so far, where its cosines with the fresh words start in cosines.
	columns map[lexicon.Ref]int
	cosines []float32
	starts  []int // of the old item's words
}

var aligners = sync.Pool{New: func() any { return &aligner{columns: map[lexicon.Ref]int{}} }}

func (a *aligner) begin(fresh []word) {
	clear(a.columns)
	a.fresh, a.vectors, a.cosines = fresh, a.vectors[:0], a.cosines[:0]
	for _, w := range fresh {
		a.vectors = w.ref.AppendVector(a.vectors)
	}
}

func (a *aligner) face(old []word) {
	a.old, a.starts = old, a.starts[:0]
	for _, w := range old {
		start, known := a.columns[w.ref]
		if !known {
			start = len(a.cosines)
			a.columns[w.ref], a.cosines = start, append(a.cosines, make([]float32, len(a.fresh))...)
			var vector lexicon.Vector
			dot.Floats(w.ref.AppendVector(vector[:0]), a.vectors, lexicon.Dim, a.cosines[start:])
		}
		a.starts = append(a.starts, start)
	}
}

func (a *aligner) cosine(fresh, old int) float32 { return a.cosines[a.starts[old]+fresh] }

// coverage says how much of some words the others cover, by meaning, and which telling word they cover worst.
func coverage(words []word, others int, cosine func(own, other int) float32) (covered, best float32, odd *word) {
	var total, worst float32
	for i := range words {
		w, nearest := &words[i], float32(0)
		for j := range others {
			nearest = max(nearest, cosine(i, j))
		}
		covered, total = covered+w.weight*nearest, total+w.weight
		if best = max(best, nearest*w.weight); nearest < 0.95 && w.weight*(1.2-nearest) > worst {
			worst, odd = w.weight*(1.2-nearest), w
		}
	}
	return covered / max(total, 0.1), best, odd
}

// substitution says how alike the words are that only one of the two has. Rival values, such as
// two colours, are alike.
func (a *aligner) substitution() (most float32) {
	lacks := func(words []word, text string) bool {
		return !slices.ContainsFunc(words, func(w word) bool { return w.text == text })
	}
	for i, fresh := range a.fresh {
		if !lacks(a.old, fresh.text) {
			continue
		}
		for j, old := range a.old {
			if cosine := a.cosine(i, j); cosine > most && lacks(a.fresh, old.text) {
				most = cosine
			}
		}
	}
	return most
}
