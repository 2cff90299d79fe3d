package kernel

import "slices"

// Linear is a dense layer whose weights are laid out for the kernels.
type Linear interface {
	// Apply sets each row of out to the layer's output for that row of in.
	Apply(out, in Matrix, rows int, scratch *Scratch)
}

// Scratch is working memory for one goroutine. The zero value is ready.
type Scratch struct {
	values []int16
	scales []float32
}

type floatLinear struct {
	panels, bias []float32
	inputs       int
}

// NewLinear copies weights of shape outputs × inputs, both multiples of TileColumns.
// With quantize it stores them as int8 on processors where that is faster.
func NewLinear(weights, bias []float32, quantize bool) Linear {
	if quantize {
		if layer := newInt8Linear(weights, bias); layer != nil {
			return layer
		}
	}
	layer := &floatLinear{panels: make([]float32, len(weights)), bias: slices.Clone(bias), inputs: len(weights) / len(bias)}
	for output := range bias {
		lane := output % TileColumns
		panel := layer.panels[(output-lane)*layer.inputs+lane:]
		for k, weight := range weights[output*layer.inputs:][:layer.inputs] {
			panel[k*TileColumns] = weight
		}
	}
	return layer
}

func (l *floatLinear) Apply(out, in Matrix, rows int, _ *Scratch) {
	for column := 0; column < len(l.bias); column += TileColumns {
		panel := Matrix{Data: l.panels[column*l.inputs:], Stride: TileColumns}
		multiplyPanel(out.At(0, column), in, panel, (*[TileColumns]float32)(l.bias[column:]), rows, l.inputs)
	}
}
