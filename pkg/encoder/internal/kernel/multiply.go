// Package kernel holds the arithmetic of a transformer: AVX2 and NEON assembly, and the same in
// plain Go for other processors and under the build tag purego.
//
// Products are computed a tile at a time. No row's result depends on another row, or on its place in a tile.
package kernel

// The size of a tile. Matrices have room for a whole number of tiles.
const (
	TileRows    = 6
	TileColumns = 16
)

// RoundUp returns the least multiple of step that is at least n.
func RoundUp(n, step int) int { return (n + step - 1) / step * step }

// Matrix is a view of rows that begin Stride values apart.
type Matrix struct {
	Data   []float32
	Stride int
}

// At returns the view that begins at a row and column.
func (m Matrix) At(row, column int) Matrix {
	return Matrix{Data: m.Data[row*m.Stride+column:], Stride: m.Stride}
}

// Row returns the first n values of a row.
func (m Matrix) Row(row, n int) []float32 { return m.Data[row*m.Stride:][:n] }

var noBias [TileColumns]float32

// Multiply sets out to a × b, where a is rows × depth and b is depth × columns.
// It reads and writes up to the next whole tile.
func Multiply(out, a, b Matrix, rows, depth, columns int) {
	for column := 0; column < columns; column += TileColumns {
		multiplyPanel(out.At(0, column), a, b.At(0, column), &noBias, rows, depth)
	}
}

// multiplyPanel fills one column of tiles. It checks the bounds that the assembly does not.
func multiplyPanel(out, a, b Matrix, bias *[TileColumns]float32, rows, depth int) {
	last := RoundUp(rows, TileRows) - 1
	_, _, _ = out.Row(last, TileColumns)[0], a.Row(last, depth)[0], b.Row(depth-1, TileColumns)[0]
	for row := 0; row < rows; row += TileRows {
		floatTile(out.At(row, 0), a.At(row, 0), b, bias, depth)
	}
}

func portableTile(out, a, b Matrix, bias *[TileColumns]float32, depth int) {
	for row := 0; row < TileRows; row += 2 {
		upper, lower := a.Row(row, depth), a.Row(row+1, depth)
		for column := 0; column < TileColumns; column += 4 {
			u0, u1, u2, u3 := bias[column], bias[column+1], bias[column+2], bias[column+3]
			l0, l1, l2, l3 := u0, u1, u2, u3
			for k, x := range upper {
				w, y := (*[4]float32)(b.Data[k*b.Stride+column:]), lower[k]
				u0, u1, u2, u3 = u0+x*w[0], u1+x*w[1], u2+x*w[2], u3+x*w[3]
				l0, l1, l2, l3 = l0+y*w[0], l1+y*w[1], l2+y*w[2], l3+y*w[3]
			}
			*(*[4]float32)(out.At(row, column).Data) = [4]float32{u0, u1, u2, u3}
			*(*[4]float32)(out.At(row+1, column).Data) = [4]float32{l0, l1, l2, l3}
		}
	}
}
