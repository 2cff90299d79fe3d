package tokenizer

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

type normalizer func(string) string

type normalizerSpec struct {
	Type    string            `json:"type"`
	Steps   []*normalizerSpec `json:"normalizers"`
	CharMap []byte            `json:"precompiled_charsmap"`

	Pattern struct{ String, Regex string } `json:"pattern"`
	Content string                         `json:"content"`

	Clean        bool  `json:"clean_text"`
	SpaceHan     bool  `json:"handle_chinese_chars"`
	StripAccents *bool `json:"strip_accents"`
	Lowercase    bool  `json:"lowercase"`
}

var plainNormalizers = map[string]normalizer{
	"NFC": norm.NFC.String, "NFD": norm.NFD.String, "NFKC": norm.NFKC.String, "NFKD": norm.NFKD.String,
	"Lowercase": lowercase,
}

func (s *normalizerSpec) build() (normalizer, error) {
	if s == nil {
		return func(text string) string { return text }, nil
	}
	switch s.Type {
	case "Sequence":
		return s.sequence()
	case "Precompiled":
		table, err := parseCharMap(s.CharMap)
		return table.normalize, err
	case "BertNormalizer":
		return s.bert, nil
	case "Replace":
		pattern, err := regexp.Compile(s.Pattern.Regex + regexp.QuoteMeta(s.Pattern.String))
		return func(text string) string { return pattern.ReplaceAllLiteralString(text, s.Content) }, err
	}
	if plain, found := plainNormalizers[s.Type]; found {
		return plain, nil
	}
	return nil, fmt.Errorf("normalizer %q is not supported", s.Type)
}

func (s *normalizerSpec) sequence() (normalizer, error) {
	steps := make([]normalizer, len(s.Steps))
	for i, spec := range s.Steps {
		var err error
		if steps[i], err = spec.build(); err != nil {
			return nil, err
		}
	}
	return func(text string) string {
		for _, step := range steps {
			text = step(text)
		}
		return text
	}, nil
}

func (s *normalizerSpec) bert(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case s.Clean && isNoise(r):
		case s.Clean && unicode.IsSpace(r):
			out.WriteByte(' ')
		case s.SpaceHan && unicode.Is(bertHan, r):
			out.WriteString(" " + string(r) + " ")
		default:
			out.WriteRune(r)
		}
	}
	text = out.String()
	if s.StripAccents == nil && s.Lowercase || s.StripAccents != nil && *s.StripAccents {
		text = strings.Map(dropMark, norm.NFD.String(text))
	}
	if s.Lowercase {
		text = lowercase(text)
	}
	return text
}

func isNoise(r rune) bool {
	return r != '\t' && r != '\n' && r != '\r' &&
		(r == unicode.ReplacementChar || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co))
}

func dropMark(r rune) rune {
	if unicode.Is(unicode.Mn, r) {
		return -1
	}
	return r
}

// lowercase follows full case mapping, in which one capital becomes two code points.
func lowercase(text string) string {
	return strings.ToLower(strings.ReplaceAll(text, "İ", "i\u0307"))
}

// bertHan holds the blocks that BERT treats as Chinese, which are fewer than unicode.Han.
var bertHan = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x3400, Hi: 0x4DBF, Stride: 1}, {Lo: 0x4E00, Hi: 0x9FFF, Stride: 1}, {Lo: 0xF900, Hi: 0xFAFF, Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x20000, Hi: 0x2A6DF, Stride: 1}, {Lo: 0x2A700, Hi: 0x2B81F, Stride: 1},
		{Lo: 0x2B920, Hi: 0x2CEAF, Stride: 1}, {Lo: 0x2F800, Hi: 0x2FA1F, Stride: 1},
	},
}
