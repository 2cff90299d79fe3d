package tokenizer

import (
	"errors"
	"fmt"
)

// frameSpec is the post-processor, which puts special tokens around a text.
type frameSpec struct {
	Type     string `json:"type"`
	Template []struct {
		Special *struct {
			Name string `json:"id"`
		} `json:"SpecialToken"`
	} `json:"single"`
	Specials map[string]struct {
		IDs []int32 `json:"ids"`
	} `json:"special_tokens"`
	Opening [2]any `json:"cls"`
	Closing [2]any `json:"sep"`
}

func (s *frameSpec) build() (before, after []int32, err error) {
	if s == nil {
		return nil, nil, nil
	}
	switch s.Type {
	case "TemplateProcessing":
		side := &before
		for _, part := range s.Template {
			if part.Special == nil {
				side = &after
				continue
			}
			*side = append(*side, s.Specials[part.Special.Name].IDs...)
		}
		return before, after, nil
	case "BertProcessing", "RobertaProcessing":
		opening, hasOpening := s.Opening[1].(float64)
		closing, hasClosing := s.Closing[1].(float64)
		if !hasOpening || !hasClosing {
			return nil, nil, errors.New("the post-processor has no ids for cls and sep")
		}
		return []int32{int32(opening)}, []int32{int32(closing)}, nil
	}
	return nil, nil, fmt.Errorf("post-processor %q is not supported", s.Type)
}
