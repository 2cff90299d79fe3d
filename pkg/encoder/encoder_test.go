package encoder_test

import (
	"errors"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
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

func randomTexts(count int) []string {
	random, words := rand.New(rand.NewPCG(7, 7)), []string{"no ", "nuts ", "Tea ", "please ", ", ", "what "}
	texts := make([]string, count)
	for i := range texts {
		for range random.IntN(40) {
			texts[i] += words[random.IntN(len(words))]
		}
	}
	return texts
}

func TestEmbedMatchesTheTextbook(t *testing.T) {
	source, texts := newTiny(1), append(randomTexts(4), "")
	for settings, merge := range map[string]func(kept, next float64) float64{
		`{"pooling_mode_mean_tokens": true}`: func(kept, next float64) float64 { return kept + next },
		`{"pooling_mode_max_tokens": true}`:  math.Max,
		`{"pooling_mode": "cls"}`:            func(kept, _ float64) float64 { return kept },
	} {
		source.files["1_Pooling/config.json"] = settings
		for precision, tolerance := range map[string]float64{"float32": 1e-6, "int8": 2e-3} {
			model := mustOpen(t, openers[precision], source.write(t))
			for n, got := range model.Embed(texts) {
				states, want := source.states(model.Tokens(texts[n])), make([]float32, tinyWidth)
				for i, value := range states[0] {
					for _, state := range states[1:] {
						value = merge(value, state[i])
					}
					want[i] = float32(value)
				}
				if off := 1 - cosine(got, want)/math.Sqrt(cosine(want, want)); !(math.Abs(off) < tolerance) {
					t.Errorf("%s, %s: text %d is off by %g", settings, precision, n, off)
				}
			}
		}
	}
}

func TestVectorsDependOnNeitherBatchNorGoroutine(t *testing.T) {
	texts := randomTexts(60)
	for precision, open := range openers {
		model := mustOpen(t, open, newTiny(2).write(t))
		var callers sync.WaitGroup
		for first := range 4 {
			callers.Go(func() {
				for i, vector := range model.Embed(texts[first:]) {
					if !slices.Equal(vector, model.Embed(texts[first+i:][:1])[0]) {
						t.Errorf("%s: text %d differs in a batch", precision, first+i)
					}
				}
			})
		}
		callers.Wait()
	}
}

func TestTokensFollowTheSentenceSettings(t *testing.T) {
	model := mustOpen(t, encoder.Open, newTiny(1).write(t))
	if got := model.Tokens("No NUTS"); !slices.Equal(got, []int32{1, 3, 4, 5, 2}) {
		t.Errorf("got %v", got)
	}
	if got := model.Tokens(strings.Repeat("tea ", 100)); len(got) != 35 || got[34] != 2 {
		t.Errorf("a long text gave %v", got)
	}
}

func TestEmptyCallsAndClose(t *testing.T) {
	model := mustOpen(t, encoder.Open, newTiny(1).write(t))
	if len(model.Embed(nil)) != 0 || model.Name() != "tiny" {
		t.Errorf("Embed(nil) = %v, Name() = %q", model.Embed(nil), model.Name())
	}
	if err := model.Close(); err != nil {
		t.Fatal(err)
	}
	if got := model.Embed([]string{"tea"}); len(got) != 1 || got[0] != nil {
		t.Errorf("after Close: %v", got)
	}
}

func TestOpenNamesTheCause(t *testing.T) {
	for _, c := range []struct{ file, old, replacement, want string }{
		{"config.json", `"bert"`, `"mpnet"`, `model type "mpnet"`},
		{"config.json", `"gelu"`, `"relu"`, `activation "relu"`},
		{"config.json", `heads": 2`, `heads": 0`, "not positive"},
		{"config.json", `heads": 2`, `heads": 4`, "multiples of 16"},
		{"config.json", `layers": 2`, `layers": 3`, "layer.2.attention.self.query.weight is missing"},
		{"config.json", `size": 48`, `size": 64`, "has shape [48 32]"},
		{"modules.json", "Pooling", "Dense", `module "models.Dense"`},
		{"1_Pooling/config.json", "false", "true", "pooling [cls_token mean_tokens]"},
		{"tokenizer.json", `",": 8`, `",": 80`, "the tokenizer has 81 tokens"},
		{"tokenizer.json", "{", "", "tokenizer.json"},
		{"model.safetensors", "F32", "F16", "only F32"},
	} {
		source := newTiny(1)
		source.files[c.file] = strings.Replace(source.files[c.file], c.old, c.replacement, 1)
		if _, err := encoder.Open(source.write(t)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	if _, err := encoder.Open(t.TempDir()); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an empty folder gave %v", err)
	}
}
