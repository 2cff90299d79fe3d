//go:build full

package encoder_test

import (
	"slices"
	"testing"

	"github.com/heed-project/heed/pkg/encoder"
)

func defaultDir(tb testing.TB) string {
	tb.Helper()
	dir, err := encoder.Dir(encoder.DefaultModel)
	if err == nil {
		err = encoder.Pull(tb.Context(), encoder.DefaultModel, dir, nil)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return dir
}

func TestDefaultModelMatchesMeaningAcrossLanguages(t *testing.T) {
	model := mustOpen(t, encoder.Open, defaultDir(t))
	english := model.Embed([]string{"I am allergic to peanuts", "Book a seat by the window", "Run the tests before you commit"})
	chinese := model.Embed([]string{"我对花生过敏", "订一个靠窗的座位", "提交之前先跑测试"})
	for i := range english {
		for j := range chinese {
			if similarity := cosine(english[i], chinese[j]); (similarity > 0.6) != (i == j) {
				t.Errorf("English %d and Chinese %d have cosine %.2f", i, j, similarity)
			}
		}
	}
}

func BenchmarkOpen(b *testing.B) {
	dir := defaultDir(b)
	for b.Loop() {
		if err := mustOpen(b, encoder.Open, dir).Close(); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkEmbed(b *testing.B) {
	const text = "Please keep the hotel under 900 a night, and close to a station, since my mother walks slowly."
	dir := defaultDir(b)
	for name, open := range openers {
		model := mustOpen(b, open, dir)
		for batch, size := range map[string]int{"one": 1, "thirty-two": 32} {
			b.Run(name+"/"+batch, func(b *testing.B) {
				for b.Loop() {
					model.Embed(slices.Repeat([]string{text}, size))
				}
			})
		}
	}
}
