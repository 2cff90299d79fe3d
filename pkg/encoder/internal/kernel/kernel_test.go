package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomMatrix(random *rand.Rand, rows, stride int) Matrix {
	m := Matrix{Data: make([]float32, rows*stride), Stride: stride}
	for i := range m.Data {
		m.Data[i] = 2*random.Float32() - 1
	}
	return m
}

func near(got float32, want, tolerance float64) bool { return math.Abs(float64(got)-want) <= tolerance }

func TestTilesMatchPlainSumsAndWriteNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, tile := range map[string]func(out, a, b Matrix, bias *[TileColumns]float32, depth int){"native": floatTile, "portable": portableTile} {
		for depth := 1; depth < 40; depth++ {
			a, b := randomMatrix(random, TileRows, depth+random.IntN(5)), randomMatrix(random, depth, TileColumns+random.IntN(5))
			out, bias := randomMatrix(random, TileRows+1, TileColumns+3), randomMatrix(random, 1, TileColumns).Data
			before := slices.Clone(out.Data)
			tile(out, a, b, (*[TileColumns]float32)(bias), depth)
			for i, got := range out.Data {
				want := float64(before[i])
				if row, column := i/out.Stride, i%out.Stride; row < TileRows && column < TileColumns {
					want = float64(bias[column])
					for k := range depth {
						want += float64(a.Data[row*a.Stride+k]) * float64(b.Data[k*b.Stride+column])
					}
				}
				if !near(got, want, 1e-5) {
					t.Fatalf("%s, depth %d: value %d is %v, want %v", name, depth, i, got, want)
				}
			}
		}
	}
}

func TestLinearMatchesPlainSums(t *testing.T) {
	random, scratch := rand.New(rand.NewPCG(2, 2)), &Scratch{}
	for quantize, tolerance := range map[bool]float64{false: 1e-4, true: 0.06} {
		for rows := 1; rows < 20; rows++ {
			inputs, outputs, padded := TileColumns*(1+random.IntN(5)), TileColumns*(1+random.IntN(3)), RoundUp(rows, TileRows)
			weights, bias := randomMatrix(random, outputs, inputs), randomMatrix(random, 1, outputs).Data
			in, out := randomMatrix(random, padded, inputs), randomMatrix(random, padded, outputs)
			clear(in.Row(rows/2, inputs))
			clear(weights.Row(3, inputs))
			NewLinear(weights.Data, bias, quantize).Apply(out, in, rows, scratch)
			for i, got := range out.Data[:rows*outputs] {
				want := float64(bias[i%outputs])
				for k, x := range in.Row(i/outputs, inputs) {
					want += float64(x) * float64(weights.Row(i%outputs, inputs)[k])
				}
				if !near(got, want, tolerance) {
					t.Fatalf("quantize %v, %d rows: value %d is %v, want %v", quantize, rows, i, got, want)
				}
			}
		}
	}
}

func TestTheLargestSumDoesNotOverflow(t *testing.T) {
	const inputs = 4096
	ones := Matrix{Data: slices.Repeat([]float32{1}, TileColumns*inputs), Stride: inputs}
	out := Matrix{Data: make([]float32, TileRows*TileColumns), Stride: TileColumns}
	NewLinear(ones.Data, make([]float32, TileColumns), true).Apply(out, ones, 1, &Scratch{})
	if !near(out.Data[0], inputs, 0.01) {
		t.Errorf("got %v", out.Data[0])
	}
}

func TestGELUFollowsItsFormula(t *testing.T) {
	for x := -12.0; x < 12; x += 0.0031 {
		got := []float32{float32(x)}
		if GELU(got); !near(got[0], x*math.Erfc(-x/math.Sqrt2)/2, 1e-5) {
			t.Fatalf("GELU(%v) = %v", x, got[0])
		}
	}
}

func TestSoftmaxFollowsItsFormula(t *testing.T) {
	for gap := -60.0; gap < 60; gap += 0.037 {
		got := []float32{100, float32(100 + gap)}
		Softmax(got, 0.5)
		if want := 1 / (1 + math.Exp(gap/2)); !near(got[0], want, 1e-5) || !near(got[1], 1-want, 1e-5) {
			t.Fatalf("a gap of %v gave %v", gap, got)
		}
	}
}
