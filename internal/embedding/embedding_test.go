package embedding

import (
	"log/slog"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/heed-project/heed/internal/store"
)

func TestAnItemIsEncodedOnceAndATaskIsNotStored(t *testing.T) {
	shelf, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "heed.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = shelf.Close() }()
	var encoded []string
	encode := func(texts []string) (vectors [][]float32) {
		for _, text := range texts {
			encoded, vectors = append(encoded, text), append(vectors, []float32{float32(len(text)), 0.5})
		}
		return vectors
	}
	first := New("model", encode, shelf, slog.Default())
	first.Embed([]string{"item", "a task", "item"})
	first.Keep(ForSpace(t.Context(), "home"), []string{"item"})

	restarted := New("model", encode, shelf, slog.Default())
	if got := restarted.Embed([]string{"a task", "item"}); !reflect.DeepEqual(got, [][]float32{{6, 0.5}, {4, 0.5}}) {
		t.Errorf("vectors %v", got)
	}
	New("another model", encode, shelf, slog.Default()).Embed([]string{"item"})
	if want := []string{"a task", "item", "a task", "item"}; !slices.Equal(encoded, want) {
		t.Errorf("encoded %q, want %q", encoded, want)
	}
}
