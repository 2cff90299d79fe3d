package encoder

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/heed-project/heed/pkg/encoder/internal/kernel"
)

// pooling merges a further token's state into a vector that began as the first token's.
type pooling func(vector, state []float32)

// A sum serves for both means, since the vector is then scaled to unit length.
var poolings = map[string]pooling{
	"mean": addState, "mean_tokens": addState, "mean_sqrt_len_tokens": addState,
	"max": keepLargest, "max_tokens": keepLargest,
	"cls": keepFirst, "cls_token": keepFirst,
}

func addState(vector, state []float32) {
	for i, value := range state {
		vector[i] += value
	}
}

func keepLargest(vector, state []float32) {
	for i, value := range state {
		vector[i] = max(vector[i], value)
	}
}

func keepFirst(_, _ []float32) {}

// readPooling reads both ways to name the mode: "pooling_mode": "mean", and "pooling_mode_mean_tokens": true.
func readPooling(dir string) (pooling, error) {
	var settings map[string]any
	if err := readJSON(dir, poolingFile, &settings); err != nil {
		return nil, err
	}
	var modes []string
	for key, value := range settings {
		if key == "pooling_mode" {
			modes = append(modes, fmt.Sprint(value))
		} else if mode, found := strings.CutPrefix(key, "pooling_mode_"); found && value == true {
			modes = append(modes, mode)
		}
	}
	if len(modes) != 1 || poolings[modes[0]] == nil {
		slices.Sort(modes)
		return nil, fmt.Errorf("pooling %v is not supported, only one of mean, max and cls", modes)
	}
	return poolings[modes[0]], nil
}

// over returns the unit vector for the states of one text.
func (merge pooling) over(states kernel.Matrix, tokens int) []float32 {
	vector := make([]float32, states.Stride)
	if tokens == 0 {
		return vector
	}
	copy(vector, states.Data)
	for row := 1; row < tokens; row++ {
		merge(vector, states.Row(row, len(vector)))
	}
	var squares float64
	for _, value := range vector {
		squares += float64(value) * float64(value)
	}
	if squares > 0 {
		scale := float32(1 / math.Sqrt(squares))
		for i := range vector {
			vector[i] *= scale
		}
	}
	return vector
}
