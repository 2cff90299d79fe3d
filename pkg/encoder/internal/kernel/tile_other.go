//go:build purego || !(amd64 || arm64)

package kernel

func floatTile(out, a, b Matrix, bias *[TileColumns]float32, depth int) {
	portableTile(out, a, b, bias, depth)
}

func newInt8Linear(_, _ []float32) Linear { return nil }
