package tokenizer

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// splitter cuts normalised text into the words that no token may cross.
type splitter func(string) []string

type splitterSpec struct {
	Type      string          `json:"type"`
	Steps     []*splitterSpec `json:"pretokenizers"`
	Marker    string          `json:"replacement"`
	AddPrefix *bool           `json:"add_prefix_space"`
	Prepend   string          `json:"prepend_scheme"`
	Split     *bool           `json:"split"`
}

func (s *splitterSpec) build() (splitter, error) {
	if s == nil {
		return func(text string) []string { return []string{text} }, nil
	}
	switch s.Type {
	case "Sequence":
		return s.sequence()
	case "WhitespaceSplit":
		return strings.Fields, nil
	case "BertPreTokenizer":
		return splitAtPunctuation, nil
	case "Metaspace":
		if s.Marker == "" || s.Prepend == "first" {
			return nil, errors.New(`the Metaspace pre-tokenizer needs a replacement, and a prepend_scheme of "always" or "never"`)
		}
		return s.metaspace, nil
	}
	return nil, fmt.Errorf("pre-tokenizer %q is not supported", s.Type)
}

func (s *splitterSpec) sequence() (splitter, error) {
	steps := make([]splitter, len(s.Steps))
	for i, spec := range s.Steps {
		var err error
		if steps[i], err = spec.build(); err != nil {
			return nil, err
		}
	}
	return func(text string) []string {
		words := []string{text}
		for _, step := range steps {
			var finer []string
			for _, word := range words {
				finer = append(finer, step(word)...)
			}
			words = finer
		}
		return words
	}, nil
}

// metaspace writes each space as a marker, which begins the word that follows it.
func (s *splitterSpec) metaspace(text string) []string {
	if text == "" {
		return nil
	}
	text = strings.ReplaceAll(text, " ", s.Marker)
	if s.Prepend != "never" && (s.AddPrefix == nil || *s.AddPrefix) && !strings.HasPrefix(text, s.Marker) {
		text = s.Marker + text
	}
	if s.Split != nil && !*s.Split {
		return []string{text}
	}
	words := strings.Split(text, s.Marker)
	for i := 1; i < len(words); i++ {
		words[i] = s.Marker + words[i]
	}
	if words[0] == "" {
		return words[1:]
	}
	return words
}

func splitAtPunctuation(text string) []string {
	var words []string
	for field := range strings.FieldsSeq(text) {
		for field != "" {
			end := strings.IndexFunc(field, isPunctuation)
			if end < 0 {
				end = len(field)
			} else if end == 0 {
				_, end = utf8.DecodeRuneInString(field)
			}
			words, field = append(words, field[:end]), field[end:]
		}
	}
	return words
}

func isPunctuation(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r)
}
