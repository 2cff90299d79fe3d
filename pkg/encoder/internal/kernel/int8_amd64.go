//go:build !purego

package kernel

import (
	"math"
	"slices"
)

// int8Linear multiplies int8 weights, scaled per output, by int16 inputs, scaled per row.
// AVX2 does that at twice the rate of float32, and 16 bits leave room for a transformer's outliers.
type int8Linear struct {
	panels       []int8 // For each pair of inputs, that pair's weights in each of TileColumns outputs.
	scales, bias []float32
	inputs       int
}

//go:noescape
func int8TileAVX2(out *float32, outStride int, a *int16, b *int8, depth int, rowScales, columnScales, bias *float32)

//go:noescape
func largestAVX2(x *float32, n int) float32

//go:noescape
func roundAVX2(out *int16, x *float32, n int, factor float32)

// quantize rounds x into ±limit, and returns the scale that restores it. Its length is a multiple of 16.
func quantize(out []int16, x []float32, limit float32) float32 {
	const tiny = 1e-30 // Keeps the factor finite for a row of zeros.
	largest := max(largestAVX2(&x[0], len(x)), tiny)
	roundAVX2(&out[:len(x)][0], &x[0], len(x), limit/largest)
	return largest / limit
}

func newInt8Linear(weights, bias []float32) Linear {
	if !hasAVX2 {
		return nil
	}
	l := &int8Linear{
		panels: make([]int8, len(weights)), scales: make([]float32, len(bias)),
		bias: slices.Clone(bias), inputs: len(weights) / len(bias),
	}
	row := make([]int16, l.inputs)
	for output := range bias {
		l.scales[output] = quantize(row, weights[output*l.inputs:][:l.inputs], math.MaxInt8)
		lane := output % TileColumns
		panel := l.panels[(output-lane)*l.inputs+2*lane:]
		for k := 0; k < len(row); k += 2 {
			panel[k*TileColumns], panel[k*TileColumns+1] = int8(row[k]), int8(row[k+1])
		}
	}
	return l
}

func (l *int8Linear) Apply(out, in Matrix, rows int, scratch *Scratch) {
	padded := RoundUp(rows, TileRows)
	scratch.values = slices.Grow(scratch.values[:0], padded*l.inputs)[:padded*l.inputs]
	scratch.scales = slices.Grow(scratch.scales[:0], padded)[:padded]
	limit := min(math.MaxInt16, math.MaxInt32/math.MaxInt8/l.inputs) // No sum can overflow.
	for row := range rows {
		scratch.scales[row] = quantize(scratch.values[row*l.inputs:], in.Row(row, l.inputs), float32(limit))
	}
	_ = out.Row(padded-1, len(l.bias))[0]
	for column := 0; column < len(l.bias); column += TileColumns {
		for row := 0; row < rows; row += TileRows {
			int8TileAVX2(&out.Data[row*out.Stride+column], out.Stride, &scratch.values[row*l.inputs],
				&l.panels[column*l.inputs], l.inputs, &scratch.scales[row], &l.scales[column], &l.bias[column])
		}
	}
}
