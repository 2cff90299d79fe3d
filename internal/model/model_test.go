package model

import (
	"slices"
	"testing"
)

// sample has one hidden unit, max(x-1, 0), which adds twice itself to the second output.
func sample() []byte {
	weights := []float32{1, -1, 0, 0, 0.5, 0, 2, 0}
	return Encode(Shape{Outputs: 2, Dense: 1, Hidden: 1}, weights, 0.25, []Feature{7, 1 << 31}, []int8{4, -4, 8, 0})
}

func TestLogits(t *testing.T) {
	got := MustDecode(string(sample())).Logits(&Input{Sparse: []Feature{7, 8, 1 << 31}, Dense: []float32{3}})
	if want := []float32{1 + 2 + 0.5, -1 + 4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACutFileIsRefused(t *testing.T) {
	file := sample()
	for length := range len(file) {
		if _, err := Decode(string(file[:length])); err == nil {
			t.Errorf("%d of %d bytes were accepted", length, len(file))
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(), uint32(7))
	f.Fuzz(func(t *testing.T, file []byte, feature uint32) {
		if m, err := Decode(string(file)); err == nil {
			in := Input{Sparse: []Feature{Feature(feature)}, Dense: make([]float32, m.shape.Dense)}
			if got := len(m.Logits(&in)); got != m.shape.Outputs {
				t.Fatalf("%d outputs, want %d", got, m.shape.Outputs)
			}
		}
	})
}
