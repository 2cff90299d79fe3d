package encoder_test

import (
	"testing"

	"github.com/heed-project/heed/pkg/encoder"
)

type opener func(dir string) (*encoder.Encoder, error)

var openers = map[string]opener{"int8": encoder.Open, "float32": encoder.OpenFloat32}

func mustOpen(tb testing.TB, open opener, dir string) *encoder.Encoder {
	tb.Helper()
	model, err := open(dir)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := model.Close(); err != nil {
			tb.Error(err)
		}
	})
	return model
}

func cosine(a, b []float32) (sum float64) {
	for i := range a {
		sum += float64(a[i]) * float64(b[i])
	}
	return sum
}
