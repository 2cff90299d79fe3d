// Package model runs the small learned models that are built into the binary: a linear model over
// hashed features, beside one hidden layer over a few numbers.
package model

import (
	"encoding/binary"
	"errors"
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

// Shape is the size of a model.
type Shape struct{ Outputs, Dense, Hidden int }

// Weights counts the numbers outside the sparse table: for each hidden unit its inputs and bias,
// then for each output its inputs, hidden units and bias.
func (s Shape) Weights() int { return s.Hidden*(s.Dense+1) + s.Outputs*(s.Dense+s.Hidden+1) }

// Forward adds the dense part's share to the logits, and fills in the hidden units.
func (s Shape) Forward(weights, dense, hidden, logits []float32) {
	for h := range hidden {
		hidden[h] = max(dot(dense, weights)+weights[s.Dense], 0)
		weights = weights[s.Dense+1:]
	}
	for o := range logits {
		logits[o] += dot(dense, weights) + dot(hidden, weights[s.Dense:]) + weights[s.Dense+s.Hidden]
		weights = weights[s.Dense+s.Hidden+1:]
	}
}

func dot(a, b []float32) float32 {
	var s0, s1, s2, s3 float32
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0, s1, s2, s3 = s0+a[0]*b[0], s1+a[1]*b[1], s2+a[2]*b[2], s3+a[3]*b[3]
	}
	for i, x := range a {
		s0 += x * b[i]
	}
	return s0 + s1 + s2 + s3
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

// Encode writes a model. Keys are sorted, and each has a row of Outputs steps of the scale.
func Encode(shape Shape, weights []float32, scale float32, keys []Feature, rows []int8) []byte {
	var out []byte
	for _, part := range []any{[]uint32{uint32(shape.Outputs), uint32(shape.Dense), uint32(shape.Hidden), uint32(len(keys))}, scale, weights, keys, rows} {
		out, _ = binary.Append(out, binary.LittleEndian, part) // all parts have a fixed size
	}
	return out
}

// Decode reads what Encode wrote.
func Decode(data string) (*Model, error) {
	if len(data) < headerBytes {
		return nil, errors.New("the model file is cut short")
	}
	shape, count := Shape{int(word(data, 0)), int(word(data, 1)), int(word(data, 2))}, int(word(data, 3))
	if max(shape.Outputs, shape.Dense, shape.Hidden) > 4096 || len(data) != headerBytes+4*shape.Weights()+count*(4+shape.Outputs) {
		return nil, errors.New("the model file does not match its header")
	}
	m := &Model{shape: shape, scale: math.Float32frombits(word(data, 4)), weights: make([]float32, shape.Weights())}
	data = data[headerBytes:]
	for i := range m.weights {
		m.weights[i] = math.Float32frombits(word(data, i))
	}
	data = data[4*len(m.weights):]
	m.keys, m.rows, m.index = data[:4*count], data[4*count:], make([]uint32, 1<<indexBits+1)
	for i := range count {
		m.index[word(m.keys, i)>>(32-indexBits)+1]++
	}
	for i := 1; i < len(m.index); i++ {
		m.index[i] += m.index[i-1]
	}
	return m, nil
}

// MustDecode is Decode for a model that is built in.
func MustDecode(data string) *Model {
	m, err := Decode(data)
	if err != nil {
		panic(err)
	}
	return m
}

func word(data string, i int) uint32 {
	data = data[4*i : 4*i+4]
	return uint32(data[0]) | uint32(data[1])<<8 | uint32(data[2])<<16 | uint32(data[3])<<24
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
