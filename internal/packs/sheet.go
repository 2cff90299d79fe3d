package packs

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/contracts"
)

// sheet is a pack file of the second sort, which says what tasks need and how to reckon a journey.
type sheet struct {
	file
	needs          []*Need
	nightFlight    *NightFlight
	categoriesUsed map[string]*yaml.Node
}

// isSheet tells the second sort by its name: needs.yaml, journey.yaml, or either after a dot.
func isSheet(name string) bool {
	kind := path.Ext("." + strings.TrimSuffix(path.Base(name), path.Ext(name)))
	return kind == ".needs" || kind == ".journey"
}

func parseSheet(name string, data []byte) (*sheet, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil {
		_, err = parse(name, data) // which puts the line first
		return nil, err
	}
	s := &sheet{file: file{name: name}, categoriesUsed: map[string]*yaml.Node{}}
	if len(root.Content) == 0 {
		return s, nil
	}
	s.each(root.Content[0], func(key, value *yaml.Node) {
		switch key.Value {
		case "needs":
			s.each(value, s.need)
		case "night_flight":
			s.readNightFlight(key, value)
		default:
			s.fail(key, "unknown section %q: want needs or night_flight", key.Value)
		}
	})
	return s, s.err
}

func (s *sheet) need(name, fields *yaml.Node) {
	need := &Need{Name: s.plainName(name), at: fmt.Sprintf("%s:%d", s.name, name.Line)}
	s.each(fields, func(key, value *yaml.Node) {
		switch key.Value {
		case "when":
			need.when = s.names(value)
		case "unless":
			need.unless = s.names(value)
		case "things":
			need.Things = s.names(value)
		case "fields":
			s.each(value, func(name, parts *yaml.Node) { need.Fields = append(need.Fields, s.field(need, name, parts)) })
		default:
			s.fail(key, "unknown field %q: want when, unless, things or fields", key.Value)
		}
	})
	s.needs = append(s.needs, need)
}

func (s *sheet) field(need *Need, name, parts *yaml.Node) *Field {
	f := &Field{ID: need.Name + "." + s.plainName(name)}
	s.each(parts, func(key, value *yaml.Node) {
		switch key.Value {
		case "given_by":
			s.each(value, func(key, value *yaml.Node) { s.givenBy(f, key, value) })
		case "ask":
			f.Ask = s.wording(value)
		case "why":
			f.Why = s.wording(value)
		case "default":
			f.Default = s.wording(value)
		case "recommend":
			f.Recommended = value.Value
		case "lasting":
			f.Lasting = s.flag(value)
		case "options":
			s.each(value, func(key, value *yaml.Node) { f.Answers = append(f.Answers, s.answer(key, value)) })
		default:
			s.fail(key, "unknown field %q: want given_by, ask, why, options, recommend, default or lasting", key.Value)
		}
	})
	switch {
	case len(f.Ask) == 0 || len(f.Why) == 0 || len(f.Default) == 0:
		s.fail(name, "%s needs ask, why and default", f.ID)
	case len(f.Values)+len(f.Categories)+len(f.Expressions)+len(f.names) == 0:
		s.fail(name, "%s needs given_by", f.ID)
	case len(f.Answers) < 2:
		s.fail(name, "%s needs two options or more", f.ID)
	case !slices.ContainsFunc(f.Answers, func(a Answer) bool { return a.Key == f.Recommended }):
		s.fail(name, "%s must recommend one of its options", f.ID)
	}
	return f
}

func (s *sheet) givenBy(f *Field, key, value *yaml.Node) {
	switch key.Value {
	case "words":
		f.names = s.names(value)
	case "categories":
		f.Categories = s.names(value)
		for _, name := range f.Categories {
			s.categoriesUsed[name] = value
		}
	case "values":
		for _, kind := range s.names(value) {
			if !slices.Contains([]string{"number", "money", "measure", "duration", "clock", "date", "path"}, kind) {
				s.fail(value, "unknown value %q: want number, money, measure, duration, clock, date or path", kind)
			}
			f.Values = append(f.Values, contracts.ValueKind(kind))
		}
	case "match":
		for _, source := range s.list(value) {
			expression, err := regexp.Compile(source)
			if err != nil {
				s.fail(value, "%v", err)
			}
			f.Expressions = append(f.Expressions, expression)
		}
	default:
		s.fail(key, "unknown field %q: want words, categories, values or match", key.Value)
	}
}

func (s *sheet) answer(key, parts *yaml.Node) Answer {
	a := Answer{Key: s.plainName(key)}
	s.each(parts, func(key, value *yaml.Node) {
		switch key.Value {
		case "say":
			a.Say = s.wording(value)
		case "cost":
			a.Cost = s.wording(value)
		case "hard":
			a.Hard = s.flag(value)
		default:
			s.fail(key, "unknown field %q: want say, cost or hard", key.Value)
		}
	})
	if len(a.Say) == 0 || len(a.Cost) == 0 {
		s.fail(key, "option %s needs say and cost", a.Key)
	}
	return a
}

// wording reads one text for every language, or one for each.
func (s *sheet) wording(value *yaml.Node) Wording {
	if value.Kind != yaml.MappingNode {
		return Wording{"en": s.oneText(value)}
	}
	w := Wording{}
	s.each(value, func(language, text *yaml.Node) {
		if language.Value != "en" && language.Value != "zh" {
			s.fail(language, "unknown language %q: want en or zh, and quotes around a text with a comma", language.Value)
		}
		w[language.Value] = s.oneText(text)
	})
	return w
}

func (s *sheet) oneText(value *yaml.Node) string {
	if value.Kind != yaml.ScalarNode || strings.TrimSpace(value.Value) == "" {
		s.fail(value, "want a text")
	}
	return value.Value
}
