package distil

import (
	"cmp"
	"math"
	"slices"
)

// matrix is a list of rows. Everything here runs in a fixed order, so that results repeat to the bit.
type matrix [][]float64

func zeros(rows, columns int) matrix {
	m := make(matrix, rows)
	for i := range m {
		m[i] = make([]float64, columns)
	}
	return m
}

func dot(a, b []float64) (sum float64) {
	for i, value := range a {
		sum += value * b[i]
	}
	return sum
}

func addScaled(sum []float64, factor float64, x []float64) {
	for i, value := range x {
		sum[i] += factor * value
	}
}

func scaled(factor float64, x []float64) []float64 {
	out := make([]float64, len(x))
	addScaled(out, factor, x)
	return out
}

// blend returns p·a + q·b.
func blend(p float64, a []float64, q float64, b []float64) []float64 {
	out := scaled(p, a)
	addScaled(out, q, b)
	return out
}

func unit(x []float64) []float64 { return scaled(1/math.Sqrt(dot(x, x)), x) }

func mean(rows matrix) []float64 {
	sum := make([]float64, len(rows[0]))
	for _, row := range rows {
		addScaled(sum, 1/float64(len(rows)), row)
	}
	return sum
}

func mapRows(rows matrix, f func([]float64) []float64) matrix {
	out := make(matrix, len(rows))
	for i, row := range rows {
		out[i] = f(row)
	}
	return out
}

func centred(rows matrix) matrix {
	centre := mean(rows)
	return mapRows(rows, func(row []float64) []float64 { return blend(1, row, -1, centre) })
}

func (m matrix) apply(x []float64) []float64 {
	out := make([]float64, len(m))
	for i, row := range m {
		out[i] = dot(row, x)
	}
	return out
}

// moments returns aᵀ × b.
func moments(a, b matrix) matrix {
	sums := zeros(len(a[0]), len(b[0]))
	for n, row := range a {
		for i, value := range row {
			addScaled(sums[i], value, b[n])
		}
	}
	return sums
}

// principalAxes returns the directions in which centred rows vary most, each divided by its variance to a power.
func principalAxes(rows matrix, count int, power float64) matrix {
	axes := eigenpairs(moments(rows, rows))[:count]
	out := make(matrix, count)
	for i, axis := range axes {
		out[i] = scaled(math.Pow(axis.value, -power), axis.vector)
	}
	return out
}

// fitLinear returns the map from inputs to outputs with the least squared error, under a ridge penalty of 1.
func fitLinear(inputs, outputs matrix) matrix {
	cross := moments(outputs, inputs)
	fitted := zeros(len(cross), len(cross[0]))
	for _, pair := range eigenpairs(moments(inputs, inputs)) {
		for i, along := range cross.apply(pair.vector) {
			addScaled(fitted[i], along/(pair.value+1), pair.vector)
		}
	}
	return fitted
}

type eigenpair struct {
	value  float64
	vector []float64
}

// eigenpairs decomposes a positive semi-definite matrix, largest value first, by one-sided
// Jacobi rotations: once its rows are orthogonal, each is an eigenvector times its value.
func eigenpairs(symmetric matrix) []eigenpair {
	const mostSweeps = 40
	rows := mapRows(symmetric, slices.Clone)
	for sweep, settled := 0, false; sweep < mostSweeps && !settled; sweep++ {
		settled = true
		for p := range rows {
			for q := range p {
				settled = makeOrthogonal(rows[p], rows[q]) && settled
			}
		}
	}
	pairs := make([]eigenpair, len(rows))
	for i, row := range rows {
		pairs[i] = eigenpair{value: math.Sqrt(dot(row, row)), vector: row}
		if pairs[i].value > 0 {
			pairs[i].vector = unit(row)
		}
	}
	slices.SortStableFunc(pairs, func(a, b eigenpair) int { return cmp.Compare(b.value, a.value) })
	return pairs
}

// makeOrthogonal rotates two rows in their plane, and reports whether they were orthogonal already.
func makeOrthogonal(a, b []float64) bool {
	aa, bb, ab := dot(a, a), dot(b, b), dot(a, b)
	if ab*ab <= 1e-22*aa*bb {
		return true
	}
	sin, cos := math.Sincos(math.Atan(2*ab/(aa-bb)) / 2)
	for i := range a {
		a[i], b[i] = cos*a[i]+sin*b[i], cos*b[i]-sin*a[i]
	}
	return false
}
