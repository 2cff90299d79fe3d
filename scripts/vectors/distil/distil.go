// Package distil makes the static word vectors of internal/lexicon from two sentence encoders.
//
// An English teacher, which is the better judge of topic, defines the space. A multilingual teacher places
// Chinese words in it, through a linear map fitted on the English words that both have embedded.
package distil

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/pkg/encoder"
)

// Path is where the result belongs, from the repository's root.
const Path = "internal/lexicon/vectors.bin"

const (
	carrier      = "something about " // Draws out a word's topic rather than its form.
	whitening    = 0.25               // Axes are divided by their variance to this power.
	glossShare   = 0.7                // How far an English gloss outweighs the map.
	samePlural   = 0.8                // A plural this near to its singular is left to the suffix rules.
	commonWeight = 0.1
	leastVague   = 0.25 // How near the most telling words come to the common ones.

	// The rank at which a word's weight is halved. Chinese needs more, since single characters crowd its top ranks.
	englishHalfRank, chineseHalfRank = 200, 2000
)

// Build returns the content of vectors.bin, and first downloads the teachers if they are not in the cache.
// It takes about three minutes of processor time, and gives the same bytes on each run on x86-64 with AVX2.
func Build(ctx context.Context) ([]byte, error) {
	from, err := openSources(ctx)
	if err != nil {
		return nil, err
	}
	defer from.close()
	english, chinese := englishWords(from), chineseWords(from)

	topics := embedTopics(from.english, texts(english))
	space := fitSpace(topics, english)
	placed := mapRows(topics, space.place)
	var entries []lexicon.Word
	for i, w := range english {
		entries = append(entries, w.entry(placed[i], englishHalfRank))
	}
	entries = withoutPlurals(entries)

	bridge := fitLinear(centred(embed(from.multilingual, texts(english))), centred(placed))
	typical := mean(placed)
	for i, row := range centred(embed(from.multilingual, texts(chinese))) {
		guess := blend(1, bridge.apply(row), 1, typical)
		if gloss := chinese[i].gloss; gloss != "" {
			glossed := space.place(embedTopics(from.english, []string{gloss})[0])
			guess = append(blend(1-glossShare, unit(guess[:lexicon.Dim]), glossShare, unit(glossed[:lexicon.Dim])), glossed[lexicon.Dim])
		}
		entries = append(entries, chinese[i].entry(guess, chineseHalfRank))
	}
	slices.SortStableFunc(entries, func(a, b lexicon.Word) int { return cmp.Compare(a.Weight, b.Weight) })
	return lexicon.Pack(entries)
}

func embed(teacher *encoder.Encoder, texts []string) matrix {
	rows := make(matrix, len(texts))
	for i, vector := range teacher.Embed(texts) {
		rows[i] = make([]float64, len(vector))
		for j, value := range vector {
			rows[i][j] = float64(value)
		}
	}
	return rows
}

// embedTopics averages each text's vector alone and inside the carrier phrase.
func embedTopics(teacher *encoder.Encoder, texts []string) matrix {
	carried := make([]string, len(texts))
	for i, text := range texts {
		carried[i] = carrier + text
	}
	rows := embed(teacher, texts)
	for i, row := range embed(teacher, carried) {
		rows[i] = unit(blend(1, rows[i], 1, row))
	}
	return rows
}

// space leads from the English teacher's vectors to the lexicon's.
type space struct {
	centre, vague []float64
	axes          matrix
}

// fitSpace spends the axes on ordinary words, not on names.
func fitSpace(topics matrix, english []word) space {
	var ordinary, common matrix
	for i, w := range english {
		if w.ordinary {
			ordinary = append(ordinary, topics[i])
		}
		if w.isCommon() {
			common = append(common, topics[i])
		}
	}
	return space{centre: mean(topics), vague: unit(mean(common)), axes: principalAxes(centred(ordinary), lexicon.Dim, whitening)}
}

// place returns Dim coordinates, and then how vague the word is: its cosine with the common words.
func (s space) place(topic []float64) []float64 {
	return append(s.axes.apply(blend(1, topic, -1, s.centre)), dot(topic, s.vague))
}

func (w word) isCommon() bool {
	return !slices.ContainsFunc(words.Tokens(w.text), func(t words.Token) bool { return !words.Common(t) })
}

func (w word) entry(placed []float64, halfRank int) lexicon.Word {
	weight := float64(w.rank) / float64(w.rank+halfRank) * min(1, (1-placed[lexicon.Dim])/(1-leastVague))
	if w.isCommon() {
		weight *= commonWeight
	}
	entry := lexicon.Word{Text: w.text, Weight: float32(weight)}
	for i, value := range unit(placed[:lexicon.Dim]) {
		entry.Vector[i] = float32(value)
	}
	return entry
}

func withoutPlurals(entries []lexicon.Word) []lexicon.Word {
	vectors := map[string]lexicon.Vector{}
	for _, entry := range entries {
		vectors[entry.Text] = entry.Vector
	}
	return slices.DeleteFunc(entries, func(entry lexicon.Word) bool {
		singular, isPlural := strings.CutSuffix(entry.Text, "s")
		base := vectors[singular]
		return isPlural && len(singular) > 3 && !strings.HasSuffix(singular, "s") && lexicon.Cosine(&base, &entry.Vector) > samePlural
	})
}
