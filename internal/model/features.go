package model

import (
	"math"
)

// Input is one example.
type Input struct {
	Sparse []Feature
	Dense  []float32
}

// Reset empties the input, and keeps its room.
func (in *Input) Reset() { in.Sparse, in.Dense = in.Sparse[:0], in.Dense[:0] }

// Add notes the feature made of a template's number and some parts.
func (in *Input) Add(template Feature, parts ...Feature) {
	for _, part := range parts {
		template = template.With(part)
	}
	in.Sparse = append(in.Sparse, template.With(0))
}

// Flags appends truths as numbers.
func (in *Input) Flags(flags ...bool) {
	for _, flag := range flags {
		in.Dense = append(in.Dense, float32(Bit(flag)))
	}
}

// Feature is a hash.
type Feature uint32

// Hash makes a feature of a text.
func Hash(text string) Feature {
	h := Feature(2166136261)
	for i := range len(text) {
		h = (h ^ Feature(text[i])) * 16777619
	}
	return h
}

// Bit makes a feature of a truth.
func Bit(truth bool) Feature {
	if truth {
		return 1
	}
	return 0
}

// Bucket makes a feature of a count, coarser as it grows.
func Bucket(count int) Feature {
	if count < 5 {
		return Feature(count)
	}
	return Feature(min(2*math.Log2(float64(count))+1, 14))
}

// With combines two features, in order.
func (f Feature) With(other Feature) Feature {
	h := (uint64(f)<<32 | uint64(other)) + 0x9e3779b97f4a7c15
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return Feature(h >> 32)
}
