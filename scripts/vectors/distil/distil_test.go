package distil

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/heed-project/heed/internal/lexicon"
)

func randomRows(rows, columns int) matrix {
	random := rand.New(rand.NewPCG(1, 2))
	m := zeros(rows, columns)
	for _, row := range m {
		for i := range row {
			row[i] = random.NormFloat64()
		}
	}
	return m
}

func distance(a, b []float64) float64 {
	difference := blend(1, a, -1, b)
	return math.Sqrt(dot(difference, difference))
}

func TestEigenpairsSolveTheMatrixInOrder(t *testing.T) {
	rows := randomRows(50, 12)
	symmetric, previous := moments(rows, rows), math.Inf(1)
	for i, pair := range eigenpairs(symmetric) {
		if off := distance(symmetric.apply(pair.vector), scaled(pair.value, pair.vector)); !(off < 1e-6) || pair.value > previous || pair.value <= 0 {
			t.Errorf("pair %d has value %v and is off by %v", i, pair.value, off)
		}
		previous = pair.value
	}
}

func TestFitLinearRecoversAMap(t *testing.T) {
	inputs, want := randomRows(5000, 3), matrix{{1, -2, 0.5}, {0, 3, 1}}
	for i, row := range fitLinear(inputs, mapRows(inputs, want.apply)) {
		if !(distance(row, want[i]) < 0.01) {
			t.Errorf("row %d is %v, want %v", i, row, want[i])
		}
	}
}

func TestVocabularyKeepsWholeWords(t *testing.T) {
	from := &sources{
		webPieces:          []string{"Ġthe", "ing", "ĠParis", "Ġspoon"},
		englishPieces:      []string{"[CLS]", "spoon", "##ly", "paris"},
		multilingualPieces: []string{"▁天气", "天氣", "的能力", "目的", "hello"},
	}
	all := append(englishWords(from), chineseWords(from)...)
	for _, want := range []word{{text: "spoon", rank: 1, ordinary: true}, {text: "paris", rank: 2}, {text: "天气", rank: 1}, {text: "目的", rank: 2}} {
		if !slices.Contains(all, want) {
			t.Errorf("%+v is missing", want)
		}
	}
	for _, w := range all {
		findable := englishWord.MatchString(w.text) || chineseWord.MatchString(w.text) && len([]rune(w.text)) <= lexicon.LongestChinese
		if !findable || slices.Contains([]string{"ing", "天氣", "的能力", "hello"}, w.text) {
			t.Errorf("%q should not be in the vocabulary", w.text)
		}
	}
}
