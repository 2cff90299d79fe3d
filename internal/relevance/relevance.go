// Package relevance scores how much each item bears on a task, for when not all of them fit.
package relevance

import (
	"cmp"
	"math"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

const (
	cachedProfiles = 20_000
	// closeLook is how many of the best items are compared word by word, and by the encoder.
	closeLook = 200
)

// Ranker is safe for concurrent use.
type Ranker struct {
	Packs *packs.Set
	// Embed is the encoder, or nil.
	Embed func(texts []string) [][]float32

	once     sync.Once
	profiles *lru.Cache[string, *profile]
}

type profile struct {
	terms, categories []string
	meaning           lexicon.Vector
}

func (r *Ranker) profileOf(text string) *profile {
	r.once.Do(func() { r.profiles, _ = lru.New[string, *profile](cachedProfiles) })
	p, ok := r.profiles.Get(text)
	if !ok {
		p = r.describe(text)
		r.profiles.Add(text, p)
	}
	return p
}

func (r *Ranker) describe(text string) *profile {
	return &profile{words.Terms(text), r.Packs.Categories(text), lexicon.Embed(text)}
}

// Score returns a number for each item, roughly from 0 to 1.
func (r *Ranker) Score(task string, items []contracts.Applied) []float64 {
	wanted := r.describe(task)
	texts, profiles := make([]string, len(items)), make([]*profile, len(items))
	for i := range items {
		texts[i] = ledger.Described(&items[i].Item)
		profiles[i] = r.profileOf(texts[i])
	}
	byTerm := rareOverlap(wanted.terms, profiles, func(p *profile) []string { return p.terms })
	byCategory := rareOverlap(wanted.categories, profiles, func(p *profile) []string { return p.categories })
	scores, order := make([]float64, len(items)), make([]int, len(items))
	for i, p := range profiles {
		scores[i], order[i] = 0.15*byTerm[i]+0.15*byCategory[i]+0.5*float64(lexicon.Cosine(&wanted.meaning, &p.meaning)), i
		scores[i] += concreteness(&items[i].Item)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(b, a)) })
	order = order[:min(len(order), closeLook)]

	taskWords, looked := lexicon.Words(task), []string{task}
	for _, i := range order {
		scores[i] += 0.3 * nearestWords(taskWords[:min(len(taskWords), 40)], lexicon.Words(texts[i]))
		looked = append(looked, texts[i])
	}
	if r.Embed != nil {
		vectors := r.Embed(looked)
		for n, i := range order {
			var cosine float32
			for d, x := range vectors[n+1] {
				cosine += x * vectors[0][d]
			}
			scores[i] += 0.8 * float64(max(cosine, 0))
		}
	}
	return scores
}

// concreteness favours an item that was read with confidence and holds an exact value. A model could
// guess "be careful with names", but never the prefix that a name must have.
func concreteness(it *contracts.Item) float64 {
	score := 0.2 * it.Source.Confidence
	if slices.ContainsFunc(it.Values, func(v contracts.Value) bool { return v.Kind == contracts.ValueLiteral }) {
		score += 0.25
	}
	return score
}

// rareOverlap scores the keys that each item shares with the task, a rare one for more. It levels off towards 1.
func rareOverlap(wanted []string, profiles []*profile, keys func(*profile) []string) []float64 {
	scores := make([]float64, len(profiles))
	for _, key := range wanted[:min(len(wanted), 64)] {
		var holders []int
		for i, p := range profiles {
			if _, found := slices.BinarySearch(keys(p), key); found {
				holders = append(holders, i)
			}
		}
		for _, i := range holders {
			scores[i] += math.Log(float64(len(profiles)+1)/float64(len(holders))) / math.Log(float64(len(profiles)+1))
		}
	}
	for i, score := range scores {
		scores[i] = math.Tanh(score)
	}
	return scores
}

// nearestWords is how close the closest pair of telling words is: one word, such as "ferry" for "boats", can be enough.
func nearestWords(task, item []lexicon.Word) float64 {
	var best float32
	for i := range task {
		for j := range item[:min(len(item), 40)] {
			best = max(best, task[i].Weight*item[j].Weight*lexicon.Cosine(&task[i].Vector, &item[j].Vector))
		}
	}
	return float64(best)
}
