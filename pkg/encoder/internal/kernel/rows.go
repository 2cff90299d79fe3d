package kernel

import (
	"math"
	"sync"
)

// AddAndNormalize sets x to the layer normalisation of x + residual.
func AddAndNormalize(x, residual, gain, bias []float32, epsilon float64) {
	residual, gain, bias = residual[:len(x)], gain[:len(x)], bias[:len(x)]
	var sum, squares float64
	for i := range x {
		x[i] += residual[i]
		value := float64(x[i])
		sum, squares = sum+value, squares+value*value
	}
	mean := sum / float64(len(x))
	variance := max(squares/float64(len(x))-mean*mean, 0)
	shift, scale := float32(mean), float32(1/math.Sqrt(variance+epsilon))
	for i, value := range x {
		x[i] = (value-shift)*scale*gain[i] + bias[i]
	}
}

// curve is a function sampled at even steps: a value, and the rise to the next one.
// Read by linear interpolation, the two below are within 1e-5 of their functions.
type curve [curveSteps][2]float32

const (
	curveSteps   = 2048
	stepsPerUnit = 128
	curveWidth   = curveSteps / stepsPerUnit
)

func sample(from float64, f func(float64) float64) *curve {
	var c curve
	for i := range c {
		x := from + float64(i)/stepsPerUnit
		c[i] = [2]float32{float32(f(x)), float32(f(x+1.0/stepsPerUnit) - f(x))}
	}
	return &c
}

func (c *curve) at(position float32) float32 {
	step := int32(position)
	point := &c[step&(curveSteps-1)]
	return point[0] + (position-float32(step))*point[1]
}

// curves are sampled on first use, so that a program that embeds nothing does not pay for them.
var (
	normalCDF = sync.OnceValue(func() *curve {
		return sample(-curveWidth/2, func(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 })
	})
	decay = sync.OnceValue(func() *curve {
		return sample(0, func(x float64) float64 { return math.Exp(-x) })
	})
)

// GELU applies the Gaussian error linear unit in place.
func GELU(x []float32) {
	cdf := normalCDF()
	for i, value := range x {
		position := value*stepsPerUnit + curveSteps/2
		if position <= 0 {
			x[i] = 0
		} else if position < curveSteps {
			x[i] = value * cdf.at(position)
		}
	}
}

// Softmax sets x to the softmax of scale·x.
func Softmax(x []float32, scale float32) {
	top, exp := x[0], decay()
	for _, value := range x {
		if value > top {
			top = value
		}
	}
	var sum float32
	for i, value := range x {
		var weight float32
		if position := (top - value) * (scale * stepsPerUnit); position < curveSteps {
			weight = exp.at(position)
		}
		x[i], sum = weight, sum+weight
	}
	share := 1 / sum
	for i := range x {
		x[i] *= share
	}
}
