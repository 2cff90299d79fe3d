package main

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/heed-project/heed/internal/model"
)

// example is an input with a label for each group of outputs. A label of -1 is unknown.
type example struct {
	model.Input
	labels []int
}

func exampleOf(in *model.Input, labels ...int) example {
	return example{model.Input{Sparse: slices.Clone(in.Sparse), Dense: slices.Clone(in.Dense)}, labels}
}

// recipe says how to fit one model.
type recipe struct {
	heads          []int
	hidden, epochs int
	// sparseRate and denseRate are AdaGrad's steps.
	sparseRate, denseRate float32
	// damping slows the first steps of each feature, so that a rare one learns only what the common ones cannot.
	damping float32
	// dropout hides features at random, so that no judgement rests on one word.
	dropout float32
	// blind is the share of steps that see only the common features. They must then do the work alone,
	// as they will on words that the corpus lacks.
	blind float32
	// rows is the most features kept; the rest are those seen once or weighed least.
	rows int
}

// fitting is the state of one run of AdaGrad.
type fitting struct {
	recipe
	shape            model.Shape
	random           *rand.Rand
	table, tableSums []float32
	rare             []bool
	weights, sums    []float32
}

// fit trains a model and returns its file. The same examples give the same bytes.
func (r recipe) fit(examples []example) []byte {
	f := &fitting{recipe: r, shape: model.Shape{Dense: len(examples[0].Dense), Hidden: r.hidden}, random: rand.New(rand.NewPCG(1, 2))}
	for _, size := range r.heads {
		f.shape.Outputs += size
	}
	keys, rows := vocabulary(examples)
	counts := make([]int, len(keys))
	for _, some := range rows {
		for _, row := range some {
			counts[row]++
		}
	}
	for _, count := range counts {
		f.rare = append(f.rare, count < len(examples)/commonIn)
	}
	f.table, f.tableSums = make([]float32, len(keys)*f.shape.Outputs), make([]float32, len(keys))
	f.weights, f.sums = make([]float32, f.shape.Weights()), make([]float32, f.shape.Hidden+f.shape.Outputs)
	for i := range f.shape.Hidden * (f.shape.Dense + 1) {
		f.weights[i] = (f.random.Float32() - 0.5) * 0.3
	}
	for range r.epochs {
		for _, i := range f.random.Perm(len(examples)) {
			f.step(examples[i], rows[i])
		}
	}
	return f.encode(keys)
}

// vocabulary returns the features that occur at least twice, and each example's rows among them.
func vocabulary(examples []example) (keys []model.Feature, rows [][]int32) {
	counts := map[model.Feature]int32{}
	for _, e := range examples {
		for _, feature := range e.Sparse {
			counts[feature]++
		}
	}
	maps.DeleteFunc(counts, func(_ model.Feature, count int32) bool { return count < 2 })
	keys = slices.Sorted(maps.Keys(counts))
	for row, key := range keys {
		counts[key] = int32(row)
	}
	rows = make([][]int32, len(examples))
	for i, e := range examples {
		for _, feature := range e.Sparse {
			if row, ok := counts[feature]; ok {
				rows[i] = append(rows[i], row)
			}
		}
	}
	return keys, rows
}

func (f *fitting) step(e example, rows []int32) {
	outputs, boost := f.shape.Outputs, 1/(1-f.dropout)
	blind := f.random.Float32() < f.blind
	rows = slices.DeleteFunc(slices.Clone(rows), func(row int32) bool { return blind && f.rare[row] || f.random.Float32() < f.dropout })
	errs, hidden := make([]float32, outputs), make([]float32, f.shape.Hidden)
	for _, row := range rows {
		addScaled(errs, f.table[int(row)*outputs:], boost)
	}
	dense := slices.Clone(e.Dense)
	for d := range dense {
		if dense[d] != 0 && f.random.Float32() < denseDropout {
			dense[d] = 0
		}
	}
	f.shape.Forward(f.weights, dense, hidden, errs)
	rest := errs
	for h, size := range f.heads {
		if head := model.Softmax(rest[:size]); e.labels[h] < 0 {
			clear(head)
		} else {
			head[e.labels[h]]--
		}
		rest = rest[size:]
	}
	var size float32
	for _, err := range errs {
		size += err * err
	}
	if size < 1e-6 {
		return
	}
	for _, row := range rows {
		f.tableSums[row] += size
		addScaled(f.table[int(row)*outputs:][:outputs], errs, -f.sparseRate/root(f.tableSums[row]+f.damping))
	}

	// Each unit of the dense part has one rate for all its weights.
	update := func(unit int, err float32, weights []float32, inputs ...[]float32) {
		f.sums[unit] += err * err
		rate := -err * f.denseRate / root(f.sums[unit]+1)
		for _, input := range inputs {
			addScaled(weights[:len(input)], input, rate)
			weights = weights[len(input):]
		}
		weights[0] += rate
	}
	width, top := f.shape.Dense+f.shape.Hidden+1, f.weights[f.shape.Hidden*(f.shape.Dense+1):]
	back := make([]float32, len(hidden))
	for o, err := range errs {
		if err > 1e-3 || err < -1e-3 {
			addScaled(back, top[o*width+f.shape.Dense:], err)
			update(f.shape.Hidden+o, err, top[o*width:], dense, hidden)
		}
	}
	for h, err := range back {
		if hidden[h] > 0 {
			update(h, err, f.weights[h*(f.shape.Dense+1):], dense)
		}
	}
}

// A feature is common if one example in so many has it.
const commonIn = 300

const denseDropout = 0.03

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func addScaled(to, from []float32, scale float32) {
	from = from[:len(to)]
	for i := range to {
		to[i] += scale * from[i]
	}
}

// encode keeps the rows that weigh most, in eight bits.
func (f *fitting) encode(keys []model.Feature) []byte {
	outputs := f.shape.Outputs
	sizes, largest := make([]float32, len(keys)), float32(1e-6)
	for i, weight := range f.table {
		sizes[i/outputs] += weight * weight
		largest = max(largest, weight, -weight)
	}
	scale := largest / 127
	floor := 4 * scale * scale
	if len(sizes) > f.rows {
		floor = max(floor, slices.Sorted(slices.Values(sizes))[len(sizes)-f.rows])
	}
	var kept []model.Feature
	var table []int8
	for row, key := range keys {
		if sizes[row] >= floor {
			kept = append(kept, key)
			for _, weight := range f.table[row*outputs:][:outputs] {
				table = append(table, int8(math.Round(float64(weight/scale))))
			}
		}
	}
	return model.Encode(f.shape, f.weights, scale, kept, table)
}
