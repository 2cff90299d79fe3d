package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
)

// schema is as much of JSON Schema as a caller can depend on.
type schema struct {
	Ref        string `json:"$ref"`
	Type       any
	Format     string
	Enum       []json.RawMessage
	Items      *schema
	Values     *schema `json:"additionalProperties"`
	AnyOf      []*schema
	Properties map[string]*schema
	Required   []string
	ReadOnly   bool

	Minimum, Maximum, MinLength, MaxLength, MinItems, MaxItems, MaxProperties *float64
}

// UnmarshalJSON reads the schemas true and false as one that says nothing.
func (s *schema) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return nil
	}
	type plain schema
	return json.Unmarshal(data, (*plain)(s))
}

// kind names a type in a few words. Whether a list may be null is left out, since null reads as empty.
func (s *schema) kind() string {
	switch {
	case s == nil:
		return "any"
	case s.Ref != "":
		return path.Base(s.Ref)
	case s.Items != nil:
		return "list of " + s.Items.kind()
	case len(s.Properties) > 0:
		return "object"
	case s.Type == "object":
		return "map of " + s.Values.kind()
	case len(s.Enum) > 0:
		return "enum"
	case strings.HasPrefix(s.Format, "date"):
		return s.Format
	}
	var choices []string
	for _, choice := range s.AnyOf {
		choices = append(choices, choice.kind())
	}
	if s.Type != nil {
		choices = append(choices, fmt.Sprint(s.Type))
	}
	if len(choices) == 0 {
		return "any"
	}
	return strings.Join(choices, " or ")
}

// direction is the way in which a value travels. What a caller sends may grow optional, and what it gets may not.
type direction string

const (
	request direction = "request"
	answer  direction = "answer"
)

// wire writes the lines of schemas that may refer to named ones.
type wire struct {
	surface
	named map[string]*schema
}

// addValue adds what lies within a value: its enum, its fields, and the types that it refers to.
func (w wire) addValue(way direction, name string, s *schema) {
	if s == nil {
		return
	}
	if s.Ref != "" {
		if referred := string(way) + " " + s.kind(); !w.has(referred) {
			w.addObject(way, referred, w.named[s.kind()])
		}
	}
	for _, value := range s.Enum {
		w.promise("%s may be %s", name, value)
	}
	if len(s.Properties) > 0 {
		w.addObject(way, name, s)
	}
	for _, part := range append([]*schema{s.Items, s.Values}, s.AnyOf...) {
		w.addValue(way, name, part)
	}
}

func (w wire) addObject(way direction, name string, object *schema) {
	w.promise("%s", name)
	for key, field := range object.Properties {
		member, required := name+"."+key, slices.Contains(object.Required, key)
		if way == request {
			w.addInput(name, member, field, required)
			continue
		}
		w.promise("%s: %s", member, field.kind())
		if required {
			w.promise("%s is always there", member)
		}
		w.addValue(answer, member, field)
	}
}

func (w wire) addInput(owner, name string, s *schema, required bool) {
	if s.ReadOnly {
		return
	}
	line := w.input(owner, name, s.kind(), required)
	for words, bound := range map[string]*float64{
		"is at least": s.Minimum, "has a length of at least": s.MinLength, "has a count of at least": s.MinItems,
		"is at most": s.Maximum, "has a length of at most": s.MaxLength, "has a count of at most": s.MaxItems,
		"has keys that number at most": s.MaxProperties,
	} {
		if bound != nil {
			w.limit(line, name, words, *bound)
		}
	}
	w.addValue(request, name, s)
}
