package llm

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Schema is the part of JSON Schema that endpoints agree on: everything inline, every field
// required, no patterns and no bounds.
type Schema struct {
	kind   string
	values []string
	fields []Field
	item   *Schema
}

// Field is a property of an Object.
type Field struct {
	Name   string
	Schema Schema
}

// String is any text.
func String() Schema { return Schema{kind: "string"} }

// Bool is true or false.
func Bool() Schema { return Schema{kind: "boolean"} }

// Enum is one of some texts.
func Enum[T ~string](values ...T) Schema {
	schema := String()
	for _, value := range values {
		schema.values = append(schema.values, string(value))
	}
	return schema
}

// Array is any number of items.
func Array(item Schema) Schema { return Schema{kind: "array", item: &item} }

// Object has all of its fields. A model writes them in this order, so evidence should come before a verdict.
func Object(fields ...Field) Schema { return Schema{kind: "object", fields: fields} }

// String returns the schema as JSON.
func (s Schema) String() string {
	var rest string
	switch {
	case s.values != nil:
		rest = `,"enum":` + marshal(s.values)
	case s.item != nil:
		rest = `,"items":` + s.item.String()
	case s.kind == "object":
		names, properties := make([]string, len(s.fields)), make([]string, len(s.fields))
		for i, field := range s.fields {
			names[i], properties[i] = field.Name, marshal(field.Name)+":"+field.Schema.String()
		}
		rest = `,"properties":{` + strings.Join(properties, ",") + `},"required":` + marshal(names) + `,"additionalProperties":false`
	}
	return `{"type":"` + s.kind + `"` + rest + `}`
}

func marshal[T string | []string](value T) string {
	data, _ := json.Marshal(value) // strings cannot fail
	return string(data)
}

func (s Schema) decode(content string, answer any) error {
	var value any
	if json.Unmarshal([]byte(content), &value) != nil {
		return badAnswer("it is not valid JSON")
	}
	if err := s.check(value, "answer"); err != nil {
		return err
	}
	// Decoding what was checked, and not the text, keeps out a stray key that differs from a field by case alone.
	checked, err := json.Marshal(value)
	if err != nil || json.Unmarshal(checked, answer) != nil {
		return badAnswer(fmt.Sprintf("it does not fit %T", answer))
	}
	return nil
}

// check holds a value to the schema, since not every server does, and deletes fields that it does not name.
func (s Schema) check(value any, path string) error {
	var fits bool
	switch value := value.(type) {
	case bool:
		fits = s.kind == "boolean"
	case string:
		fits = s.kind == "string" && (s.values == nil || slices.Contains(s.values, value))
	case []any:
		fits = s.kind == "array"
		for i := 0; fits && i < len(value); i++ {
			if err := s.item.check(value[i], fmt.Sprintf("%s[%d]", path, i)); err != nil {
				return err
			}
		}
	case map[string]any:
		fits = s.kind == "object"
		for _, field := range s.fields {
			if err := field.Schema.check(value[field.Name], path+"."+field.Name); err != nil {
				return err
			}
		}
		for name := range value {
			if !slices.ContainsFunc(s.fields, func(field Field) bool { return field.Name == name }) {
				delete(value, name)
			}
		}
	}
	if !fits {
		return badAnswer(path + " is missing or does not fit the schema")
	}
	return nil
}
