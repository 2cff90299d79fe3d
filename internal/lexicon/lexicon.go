// Package lexicon gives English and Chinese words a sense of topic, with no download: static
// vectors that are embedded in the binary and read in place. They see neither word order nor negation.
//
// The command scripts/vectors distils them from two models by the Sentence Transformers project,
// all-MiniLM-L6-v2 and paraphrase-multilingual-MiniLM-L12-v2 (both Apache-2.0). The words come from
// those models' tokenizers, from that of OpenAI's GPT-2 (MIT) and from two model-written lists.
package lexicon

import (
	_ "embed"
	"math"

	"github.com/heed-project/heed/internal/dot"
)

// Dim is the length of a vector. Dimensions are in order of variance, so a prefix is a coarser vector.
const Dim = dot.Width

// Vector places a word or a text in the one space that both languages share.
type Vector [Dim]float32

// Word is a known word of a text.
type Word struct {
	Start, End int     // In bytes.
	Text       string  // As written.
	Vector     Vector  // Of unit length.
	Weight     float32 // From 0 to 1; low for frequent and vague words.
}

//go:embed vectors.bin
var embedded string

// Words returns the known words of a text, in order. Inflected words are found by their base,
// compounds and identifiers by their parts, and Chinese words by longest match.
func Words(text string) []Word {
	type match struct {
		start, end int
		entry      entry
	}
	matches := make([]match, 0, 200) // Small, so that the large result is allocated once.
	table(embedded).scan(text, func(start, end int, e entry) { matches = append(matches, match{start, end, e}) })
	known := make([]Word, len(matches))
	for i, m := range matches {
		word := &known[i]
		word.Start, word.End, word.Text, word.Weight = m.start, m.end, text[m.start:m.end], m.entry.weight()
		m.entry.addTo(&word.Vector, 1)
	}
	return known
}

// Embed returns the weighted mean of a text's words at unit length, or zero if none is known.
func Embed(text string) Vector {
	var sum Vector
	table(embedded).scan(text, func(_, _ int, e entry) { e.addTo(&sum, e.weight()) })
	if squares := Cosine(&sum, &sum); squares > 0 {
		scale := float32(1 / math.Sqrt(float64(squares)))
		for i := range sum {
			sum[i] *= scale
		}
	}
	return sum
}

// Cosine compares two vectors of unit length. It is 0 if either is zero.
func Cosine(a, b *Vector) float32 {
	var s0, s1, s2, s3 float32
	for i := 0; i < Dim; i += 4 {
		// The conversions forbid fused multiply-adds, so that every processor gives the same bits.
		s0 += float32(a[i] * b[i])
		s1 += float32(a[i+1] * b[i+1])
		s2 += float32(a[i+2] * b[i+2])
		s3 += float32(a[i+3] * b[i+3])
	}
	return s0 + s1 + s2 + s3
}
