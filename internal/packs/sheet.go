package packs

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/yamlfile"
)

// sheet is a pack file of the second sort, which says what tasks need and how to reckon a journey.
type sheet struct {
	file
	needs          []*Need
	nightFlight    *NightFlight
	categoriesUsed map[string]*yaml.Node
}

func newSheet(name string) *sheet {
	return &sheet{file: file{Reader: yamlfile.Reader{Name: name}}, categoriesUsed: map[string]*yaml.Node{}}
}

func parseSheet(name string, data []byte) (*sheet, error) {
	s := newSheet(name)
	s.Sections(data, func(key, value *yaml.Node) {
		switch key.Value {
		case "needs":
			s.Each(value, s.need)
		case "night_flight":
			s.readNightFlight(key, value)
		default:
			s.Fail(key, "unknown section %q: want needs or night_flight", key.Value)
		}
	})
	return s, s.Err
}

func (s *sheet) need(name, fields *yaml.Node) {
	need := &Need{Name: s.plainName(name), at: fmt.Sprintf("%s:%d", s.Name, name.Line)}
	s.Each(fields, func(key, value *yaml.Node) {
		switch key.Value {
		case "when":
			need.when = s.names(value)
		case "unless":
			need.unless = s.names(value)
		case "things":
			need.Things = s.names(value)
		case "fields":
			s.Each(value, func(name, parts *yaml.Node) { need.Fields = append(need.Fields, s.field(need, name, parts)) })
		default:
			s.Fail(key, "unknown field %q: want when, unless, things or fields", key.Value)
		}
	})
	s.needs = append(s.needs, need)
}

func (s *sheet) field(need *Need, name, parts *yaml.Node) *Field {
	f := &Field{ID: need.Name + "." + s.plainName(name)}
	s.Each(parts, func(key, value *yaml.Node) {
		switch key.Value {
		case "given_by":
			s.Each(value, func(key, value *yaml.Node) { s.givenBy(f, key, value) })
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
			s.Each(value, func(key, value *yaml.Node) { f.Answers = append(f.Answers, s.answer(key, value)) })
		default:
			s.Fail(key, "unknown field %q: want given_by, ask, why, options, recommend, default or lasting", key.Value)
		}
	})
	switch {
	case len(f.Ask) == 0 || len(f.Why) == 0 || len(f.Default) == 0:
		s.Fail(name, "%s needs ask, why and default", f.ID)
	case len(f.Values)+len(f.Categories)+len(f.Expressions)+len(f.names) == 0:
		s.Fail(name, "%s needs given_by", f.ID)
	case len(f.Answers) < 2:
		s.Fail(name, "%s needs two options or more", f.ID)
	case !slices.ContainsFunc(f.Answers, func(a Answer) bool { return a.Key == f.Recommended }):
		s.Fail(name, "%s must recommend one of its options", f.ID)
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
				s.Fail(value, "unknown value %q: want number, money, measure, duration, clock, date or path", kind)
			}
			f.Values = append(f.Values, contracts.ValueKind(kind))
		}
	case "match":
		f.Expressions = s.expressions(value)
	default:
		s.Fail(key, "unknown field %q: want words, categories, values or match", key.Value)
	}
}

func (s *sheet) answer(key, parts *yaml.Node) Answer {
	a := Answer{Key: s.plainName(key)}
	s.Each(parts, func(key, value *yaml.Node) {
		switch key.Value {
		case "say":
			a.Say = s.wording(value)
		case "cost":
			a.Cost = s.wording(value)
		case "hard":
			a.Hard = s.flag(value)
		default:
			s.Fail(key, "unknown field %q: want say, cost or hard", key.Value)
		}
	})
	if len(a.Say) == 0 || len(a.Cost) == 0 {
		s.Fail(key, "option %s needs say and cost", a.Key)
	}
	return a
}
