package tokenizer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"
)

// unknownPenalty is how far SentencePiece scores an unknown character below its rarest piece.
const unknownPenalty = 10

// unigram cuts a word into the pieces whose scores have the highest sum.
type unigram struct {
	ids          map[string]int32
	scores       []float64
	longest      int
	unknown      int32
	unknownScore float64
}

func newUnigram(spec modelSpec) (model, int, error) {
	var pairs [][2]json.RawMessage
	if err := json.Unmarshal(spec.Vocabulary, &pairs); err != nil {
		return nil, 0, fmt.Errorf("bad Unigram vocabulary: %w", err)
	}
	if spec.UnknownID == nil || *spec.UnknownID < 0 || int(*spec.UnknownID) >= len(pairs) {
		return nil, 0, errors.New("unk_id is not in the vocabulary")
	}
	if spec.ByteFallback {
		return nil, 0, errors.New("byte_fallback is not supported")
	}
	u := &unigram{ids: make(map[string]int32, len(pairs)), scores: make([]float64, len(pairs)), unknown: *spec.UnknownID}
	for id, pair := range pairs {
		piece, err := unquote(pair[0])
		if err == nil {
			u.scores[id], err = strconv.ParseFloat(string(pair[1]), 64)
		}
		if err != nil {
			return nil, 0, fmt.Errorf("bad Unigram piece %d: %w", id, err)
		}
		u.ids[piece], u.longest = int32(id), max(u.longest, len(piece))
	}
	u.unknownScore = slices.Min(u.scores) - unknownPenalty
	return u, len(pairs), nil
}

// unquote spares the JSON decoder the strings without escapes, of which there are a quarter of a million.
func unquote(raw json.RawMessage) (text string, err error) {
	if len(raw) >= 2 && raw[0] == '"' && bytes.IndexByte(raw, '\\') < 0 {
		return string(raw[1 : len(raw)-1]), nil
	}
	err = json.Unmarshal(raw, &text)
	return text, err
}

// path is the best way found to reach a byte of the word, by its last piece.
type path struct {
	score  float64
	length int
	id     int32
}

func (u *unigram) encode(ids []int32, word string) []int32 {
	best := make([]path, len(word)+1)
	offer := func(start, end int, id int32, score float64) {
		if score += best[start].score; best[end].length == 0 || score > best[end].score {
			best[end] = path{score: score, length: end - start, id: id}
		}
	}
	for start := range word {
		_, width := utf8.DecodeRuneInString(word[start:])
		if _, found := u.ids[word[start:start+width]]; !found {
			offer(start, start+width, u.unknown, u.unknownScore)
		}
		for end := start + width; end <= min(len(word), start+u.longest); end++ {
			if end < len(word) && !utf8.RuneStart(word[end]) {
				continue
			}
			if id, found := u.ids[word[start:end]]; found {
				offer(start, end, id, u.scores[id])
			}
		}
	}
	first := len(ids)
	for end := len(word); end > 0; end -= best[end].length {
		repeatsUnknown := best[end].id == u.unknown && len(ids) > first && ids[len(ids)-1] == u.unknown
		if !repeatsUnknown {
			ids = append(ids, best[end].id)
		}
	}
	slices.Reverse(ids[first:])
	return ids
}
