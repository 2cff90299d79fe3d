package main

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

const refPrefix = "#/components/schemas/"

// schema is as much of JSON Schema as the clients' types show.
type schema struct {
	Ref         string             `json:"$ref"`
	Type        kinds              `json:"type"`
	Description string             `json:"description"`
	Enum        []json.RawMessage  `json:"enum"`
	Items       *schema            `json:"items"`
	Properties  map[string]*schema `json:"properties"`
	Required    []string           `json:"required"`
	Values      *schema            `json:"additionalProperties"`
	AnyOf       []*schema          `json:"anyOf"`
	OneOf       []*schema          `json:"oneOf"`
	ReadOnly    bool               `json:"readOnly"`
}

// UnmarshalJSON reads the schemas true and false as one that says nothing.
func (s *schema) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return nil
	}
	type plain schema
	return json.Unmarshal(data, (*plain)(s))
}

// kinds is the keyword type, which is one name or a list of them.
type kinds []string

// UnmarshalJSON reads either form.
func (k *kinds) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte("[")) {
		return json.Unmarshal(data, (*[]string)(k))
	}
	*k = kinds{""}
	return json.Unmarshal(data, &(*k)[0])
}

func (s *schema) is(kind string) bool       { return slices.Contains(s.Type, kind) }
func (s *schema) name() string              { return strings.TrimPrefix(s.Ref, refPrefix) }
func (s *schema) requires(name string) bool { return slices.Contains(s.Required, name) }

// language says how types are written.
type language struct {
	scalars                            map[string]string
	unknown                            string
	list, mapping, literals, separator string // the first three hold %s for what they wrap
}

// spell writes a type, with a prefix before each named one. A list is never null, since the clients read null as empty.
func (l language) spell(s *schema, prefix string) string {
	wrap := func(form, inner string) string { return strings.Replace(form, "%s", inner, 1) }
	if s == nil {
		return l.unknown
	}
	var choices []string
	switch {
	case s.Ref != "":
		return prefix + s.name()
	case s.is("array"):
		return wrap(l.list, l.spell(s.Items, prefix))
	case s.is("object"):
		return wrap(l.mapping, l.spell(s.Values, prefix))
	case len(s.Enum) > 0:
		for _, value := range s.Enum {
			choices = append(choices, string(value))
		}
		return wrap(l.literals, strings.Join(choices, l.separator))
	}
	for _, choice := range slices.Concat(s.AnyOf, s.OneOf) {
		choices = append(choices, l.spell(choice, prefix))
	}
	for _, kind := range s.Type {
		choices = append(choices, l.scalars[kind])
	}
	if len(choices) == 0 {
		return l.unknown
	}
	return strings.Join(choices, " | ")
}

// schemaDocument bundles every type on either wire.
func schemaDocument(types wireTypes) ([]byte, error) {
	data, err := indented(map[string]any{
		"$schema": "https://json-schema.org/draft/2020-12/schema", "$comment": notice,
		"title": "Heed's wire types", "$defs": types,
	})
	return bytes.ReplaceAll(data, []byte(refPrefix), []byte("#/$defs/")), err
}
