// Package tokenizer turns text into token ids as a Hugging Face tokenizer.json prescribes,
// for Unigram and WordPiece models.
package tokenizer

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// model appends the ids of one word.
type model interface {
	encode(ids []int32, word string) []int32
}

type addedToken struct {
	ID         int32  `json:"id"`
	Content    string `json:"content"`
	StripLeft  bool   `json:"lstrip"`
	StripRight bool   `json:"rstrip"`
}

// Tokenizer is safe for concurrent use.
type Tokenizer struct {
	added         []addedToken
	normalize     normalizer
	split         splitter
	model         model
	before, after []int32
	size          int
}

// Parse reads the content of a tokenizer.json.
func Parse(data []byte) (*Tokenizer, error) {
	var file struct {
		Added      []addedToken    `json:"added_tokens"`
		Normalizer *normalizerSpec `json:"normalizer"`
		Splitter   *splitterSpec   `json:"pre_tokenizer"`
		Frame      *frameSpec      `json:"post_processor"`
		Model      modelSpec       `json:"model"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	t := &Tokenizer{added: file.Added}
	var errs [4]error
	t.normalize, errs[0] = file.Normalizer.build()
	t.split, errs[1] = file.Splitter.build()
	t.before, t.after, errs[2] = file.Frame.build()
	t.model, t.size, errs[3] = file.Model.build()
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	special := append(append([]int32{}, t.before...), t.after...)
	for _, token := range t.added {
		if token.Content == "" {
			return nil, fmt.Errorf("added token %d is empty", token.ID)
		}
		special = append(special, token.ID)
	}
	for _, id := range special {
		if id < 0 {
			return nil, fmt.Errorf("token id %d is negative", id)
		}
		t.size = max(t.size, int(id)+1)
	}
	return t, nil
}

type modelSpec struct {
	Type         string          `json:"type"`
	Vocabulary   json.RawMessage `json:"vocab"`
	UnknownID    *int32          `json:"unk_id"`
	ByteFallback bool            `json:"byte_fallback"`
	Unknown      string          `json:"unk_token"`
	Continuation string          `json:"continuing_subword_prefix"`
	LongestWord  int             `json:"max_input_chars_per_word"`
}

// build tells by their fields the models of older files, which name no type.
func (s modelSpec) build() (m model, size int, err error) {
	switch {
	case s.Type == "Unigram", s.Type == "" && s.UnknownID != nil:
		return newUnigram(s)
	case s.Type == "WordPiece", s.Type == "" && s.LongestWord > 0:
		return newWordPiece(s)
	}
	return nil, 0, fmt.Errorf("tokenizer model %q is not supported, only Unigram and WordPiece", s.Type)
}

// Size is one more than the highest id.
func (t *Tokenizer) Size() int { return t.size }

// Encode returns at most limit ids: the start of the text between the model's opening and closing tokens.
func (t *Tokenizer) Encode(text string, limit int) []int32 {
	room := max(limit-len(t.after), 0)
	ids := append(make([]int32, 0, 32), t.before...)
	text = strings.ToValidUTF8(text, "\uFFFD")
	for text != "" && len(ids) < room {
		plain, token, rest := t.cutAtAdded(text)
		for _, word := range t.split(t.normalize(plain)) {
			if len(ids) >= room {
				break
			}
			ids = t.model.encode(ids, word)
		}
		if token != nil {
			ids = append(ids, token.ID)
		}
		text = rest
	}
	ids = append(ids[:min(len(ids), room)], t.after...)
	return ids[:min(len(ids), limit)]
}

// cutAtAdded cuts the text around its first added token, such as "[SEP]", if it has one.
func (t *Tokenizer) cutAtAdded(text string) (plain string, first *addedToken, rest string) {
	at := len(text)
	for i, token := range t.added {
		found := strings.Index(text, token.Content)
		if found >= 0 && (found < at || found == at && len(token.Content) > len(first.Content)) {
			at, first = found, &t.added[i]
		}
	}
	if first == nil {
		return text, nil, ""
	}
	plain, rest = text[:at], text[at+len(first.Content):]
	if first.StripLeft {
		plain = strings.TrimRightFunc(plain, unicode.IsSpace)
	}
	if first.StripRight {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
	}
	return plain, first, rest
}
