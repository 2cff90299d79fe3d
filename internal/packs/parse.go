package packs

import (
	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/internal/yamlfile"
)

// file is a pack file of the first sort: things, knowledge and patterns.
type file struct {
	yamlfile.Reader
	things     []thing
	notThings  []string
	categories []category
	recipes    []recipe
	unrelated  []string
	patterns   []*Pattern
}

type thing struct {
	kind  string
	names []string
}

type category struct {
	name                              string
	line                              int
	also, is, has, rulesOut, requires []string
	broad, choice, personal           bool
}

type recipe struct {
	line                int
	ingredients, dishes []string
}

func parse(name string, data []byte) (*file, error) {
	f := &file{Reader: yamlfile.Reader{Name: name}}
	f.Sections(data, func(key, value *yaml.Node) {
		switch key.Value {
		case "things":
			f.Each(value, func(kind, names *yaml.Node) { f.things = append(f.things, thing{kind.Value, f.names(names)}) })
		case "not_things":
			f.notThings = f.names(value)
		case "knowledge":
			f.Each(value, f.category)
		case "made_of":
			f.Each(value, func(ingredients, dishes *yaml.Node) {
				f.recipes = append(f.recipes, recipe{ingredients.Line, f.names(ingredients), f.names(dishes)})
			})
		case "unrelated":
			f.unrelated = f.names(value)
		case "patterns":
			f.Each(value, f.pattern)
		default:
			f.Fail(key, "unknown section %q: want things, not_things, knowledge, made_of, unrelated or patterns", key.Value)
		}
	})
	return f, f.Err
}

func (f *file) category(name, fields *yaml.Node) {
	c := category{name: name.Value, line: name.Line}
	f.Each(fields, func(key, value *yaml.Node) {
		switch key.Value {
		case "also":
			c.also = f.names(value)
		case "is":
			c.is = f.names(value)
		case "has":
			c.has = f.names(value)
		case "rules_out":
			c.rulesOut = f.names(value)
		case "requires":
			c.requires = f.names(value)
		case "personal":
			c.personal = f.flag(value)
		case "broad":
			c.broad = f.flag(value)
		case "choice":
			c.choice = f.flag(value)
		default:
			f.Fail(key, "unknown field %q: want also, is, has, rules_out, requires, personal, broad or choice", key.Value)
		}
	})
	f.categories = append(f.categories, c)
}

func (f *file) pattern(name, fields *yaml.Node) {
	p := &Pattern{Name: name.Value}
	f.Each(fields, func(key, value *yaml.Node) {
		switch key.Value {
		case "also":
			p.also = f.names(value)
		case "commands":
			p.Commands = f.names(value)
		case "tools":
			p.Tools = f.names(value)
		case "partial":
			p.Partial = f.flag(value)
		case "in_comments":
			p.InComments = f.flag(value)
		case "effect":
			if p.Effect = Effect(value.Value); p.Effect != EffectNone && p.Effect != EffectIrreversible {
				f.Fail(value, "want none or irreversible")
			}
		case "files":
			p.Files = f.list(value)
			for _, glob := range p.Files {
				if !doublestar.ValidatePattern(glob) {
					f.Fail(value, "%q is not a valid glob", glob)
				}
			}
		case "code":
			p.Code = f.expressions(value)
		default:
			f.Fail(key, "unknown field %q: want also, commands, tools, effect, code, partial, in_comments or files", key.Value)
		}
	})
	if len(p.Commands)+len(p.Code)+len(p.Files)+len(p.Tools) == 0 {
		f.Fail(name, "pattern %q needs commands, code or files", name.Value)
	}
	f.patterns = append(f.patterns, p)
}
