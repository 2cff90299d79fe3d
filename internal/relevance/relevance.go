// Package relevance scores how much each item bears on a task, for when not all of them fit.
// A quick score is given to every item, and the best are then looked at closely.
package relevance

import (
	"cmp"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/dot"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

const (
	cachedProfiles = 20_000
	// closeLook is how many of the best items are compared word by word, and by the encoder.
	closeLook = 200
	// comparedKeys bounds the work on a long task.
	comparedKeys = 64
)

// What each sign of relevance counts for.
const (
	keysWeight    = 0.15 // once for terms, and once for categories
	meaningWeight = 0.5
	wordWeight    = 0.3
	encoderWeight = 0.8
)

// Ranker is safe for concurrent use.
type Ranker struct {
	Packs *packs.Set
	// Embed is the encoder, or nil.
	Embed func(texts []string) [][]float32

	once     sync.Once
	profiles *lru.Cache[string, *profile]
}

// profile is a text in the forms that the quick score compares.
type profile struct {
	keys    [2][]string // terms and categories, sorted
	meaning lexicon.Sketch
	words   []lexicon.Ref
}

func (r *Ranker) describe(text string) *profile {
	return &profile{[2][]string{words.Terms(text), r.Packs.Categories(text)}, lexicon.SketchOf(text), lexicon.Refs(text)}
}

func (r *Ranker) cache() *lru.Cache[string, *profile] {
	r.once.Do(func() { r.profiles, _ = lru.New[string, *profile](cachedProfiles) }) // fails only on a size below 1
	return r.profiles
}

// Forget drops what is remembered of items' words.
func (r *Ranker) Forget() { r.cache().Purge() }

// Score returns a number for each item, roughly from 0 to 1. It serves items that no Index holds together.
func (r *Ranker) Score(task string, items []contracts.Applied) []float64 {
	wanted, index := r.describe(task), r.NewIndex()
	for i := range items {
		text := ledger.Described(&items[i].Item)
		p, known := r.cache().Get(text)
		if !known {
			p = r.describe(text)
			r.cache().Add(text, p)
		}
		index.add(&items[i].Item, p.sharing(wanted))
	}
	quick, places := make([]float32, len(items)), make([]int, len(items))
	for i := range places {
		places[i] = i
	}
	index.score(wanted, quick)
	return index.Pick(task, places, quick).Refine(items)
}

// sharing returns a profile with only the keys that another has too.
func (p profile) sharing(other *profile) profile {
	for sort, keys := range p.keys {
		p.keys[sort] = nil
		for _, key := range keys {
			if _, found := slices.BinarySearch(other.keys[sort], key); found {
				p.keys[sort] = append(p.keys[sort], key)
			}
		}
	}
	return p
}

// Picked is some items with their quick scores. It stays valid while their index changes.
type Picked struct {
	ranker *Ranker
	task   string
	scores []float64
	words  [][]lexicon.Ref
}

// Pick takes the items at some places out of the quick scores of all.
func (x *Index) Pick(task string, places []int, quick []float32) Picked {
	p := Picked{x.ranker, task, make([]float64, len(places)), make([][]lexicon.Ref, len(places))}
	for i, place := range places {
		p.scores[i], p.words[i] = float64(quick[place]), x.words[place]
	}
	return p
}

// Refine adds a close look at the best of the items to their scores.
func (p Picked) Refine(items []contracts.Applied) []float64 {
	scores, order := slices.Clone(p.scores), make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	if len(order) > closeLook {
		slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(b, a)) })
		order = order[:closeLook]
	}
	probe := lexicon.NewProbe(lexicon.Refs(p.task))
	for _, i := range order {
		scores[i] += wordWeight * float64(probe.Nearest(p.words[i]))
	}
	if p.ranker.Embed == nil {
		return scores
	}
	texts := []string{p.task}
	for _, i := range order {
		texts = append(texts, ledger.Described(&items[i].Item))
	}
	vectors := p.ranker.Embed(texts)
	for n, i := range order {
		var cosine [1]float32
		dot.Floats(vectors[n+1], vectors[0], 0, cosine[:])
		scores[i] += encoderWeight * float64(max(cosine[0], 0))
	}
	return scores
}

// concreteness favours an item that was read with confidence and holds an exact value. A model could
// guess "be careful with names", but never the prefix that a name must have.
func concreteness(it *contracts.Item) float32 {
	score := 0.2 * it.Source.Confidence
	if slices.ContainsFunc(it.Values, func(v contracts.Value) bool { return v.Kind == contracts.ValueLiteral }) {
		score += 0.25
	}
	return float32(score)
}
