package main

import (
	"bytes"
	"testing"

	"github.com/heed-project/heed/internal/model"
)

// One head needs the hidden layer, and the other a sparse feature.
func TestFitLearnsAndRepeatsItself(t *testing.T) {
	var examples []example
	for i := range 800 {
		a, b, word := i&1, i>>1&1, i>>2&1
		in := model.Input{Dense: []float32{float32(a), float32(b)}}
		in.Add(1, model.Feature(word))
		examples = append(examples, exampleOf(&in, a^b, word))
	}
	how := recipe{heads: []int{2, 2}, hidden: 16, epochs: 20, sparseRate: 0.3, denseRate: 0.5, damping: 1, rows: 10}
	file := how.fit(examples)
	if !bytes.Equal(file, how.fit(examples)) {
		t.Error("two runs gave different bytes")
	}
	m := model.MustDecode(string(file))
	for _, e := range examples[:8] {
		if logits := m.Logits(&e.Input); model.Best(logits[:2]) != e.labels[0] || model.Best(logits[2:]) != e.labels[1] {
			t.Errorf("labels %v got scores %v", e.labels, logits)
		}
	}
}
