//go:build !purego

package kernel

//go:noescape
func floatTileNEON(out *float32, outStride int, a *float32, aStride int, b *float32, bStride int, bias *[TileColumns]float32, depth int)

func floatTile(out, a, b Matrix, bias *[TileColumns]float32, depth int) {
	floatTileNEON(&out.Data[0], out.Stride, &a.Data[0], a.Stride, &b.Data[0], b.Stride, bias, depth)
}

// newInt8Linear declines: NEON multiplies as many float32 as int16 in one instruction.
func newInt8Linear(_, _ []float32) Linear { return nil }
