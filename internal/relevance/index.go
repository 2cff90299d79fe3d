package relevance

import (
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/dot"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lexicon"
)

// Index gives the quick score to all of a ledger's items, by their places in it. Many may score at once, while none puts.
type Index struct {
	ranker   *Ranker
	meanings []lexicon.Sketch
	concrete []float32
	words    [][]lexicon.Ref
	holders  [2]map[string][]int32 // as a profile's keys
	count    int                   // of those in force
}

// NewIndex returns an empty index.
func (r *Ranker) NewIndex() *Index {
	return &Index{ranker: r, holders: [2]map[string][]int32{{}, {}}}
}

// Put takes note of changes to a ledger.
func (x *Index) Put(changes []ledger.Replacement) {
	inForce := func(it *contracts.Item) bool { return it != nil && it.Status.Live() }
	profiles := make([]*profile, len(changes))
	inParallel(len(changes), 256, func(i int) {
		if it := changes[i].New; inForce(it) {
			profiles[i] = x.ranker.describe(ledger.Described(it))
		}
	})
	for i, change := range changes {
		if inForce(change.Old) {
			x.remove(change.Place, x.ranker.describe(ledger.Described(change.Old)))
		}
		if change.Place == len(x.meanings) {
			x.grow()
		}
		if profiles[i] != nil {
			x.set(change.Place, change.New, *profiles[i])
		}
	}
}

// inParallel shares a long job among the processors, since a read waits for it. Each worthSharing parts earn one more.
func inParallel(count, worthSharing int, work func(i int)) {
	workers := min(runtime.GOMAXPROCS(0), 1+count/worthSharing)
	share := func(worker int) {
		for i := worker; i < count; i += workers {
			work(i)
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { share(worker) })
	}
	share(0)
	others.Wait()
}

func (x *Index) grow() {
	x.meanings, x.concrete, x.words = append(x.meanings, lexicon.Sketch{}), append(x.concrete, 0), append(x.words, nil)
}

func (x *Index) add(it *contracts.Item, p profile) {
	x.grow()
	x.set(len(x.meanings)-1, it, p)
}

func (x *Index) set(place int, it *contracts.Item, p profile) {
	x.meanings[place], x.concrete[place], x.words[place] = p.meaning, concreteness(it), p.words
	x.count++
	for sort, keys := range p.keys {
		for _, key := range keys {
			holders := x.holders[sort][key]
			at, _ := slices.BinarySearch(holders, int32(place))
			x.holders[sort][key] = slices.Insert(holders, at, int32(place))
		}
	}
}

func (x *Index) remove(place int, p *profile) {
	x.count--
	for sort, keys := range p.keys {
		for _, key := range keys {
			holders := x.holders[sort][key]
			if at, found := slices.BinarySearch(holders, int32(place)); found {
				x.holders[sort][key] = slices.Delete(holders, at, at+1)
			}
		}
	}
}

// scratch holds lists as long as a ledger, which would otherwise be most of a read's garbage.
var scratch = sync.Pool{New: func() any { return new([]float32) }}

func borrow(length int) (numbers []float32, giveBack func()) {
	held, _ := scratch.Get().(*[]float32)
	*held = slices.Grow((*held)[:0], length)[:length]
	return *held, func() { scratch.Put(held) }
}

// Score calls use with each item's quick score. Those of items out of force mean nothing. The list must not be kept.
func (x *Index) Score(task string, use func(scores []float32)) {
	scores, giveBack := borrow(len(x.meanings))
	defer giveBack()
	x.score(x.ranker.describe(task), scores)
	use(scores)
}

func (x *Index) score(wanted *profile, scores []float32) {
	const run = 1024
	inParallel((len(scores)+run-1)/run, 16, func(part int) {
		var products [run]int32
		done := part * run
		rows := x.meanings[done:min(done+run, len(scores))]
		dot.Bytes(&wanted.meaning, rows, products[:])
		out, concrete := scores[done:][:len(rows)], x.concrete[done:][:len(rows)]
		for i, product := range products[:len(rows)] {
			out[i] = concrete[i] + float32(meaningWeight*lexicon.SketchCosine*float32(product))
		}
	})
	overlaps, giveBack := borrow(len(scores))
	defer giveBack()
	clear(overlaps)
	for sort, keys := range wanted.keys {
		x.addOverlap(x.holders[sort], keys[:min(len(keys), comparedKeys)], overlaps, scores)
	}
}

// addOverlap scores the keys that each item shares with the task, a rare one for more. It leaves overlaps as zeros.
func (x *Index) addOverlap(holders map[string][]int32, keys []string, overlaps, scores []float32) {
	all := float64(x.count + 1)
	for _, key := range keys {
		held := holders[key]
		rarity := float32(math.Log(all/float64(len(held))) / math.Log(all))
		for _, place := range held {
			overlaps[place] += rarity
		}
	}
	for _, key := range keys {
		for _, place := range holders[key] {
			scores[place] += float32(keysWeight * levelOff(overlaps[place]))
			overlaps[place] = 0
		}
	}
}

// levelOff is close to tanh, from 0 up, and much quicker.
func levelOff(x float32) float32 {
	if x >= 3 {
		return 1
	}
	square := x * x
	return x * (27 + square) / (27 + float32(9*square))
}
