//go:build !amd64 || purego

package dot

import "unsafe"

func bytes(x *Row, rows []Row, out []int32) { plainBytes(x, rows, out) }

func fourRows(x *float32, length int, rows *[4]*float32, sums *[4]lanes) {
	a := unsafe.Slice(x, length)
	for r, start := range rows {
		b := unsafe.Slice(start, length)
		var s0, s1, s2, s3 float32
		for i := 0; i+3 < length; i += 4 {
			// The conversions forbid fused multiply-adds.
			s0 += float32(a[i] * b[i])
			s1 += float32(a[i+1] * b[i+1])
			s2 += float32(a[i+2] * b[i+2])
			s3 += float32(a[i+3] * b[i+3])
		}
		sums[r] = lanes{s0, s1, s2, s3}
	}
}
