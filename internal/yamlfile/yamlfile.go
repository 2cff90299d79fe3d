// Package yamlfile reads YAML that people write, and reports the first fault with its file and line.
package yamlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/internal/words"
)

var syntaxFault = words.Pattern(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

// Reader walks one file. It goes on after a fault, so its caller need only look at Err in the end.
type Reader struct {
	Name string
	Err  error
}

// Sections parses the file, and visits each name at its top. An empty file has none.
func (r *Reader) Sections(data []byte, visit func(key, value *yaml.Node)) {
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil {
		fault := syntaxFault().FindStringSubmatch(err.Error())
		r.Err = fmt.Errorf("%s:%s: %s", r.Name, cmp.Or(fault[1], "1"), fault[2])
		return
	}
	for _, document := range root.Content {
		r.Each(document, visit)
	}
}

// Each visits the names and values of a mapping.
func (r *Reader) Each(mapping *yaml.Node, visit func(key, value *yaml.Node)) {
	if mapping.Kind != yaml.MappingNode {
		r.Fail(mapping, "want lines of the form name: value")
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0], pair[1]
		if seen[key.Value] || strings.TrimSpace(key.Value) == "" {
			r.Fail(key, "the name %q is empty or given twice", key.Value)
		}
		seen[key.Value] = true
		visit(key, value)
	}
}

// Fail notes a fault, unless there is an earlier one.
func (r *Reader) Fail(at *yaml.Node, format string, args ...any) {
	if r.Err == nil {
		r.Err = fmt.Errorf("%s:%d: %s", r.Name, max(at.Line, 1), fmt.Sprintf(format, args...))
	}
}

// OneOrMore returns the members of a sequence, or else the node alone.
func OneOrMore(value *yaml.Node) []*yaml.Node {
	if value.Kind == yaml.SequenceNode {
		return value.Content
	}
	return []*yaml.Node{value}
}
