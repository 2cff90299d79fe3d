package packs

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"
)

type file struct {
	name       string
	things     []thing
	notThings  []string
	categories []category
	recipes    []recipe
	unrelated  []string
	patterns   []*Pattern

	// err is the first fault found.
	err error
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

var yamlFault = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

func parse(name string, data []byte) (*file, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil {
		line, cause := "1", err.Error()
		if m := yamlFault.FindStringSubmatch(cause); m != nil {
			line, cause = max(m[1], line), cause[len(m[0]):]
		}
		return nil, fmt.Errorf("%s:%s: %s", name, line, cause)
	}
	f := &file{name: name}
	if len(root.Content) == 0 {
		return f, nil
	}
	f.each(root.Content[0], func(key, value *yaml.Node) {
		switch key.Value {
		case "things":
			f.each(value, func(kind, names *yaml.Node) { f.things = append(f.things, thing{kind.Value, f.names(names)}) })
		case "not_things":
			f.notThings = f.names(value)
		case "knowledge":
			f.each(value, f.category)
		case "made_of":
			f.each(value, func(ingredients, dishes *yaml.Node) {
				f.recipes = append(f.recipes, recipe{ingredients.Line, f.names(ingredients), f.names(dishes)})
			})
		case "unrelated":
			f.unrelated = f.names(value)
		case "patterns":
			f.each(value, f.pattern)
		default:
			f.fail(key, "unknown section %q: want things, not_things, knowledge, made_of, unrelated or patterns", key.Value)
		}
	})
	return f, f.err
}

func (f *file) category(name, fields *yaml.Node) {
	c := category{name: name.Value, line: name.Line}
	f.each(fields, func(key, value *yaml.Node) {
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
			f.fail(key, "unknown field %q: want also, is, has, rules_out, requires, personal, broad or choice", key.Value)
		}
	})
	f.categories = append(f.categories, c)
}

func (f *file) pattern(name, fields *yaml.Node) {
	p := &Pattern{Name: name.Value}
	f.each(fields, func(key, value *yaml.Node) {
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
				f.fail(value, "want none or irreversible")
			}
		case "files":
			p.Files = f.list(value)
			for _, glob := range p.Files {
				if !doublestar.ValidatePattern(glob) {
					f.fail(value, "%q is not a valid glob", glob)
				}
			}
		case "code":
			for _, source := range f.list(value) {
				expression, err := regexp.Compile(source)
				if err != nil {
					f.fail(value, "%v", err)
				}
				p.Code = append(p.Code, expression)
			}
		default:
			f.fail(key, "unknown field %q: want also, commands, tools, effect, code, partial, in_comments or files", key.Value)
		}
	})
	if len(p.Commands)+len(p.Code)+len(p.Files)+len(p.Tools) == 0 {
		f.fail(name, "pattern %q needs commands, code or files", name.Value)
	}
	f.patterns = append(f.patterns, p)
}

func (f *file) each(mapping *yaml.Node, visit func(key, value *yaml.Node)) {
	if mapping.Kind != yaml.MappingNode {
		f.fail(mapping, "want lines of the form name: value")
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		if seen[pair[0].Value] || strings.TrimSpace(pair[0].Value) == "" {
			f.fail(pair[0], "the name %q is empty or given twice", pair[0].Value)
		}
		seen[pair[0].Value] = true
		visit(pair[0], pair[1])
	}
}

// list reads one string or a sequence of them.
func (f *file) list(value *yaml.Node) []string {
	nodes := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		nodes = value.Content
	}
	var list []string
	for _, n := range nodes {
		if n.Kind != yaml.ScalarNode || strings.TrimSpace(n.Value) == "" {
			f.fail(n, "want text or a list of texts")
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

func (f *file) flag(value *yaml.Node) bool {
	if value.Value != "true" && value.Value != "false" {
		f.fail(value, "want true or false")
	}
	return value.Value == "true"
}

func (f *file) fail(at *yaml.Node, format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf("%s:%d: %s", f.name, at.Line, fmt.Sprintf(format, args...))
	}
}

func checkReferences(files []*file) error {
	known := map[string]bool{}
	for _, f := range files {
		for _, c := range f.categories {
			known[c.name] = true
		}
	}
	for _, f := range files {
		for _, c := range f.categories {
			for _, name := range slices.Concat(c.is, c.rulesOut, c.requires) {
				if !known[name] {
					return fmt.Errorf("%s:%d: %q refers to %q, which no pack has as a category", f.name, c.line, c.name, name)
				}
			}
		}
	}
	return checkIngredients(files)
}

func checkIngredients(files []*file) error {
	known := map[string]bool{}
	for _, f := range files {
		for _, c := range f.categories {
			known[c.name] = true
			for _, member := range c.has {
				first, _, _ := strings.Cut(member, "/")
				known[first] = true
			}
		}
	}
	for _, f := range files {
		for _, r := range f.recipes {
			for _, name := range r.ingredients {
				if !known[name] {
					return fmt.Errorf("%s:%d: no pack has %q as a category or a member", f.name, r.line, name)
				}
			}
		}
	}
	return nil
}
