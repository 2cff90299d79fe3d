//go:build !purego

package dot

import "golang.org/x/sys/cpu"

//go:noescape
func bytesAVX2(x, rows *Row, count int, out *int32)

// fourRows takes a length that is a multiple of four, and above 0.
//
//go:noescape
func fourRows(x *float32, length int, rows *[4]*float32, sums *[4]lanes)

func bytes(x *Row, rows []Row, out []int32) {
	if !cpu.X86.HasAVX2 {
		plainBytes(x, rows, out)
		return
	}
	bytesAVX2(x, &rows[0], len(rows), &out[0])
}
