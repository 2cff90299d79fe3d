// Package model runs the small learned models that are built into the binary: a linear model over
// hashed features, beside one hidden layer over a few numbers.
package model

import (
	"math"

	"github.com/heed-project/heed/internal/dot"
)

// Shape is the size of a model.
type Shape struct{ Outputs, Dense, Hidden int }

// Weights counts the numbers outside the sparse table: for each hidden unit its inputs and bias,
// then for each output its inputs, hidden units and bias.
func (s Shape) Weights() int { return s.Hidden*(s.Dense+1) + s.Outputs*(s.Dense+s.Hidden+1) }

// Forward adds the dense part's share to the logits, and fills in the hidden units.
func (s Shape) Forward(weights, dense, hidden, logits []float32) {
	var room [2][32]float32
	direct, through := append(room[0][:0], logits...), append(room[1][:0], logits...)
	dot.Floats(dense, weights, s.Dense+1, hidden)
	for h := range hidden {
		hidden[h] = max(hidden[h]+weights[h*(s.Dense+1)+s.Dense], 0)
	}
	weights, stride := weights[len(hidden)*(s.Dense+1):], s.Dense+s.Hidden+1
	dot.Floats(dense, weights, stride, direct)
	dot.Floats(hidden, weights[s.Dense:], stride, through)
	for o := range logits {
		logits[o] += direct[o] + through[o] + weights[(o+1)*stride-1]
	}
}

const (
	headerBytes = 20
	indexBits   = 16
)

// Model is a trained model. Its table is read in place.
type Model struct {
	shape      Shape
	scale      float32
	weights    []float32
	keys, rows string
	index      []uint32 // where the keys with each prefix start
}

// Logits returns the scores of all outputs. A feature that training did not keep counts for nothing.
func (m *Model) Logits(in *Input) []float32 {
	outputs := m.shape.Outputs
	room := make([]float32, outputs+m.shape.Hidden)
	logits := room[:outputs:outputs]
	// All rows are found before any is read, so that the memory's delays overlap.
	var found [128]int32
	rows := found[:0]
	for _, feature := range in.Sparse {
		prefix := feature >> (32 - indexBits)
		for i := m.index[prefix]; i < m.index[prefix+1]; i++ {
			if Feature(word(m.keys, int(i))) == feature {
				rows = append(rows, int32(i)*int32(outputs))
				break
			}
		}
	}
	for o := range logits {
		sum, column := 0, m.rows[min(o, len(m.rows)):]
		for _, row := range rows {
			sum += int(int8(column[row]))
		}
		logits[o] = float32(sum) * m.scale
	}
	m.shape.Forward(m.weights, in.Dense, room[outputs:], logits)
	return logits
}

// Softmax turns logits into probabilities, in place, and returns them.
func Softmax(logits []float32) []float32 {
	top, sum := logits[Best(logits)], float32(0)
	for i, logit := range logits {
		logits[i] = float32(math.Exp(float64(logit - top)))
		sum += logits[i]
	}
	for i := range logits {
		logits[i] /= sum
	}
	return logits
}

// Best returns the index of the highest score.
func Best(scores []float32) int {
	best := 0
	for i, score := range scores {
		if score > scores[best] {
			best = i
		}
	}
	return best
}

// Confidence rounds a probability for the record.
func Confidence(p float32) float64 { return math.Round(float64(p)*100) / 100 }
