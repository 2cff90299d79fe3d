package episode

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/contracts"
)

// Render writes a record as one YAML document. With no form named, it has the one that it came in.
func Render(r Record, form contracts.EpisodeForm) (string, error) {
	top, rest := mapping(), mapping()
	if cmp.Or(form, r.Heed.Form) == contracts.EpisodeMinimal {
		var minimal *yaml.Node
		minimal, rest = minimalNodes(r)
		put(top, keyMinimal, minimal)
	} else {
		put(top, keyFull, nodeOf(reflect.ValueOf(r.Memory), true))
	}
	if machine := reflect.ValueOf(r.Machine); !machine.IsZero() {
		put(top, keyMachine, nodeOf(machine, true))
	}
	// Reading sorts the keys that it sets aside, so only a sorted list comes back as it was.
	if slices.IsSortedFunc(r.Heed.Extra, compareExtras) {
		r.Heed.Extra = putBack(top, r.Heed.Extra)
	}
	notes := nodeOf(reflect.ValueOf(r.Heed), false)
	if len(rest.Content) > 0 {
		put(notes, keyRest, rest)
	}
	if len(notes.Content) > 0 {
		put(top, keyHeed, notes)
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(top), encoder.Close())
	return visible(text.String()), err
}

// visible escapes the characters that a terminal or an editor would hide or drop. All of them stand in quoted text.
func visible(document string) string {
	var text strings.Builder
	for _, r := range document {
		if r == '\n' || unicode.IsGraphic(r) {
			text.WriteRune(r)
		} else {
			fmt.Fprintf(&text, `\U%08X`, r)
		}
	}
	return text.String()
}

// putBack returns unknown keys to where they stood, and leaves those that have no such place in this form.
func putBack(top *yaml.Node, extras []contracts.EpisodeExtra) (left []contracts.EpisodeExtra) {
	for i, extra := range extras {
		repeated := i+1 < len(extras) && compareExtras(extra, extras[i+1]) == 0
		parent, value := placeOf(top, extra.Path), valueOf(extra)
		if parent == nil || value == nil || repeated {
			left = append(left, extra)
			continue
		}
		put(parent, extra.Path[len(extra.Path)-1], value)
	}
	return left
}

func placeOf(top *yaml.Node, path []string) *yaml.Node {
	reserved := []string{keyFull, keyMinimal, keyMachine, keyHeed}
	if len(path) == 0 || len(path) > 3 || slices.Contains(reserved, path[0]) == (len(path) == 1) {
		return nil
	}
	parent, key := top, path[len(path)-1]
	for _, section := range path[:len(path)-1] {
		// A mapping in flow style is another unknown key's value.
		if parent = child(parent, section); parent == nil || parent.Kind != yaml.MappingNode || parent.Style != 0 {
			return nil
		}
	}
	if child(parent, key) != nil || strings.Contains(key, ".") {
		return nil
	}
	return parent
}

// valueOf returns an unknown key's value, if reading it gives the same again. An erasure can have spoilt it.
func valueOf(extra contracts.EpisodeExtra) *yaml.Node {
	var document yaml.Node
	if yaml.Unmarshal([]byte(extra.JSON), &document) != nil || len(document.Content) != 1 {
		return nil
	}
	d := &decoder{room: maxBytes}
	if d.keep(document.Content[0], extra.Path) != nil || d.extra[0].JSON != extra.JSON {
		return nil
	}
	return document.Content[0]
}

// nodeOf quotes every text, so that no reader takes it for a number, a date or a truth value.
func nodeOf(v reflect.Value, withEmpty bool) *yaml.Node {
	switch v.Kind() {
	case reflect.Struct:
		node := mapping()
		for i := range v.NumField() {
			if withEmpty || v.Field(i).Len() > 0 {
				put(node, keyOf(v.Type().Field(i)), nodeOf(v.Field(i), withEmpty))
			}
		}
		return node
	case reflect.Slice:
		node := &yaml.Node{Kind: yaml.SequenceNode}
		for i := range v.Len() {
			node.Content = append(node.Content, nodeOf(v.Index(i), withEmpty))
		}
		return node
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Style: yaml.DoubleQuotedStyle, Value: v.String()}
	}
}

func mapping() *yaml.Node { return &yaml.Node{Kind: yaml.MappingNode} }

func put(parent *yaml.Node, key string, value *yaml.Node) {
	name := nodeOf(reflect.ValueOf(key), true)
	if strings.Trim(key, "abcdefghijklmnopqrstuvwxyz_.") == "" {
		name.Style = 0
	}
	parent.Content = append(parent.Content, name, value)
}

func child(parent *yaml.Node, key string) *yaml.Node {
	for i := 0; i+1 < len(parent.Content); i += 2 {
		if parent.Content[i].Value == key {
			return parent.Content[i+1]
		}
	}
	return nil
}
