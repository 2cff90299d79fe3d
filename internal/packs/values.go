package packs

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/internal/yamlfile"
)

// list reads one string or a sequence of them.
func (f *file) list(value *yaml.Node) []string {
	var list []string
	for _, n := range yamlfile.OneOrMore(value) {
		if n.Kind != yaml.ScalarNode || strings.TrimSpace(n.Value) == "" {
			f.Fail(n, "want text or a list of texts")
		}
		list = append(list, n.Value)
	}
	return list
}

// names is list with each string also cut at its commas.
func (f *file) names(value *yaml.Node) []string {
	var names []string
	for _, text := range f.list(value) {
		for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '，' }) {
			if name = strings.TrimSpace(name); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

func (f *file) expressions(value *yaml.Node) (all []*regexp.Regexp) {
	for _, source := range f.list(value) {
		expression, err := regexp.Compile(source)
		if err != nil {
			f.Fail(value, "%v", err)
		}
		all = append(all, expression)
	}
	return all
}

func (f *file) flag(value *yaml.Node) bool {
	if value.Value != "true" && value.Value != "false" {
		f.Fail(value, "want true or false")
	}
	return value.Value == "true"
}

// wording reads one text for every language, or one for each.
func (s *sheet) wording(value *yaml.Node) Wording {
	if value.Kind != yaml.MappingNode {
		return Wording{"en": s.oneText(value)}
	}
	w := Wording{}
	s.Each(value, func(language, text *yaml.Node) {
		if language.Value != "en" && language.Value != "zh" {
			s.Fail(language, "unknown language %q: want en or zh, and quotes around a text with a comma", language.Value)
		}
		w[language.Value] = s.oneText(text)
	})
	return w
}

func (s *sheet) oneText(value *yaml.Node) string {
	if value.Kind != yaml.ScalarNode || strings.TrimSpace(value.Value) == "" {
		s.Fail(value, "want a text")
	}
	return value.Value
}

// plainName refuses a name that could not stand in an id or a URL.
func (s *sheet) plainName(name *yaml.Node) string {
	if len(name.Value) > 40 || strings.Trim(name.Value, "abcdefghijklmnopqrstuvwxyz0123456789_-") != "" {
		s.Fail(name, "the name %q must be at most 40 small letters, digits, hyphens or underscores", name.Value)
	}
	return name.Value
}

func (s *sheet) sequence(value *yaml.Node) []*yaml.Node {
	if value.Kind != yaml.SequenceNode {
		s.Fail(value, "want a list")
		return nil
	}
	return value.Content
}
