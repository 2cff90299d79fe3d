package packs

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// Need is a sort of task, with the fields that it needs. It is read-only.
type Need struct {
	Name string
	// Things are the kinds of thing that such a task covers as a whole.
	Things []string
	Fields []*Field

	when, unless []string
	find         func(string) string
	at           string
}

// Field is one thing that must be known, and the question that asks for it.
type Field struct {
	// ID is the need's name, a dot, and the field's own.
	ID                string
	Ask, Why, Default Wording
	Answers           []Answer
	Recommended       string
	// Lasting marks what holds of the person or the project, and not of one task.
	Lasting bool

	// Words give the field if they have a value of one of these kinds, anything of one of these
	// categories, a match for one of these expressions, or one of the names.
	Values      []contracts.ValueKind
	Categories  []string
	Expressions []*regexp.Regexp
	names       []string
	find        func(string) string
}

// Answer is an option of a field's question.
type Answer struct {
	Key string
	// Say is recorded as the person's words.
	Say, Cost Wording
	Hard      bool
}

// Wording is a text by language.
type Wording map[string]string

// In returns the text in a language, or else in English, or else in Chinese.
func (w Wording) In(language string) string {
	for _, try := range []string{language, "en"} {
		if w[try] != "" {
			return w[try]
		}
	}
	return w["zh"]
}

// Needs returns the sorts of task that a task is of.
func (s *Set) Needs(task string) (found []*Need) {
	if s == nil {
		return nil
	}
	for _, need := range s.needs {
		if need.In(task) {
			found = append(found, need)
		}
	}
	return found
}

// Field returns a field by its id, with its need, or nils.
func (s *Set) Field(id string) (*Need, *Field) {
	if s == nil {
		return nil, nil
	}
	for _, need := range s.needs {
		if i := slices.IndexFunc(need.Fields, func(f *Field) bool { return f.ID == id }); i >= 0 {
			return need, need.Fields[i]
		}
	}
	return nil, nil
}

// In reports whether a text names this sort of task.
func (n *Need) In(text string) bool { return n.find(text) != "" }

// NameIn returns the first of the field's names that a text has, or nothing.
func (f *Field) NameIn(text string) string { return f.find(text) }

func nameFinder(names, hiding []string) func(string) string {
	x := newIndex[bool]()
	for _, name := range names {
		x.add(name, true)
	}
	for _, name := range hiding {
		x.add(name)
	}
	return func(text string) string {
		tokens := words.Tokens(text)
		if found := x.find(text, tokens); len(found) > 0 {
			return text[tokens[found[0].From].Start:tokens[found[0].To-1].End]
		}
		return ""
	}
}

// mergeNeeds joins the needs of one name. A later field replaces an earlier one of its id.
func mergeNeeds(sheets []*sheet, files []*file) (merged []*Need, err error) {
	for _, sheet := range sheets {
		for _, need := range sheet.needs {
			i := slices.IndexFunc(merged, func(known *Need) bool { return known.Name == need.Name })
			if i < 0 {
				merged = append(merged, need)
				continue
			}
			merged[i].extend(need)
		}
		for name, at := range sheet.categoriesUsed {
			if !slices.ContainsFunc(files, func(f *file) bool { return f.hasCategory(name) }) {
				sheet.Fail(at, "no pack has %q as a category", name)
				return nil, sheet.Err
			}
		}
	}
	for _, need := range merged {
		if len(need.when) == 0 || len(need.Fields) == 0 {
			return nil, fmt.Errorf("%s: %q needs when and fields", need.at, need.Name)
		}
		need.find = nameFinder(need.when, need.unless)
		for _, field := range need.Fields {
			field.find = nameFinder(field.names, nil)
		}
	}
	return merged, nil
}

func (f *file) hasCategory(name string) bool {
	return slices.ContainsFunc(f.categories, func(c category) bool { return c.name == name })
}

func (n *Need) extend(more *Need) {
	n.when, n.unless, n.Things = append(n.when, more.when...), append(n.unless, more.unless...), append(n.Things, more.Things...)
	for _, field := range more.Fields {
		if i := slices.IndexFunc(n.Fields, func(known *Field) bool { return known.ID == field.ID }); i >= 0 {
			n.Fields[i] = field
		} else {
			n.Fields = append(n.Fields, field)
		}
	}
}
