package model

import (
	"encoding/binary"
	"errors"
	"math"
)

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
