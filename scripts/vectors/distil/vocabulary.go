package distil

import (
	"cmp"
	_ "embed"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/heed-project/heed/internal/lexicon"
)

var (
	//go:embed english.txt
	listedEnglish string
	//go:embed chinese.txt
	listedChinese string

	englishWord = regexp.MustCompile(`^([a-z]{2,}|a|i)$`)
	chineseWord = regexp.MustCompile(`^[\x{4E00}-\x{9FFF}]+$`)
	// A piece such as 的能力 would cut real words apart under longest match.
	withParticle = regexp.MustCompile(`^[的了].|..[的了]$`)
)

// The ranks given to listed words that no tokenizer has.
const listedEnglishRank, listedChineseRank = 20000, 8000

type word struct {
	text     string
	rank     int    // By frequency, from 1.
	ordinary bool   // Known to two sources, so unlikely to be a name or a fragment.
	gloss    string // English for a Chinese word, if listed.
}

type vocabulary map[string]word

// add takes words in order of frequency. A word keeps its best rank.
func (v vocabulary) add(pieces []string) {
	for i, text := range pieces {
		earlier, seen := v[text]
		v[text] = word{text: text, rank: min(i+1, cmp.Or(earlier.rank, i+1)), ordinary: seen}
	}
}

func (v vocabulary) sorted() []word {
	return slices.SortedFunc(maps.Values(v), func(a, b word) int { return strings.Compare(a.text, b.text) })
}

func englishWords(from *sources) []word {
	known := vocabulary{}
	known.add(wholeWords(from.webPieces, "Ġ"))
	known.add(wholeWords(from.englishPieces, ""))
	for _, text := range listed(listedEnglish) {
		known[text] = word{text: text, rank: cmp.Or(known[text].rank, listedEnglishRank), ordinary: known[text].ordinary}
	}
	return known.sorted()
}

// wholeWords keeps the lower-case pieces that carry the mark of a word's start.
func wholeWords(pieces []string, mark string) (whole []string) {
	for _, piece := range pieces {
		if text, begins := strings.CutPrefix(piece, mark); begins && englishWord.MatchString(text) {
			whole = append(whole, text)
		}
	}
	return whole
}

func chineseWords(from *sources) []word {
	var pieces []string
	for _, piece := range from.multilingualPieces {
		text := strings.TrimPrefix(piece, "▁")
		if chineseWord.MatchString(text) && len([]rune(text)) <= lexicon.LongestChinese && !withParticle.MatchString(text) && isSimplified(text) {
			pieces = append(pieces, text)
		}
	}
	known := vocabulary{}
	known.add(pieces)
	for _, pair := range listed(listedChinese) {
		text, gloss, _ := strings.Cut(pair, ":")
		known[text] = word{text: text, rank: cmp.Or(known[text].rank, listedChineseRank), gloss: strings.ReplaceAll(gloss, "-", " ")}
	}
	return known.sorted()
}

// isSimplified reports whether every character is in GB 2312, the part of GBK with these byte ranges.
func isSimplified(text string) bool {
	encoded, err := simplifiedchinese.GBK.NewEncoder().Bytes([]byte(text))
	for i := 0; err == nil && i+1 < len(encoded); i += 2 {
		if encoded[i] < 0xB0 || encoded[i] > 0xF7 || encoded[i+1] < 0xA1 {
			return false
		}
	}
	return err == nil
}

// listed returns the entries of a word list, whose first line describes it.
func listed(file string) []string {
	_, entries, _ := strings.Cut(file, "\n")
	return strings.Fields(entries)
}

func texts(list []word) []string {
	all := make([]string, len(list))
	for i, w := range list {
		all[i] = w.text
	}
	return all
}
