//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func floatTileAVX2(out *float32, outStride int, a *float32, aStride int, b *float32, bStride int, bias *[TileColumns]float32, depth int)

func floatTile(out, a, b Matrix, bias *[TileColumns]float32, depth int) {
	if !hasAVX2 {
		portableTile(out, a, b, bias, depth)
		return
	}
	floatTileAVX2(&out.Data[0], out.Stride, &a.Data[0], a.Stride, &b.Data[0], b.Stride, bias, depth)
}
