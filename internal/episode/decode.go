package episode

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/contracts"
)

// decoder reads one YAML document. Every leaf is taken as written, so 1.0 and 007 stay what they are.
type decoder struct {
	extra []contracts.EpisodeExtra
	// room is what the document may still take once its aliases are expanded.
	room int
}

type pair struct {
	key   string
	value *yaml.Node
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// visit follows an alias, and charges the node to the document.
func (d *decoder) visit(node *yaml.Node, depth int) (*yaml.Node, error) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if d.room -= 1 + len(node.Value); d.room < 0 || depth > contracts.MaxNesting {
		return nil, invalid("line %d: the episode is over %d KiB or %d levels deep", node.Line, maxBytes>>10, contracts.MaxNesting)
	}
	return node, nil
}

func (d *decoder) pairs(node *yaml.Node, path []string) (pairs []pair, err error) {
	if node, err = d.visit(node, len(path)); err != nil || isNull(node) {
		return nil, err
	}
	if node.Kind != yaml.MappingNode {
		return nil, invalid("line %d: %s must hold keys with values", node.Line, firstText(strings.Join(path, "."), "the document"))
	}
	seen := map[string]bool{}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, err := d.visit(node.Content[i], len(path))
		switch {
		case err != nil:
			return nil, err
		case key.Kind != yaml.ScalarNode || key.ShortTag() == "!!merge":
			return nil, invalid("line %d: a key must be a plain name; write merged keys out", key.Line)
		case seen[key.Value]:
			return nil, invalid("line %d: the key %.40q is there twice; put --- between episodes", key.Line, key.Value)
		}
		pairs, seen[key.Value] = append(pairs, pair{key.Value, node.Content[i+1]}), true
	}
	return pairs, nil
}

// into fills a text, a list or a struct. One value is taken for a list of one.
func (d *decoder) into(target reflect.Value, node *yaml.Node, path []string) (err error) {
	if node, err = d.visit(node, len(path)); err != nil || isNull(node) {
		return err
	}
	switch target.Kind() {
	case reflect.Struct:
		return d.intoStruct(target, node, path)
	case reflect.Slice:
		return d.intoList(target, node, path)
	default:
		if node.Kind != yaml.ScalarNode {
			return invalid("line %d: %s must be text; put it in quotes if it holds a colon or brackets", node.Line, strings.Join(path, "."))
		}
		target.SetString(node.Value)
		return nil
	}
}

func (d *decoder) intoList(target reflect.Value, node *yaml.Node, path []string) error {
	members := node.Content
	if node.Kind != yaml.SequenceNode && (node.Kind != yaml.ScalarNode || node.Value != "") {
		members = []*yaml.Node{node}
	}
	target.SetZero()
	for _, member := range members {
		value := reflect.New(target.Type().Elem()).Elem()
		if err := d.into(value, member, path); err != nil {
			return err
		}
		target.Set(reflect.Append(target, value))
	}
	return nil
}

func (d *decoder) intoStruct(target reflect.Value, node *yaml.Node, path []string) error {
	pairs, err := d.pairs(node, path)
	for i := 0; i < len(pairs) && err == nil; i++ {
		err = d.intoKey(target, pairs[i], path)
	}
	return err
}

func (d *decoder) intoKey(parent reflect.Value, p pair, path []string) error {
	path = append(slices.Clone(path), p.key)
	for i := range parent.NumField() {
		if keyOf(parent.Type().Field(i)) == p.key {
			return d.into(parent.Field(i), p.value, path)
		}
	}
	return d.keep(p.value, path)
}

// keep sets aside a key that the format does not name.
func (d *decoder) keep(node *yaml.Node, path []string) error {
	value, err := d.plain(node, path)
	if err != nil {
		return err
	}
	data, err := json.Marshal(value)
	d.extra = append(d.extra, contracts.EpisodeExtra{Path: path, JSON: string(data)})
	return err
}

func (d *decoder) plain(node *yaml.Node, path []string) (value any, err error) {
	if node, err = d.visit(node, len(path)); err != nil || isNull(node) {
		return nil, err
	}
	deeper := append(slices.Clone(path), "")
	switch node.Kind {
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i := 0; i < len(list) && err == nil; i++ {
			list[i], err = d.plain(node.Content[i], deeper)
		}
		return list, err
	case yaml.MappingNode:
		object := map[string]any{}
		pairs, err := d.pairs(node, path)
		for i := 0; i < len(pairs) && err == nil; i++ {
			object[pairs[i].key], err = d.plain(pairs[i].value, deeper)
		}
		return object, err
	default:
		bare := node.Style == 0 && node.ShortTag() != "!!str"
		if bare && json.Valid([]byte(node.Value)) {
			return json.RawMessage(node.Value), nil
		}
		return node.Value, nil
	}
}
