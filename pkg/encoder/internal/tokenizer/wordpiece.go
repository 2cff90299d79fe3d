package tokenizer

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// wordPiece takes the longest known piece again and again. A word with an unknown part is unknown as a whole.
type wordPiece struct {
	first, later map[string]int32
	unknown      int32
	longestWord  int
}

func newWordPiece(spec modelSpec) (model, int, error) {
	w := &wordPiece{later: map[string]int32{}, longestWord: spec.LongestWord}
	if err := json.Unmarshal(spec.Vocabulary, &w.first); err != nil {
		return nil, 0, fmt.Errorf("bad WordPiece vocabulary: %w", err)
	}
	size := 0
	for piece, id := range w.first {
		if id < 0 {
			return nil, 0, fmt.Errorf("piece %q has a negative id", piece)
		}
		if tail, found := strings.CutPrefix(piece, spec.Continuation); found {
			w.later[tail] = id
		}
		size = max(size, int(id)+1)
	}
	var found bool
	if w.unknown, found = w.first[spec.Unknown]; !found {
		return nil, 0, fmt.Errorf("the unknown token %q is not in the vocabulary", spec.Unknown)
	}
	return w, size, nil
}

func (w *wordPiece) encode(ids []int32, word string) []int32 {
	if utf8.RuneCountInString(word) > w.longestWord {
		return append(ids, w.unknown)
	}
	start := len(ids)
	for pieces := w.first; word != ""; pieces = w.later {
		id, length := longestPrefix(pieces, word)
		if length == 0 {
			return append(ids[:start], w.unknown)
		}
		ids, word = append(ids, id), word[length:]
	}
	return ids
}

func longestPrefix(pieces map[string]int32, word string) (id int32, length int) {
	for end := len(word); end > 0; end-- {
		if id, found := pieces[word[:end]]; found {
			return id, end
		}
	}
	return 0, 0
}
