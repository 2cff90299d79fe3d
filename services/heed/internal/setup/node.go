package setup

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// node is an object or array of a document, at some depth.
type node struct {
	*document
	value *hujson.Value
	depth int
}

func (n node) exists() bool { return n.value != nil }

// get returns a member of an object. Like JSON parsers, it takes the last of that name.
func (n node) get(name string) node {
	found := node{document: n.document, depth: n.depth + 1}
	for i, child := range n.children() {
		if n.nameAt(i) == name {
			found = child
		}
	}
	return found
}

func (n node) nameAt(i int) string {
	if object, ok := n.value.Value.(*hujson.Object); ok {
		return object.Members[i].Name.Value.(hujson.Literal).String()
	}
	return ""
}

func (n node) children() (children []node) {
	if !n.exists() {
		return nil
	}
	switch container := n.value.Value.(type) {
	case *hujson.Object:
		for i := range container.Members {
			children = append(children, node{n.document, &container.Members[i].Value, n.depth + 1})
		}
	case *hujson.Array:
		for i := range container.Elements {
			children = append(children, node{n.document, &container.Elements[i], n.depth + 1})
		}
	}
	return children
}

// text returns a string's value, or any other literal as it is written.
func (n node) text() string {
	if !n.exists() {
		return ""
	}
	literal, _ := n.value.Value.(hujson.Literal)
	return literal.String()
}

// ensure returns a member that is an object or an array like empty, and adds it if it is missing.
func (n node) ensure(name, empty string) (node, error) {
	if !n.get(name).exists() {
		n.add(name, json.RawMessage(empty))
	}
	member := n.get(name)
	if byte(member.value.Value.Kind()) != empty[0] {
		return member, fmt.Errorf("%q must be of the form %c…%c", name, empty[0], empty[1])
	}
	return member, nil
}

func (n node) lineAt(depth int) string { return n.eol + strings.Repeat(n.indent, depth) }

// laidOut writes one of our own values as it should stand at a depth.
func (n node) laidOut(value any, depth int) hujson.ValueTrimmed {
	text, _ := json.Marshal(value)
	if n.eol != "" {
		var indented bytes.Buffer
		_ = json.Indent(&indented, text, strings.Repeat(n.indent, depth), n.indent)
		text = bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte(n.eol))
	}
	parsed, _ := hujson.Parse(text)
	return parsed.Value
}

func (n node) set(value any) { n.value.Value = n.laidOut(value, n.depth) }

// closing returns what stands before the container's closing bracket, and lead what stands before a child.
func (n node) closing() *hujson.Extra {
	if object, ok := n.value.Value.(*hujson.Object); ok {
		return &object.AfterExtra
	}
	return &n.value.Value.(*hujson.Array).AfterExtra
}

func (n node) lead(i int) *hujson.Extra {
	if i == len(n.children()) {
		return n.closing()
	}
	if object, ok := n.value.Value.(*hujson.Object); ok {
		return &object.Members[i].Name.BeforeExtra
	}
	return &n.children()[i].value.BeforeExtra
}

// add appends to an array, or under a name to an object. A comment after the last child stays beside that child.
func (n node) add(name string, value any) {
	closing, siblings := n.closing(), n.children()
	comment := strings.TrimRight(string(*closing), blank)
	lead := hujson.Extra(comment + n.lineAt(n.depth+1))
	*closing = (*closing)[len(comment):]
	added := hujson.Value{Value: n.laidOut(value, n.depth+1)}
	if len(siblings) == 0 && !bytes.Contains(*closing, []byte("\n")) {
		*closing = hujson.Extra(n.lineAt(n.depth))
	} else if len(siblings) > 0 && siblings[len(siblings)-1].value.AfterExtra != nil {
		added.AfterExtra = hujson.Extra{} // the file's trailing comma
	}
	switch container := n.value.Value.(type) {
	case *hujson.Object:
		if n.eol != "" {
			added.BeforeExtra = hujson.Extra(" ")
		}
		container.Members = append(container.Members, hujson.ObjectMember{Name: hujson.Value{BeforeExtra: lead, Value: hujson.String(name)}, Value: added})
	case *hujson.Array:
		added.BeforeExtra = lead
		container.Elements = append(container.Elements, added)
	}
}

// removeIf takes out the children that match, and keeps the comments before them. It reports whether that emptied the node.
func (n node) removeIf(matches func(name string, child node) bool) (emptied bool) {
	for i := len(n.children()) - 1; i >= 0; i-- {
		if matches(n.nameAt(i), n.children()[i]) {
			n.remove(i)
			emptied = len(n.children()) == 0 && len(*n.closing()) == 0
		}
	}
	return emptied
}

func (n node) remove(i int) {
	children, next := n.children(), n.lead(i+1)
	comment := strings.TrimRight(string(*n.lead(i)), blank)
	if comment != "" && !bytes.HasPrefix(bytes.TrimLeft(*next, " \t\r"), []byte("\n")) {
		comment = string(*n.lead(i)) // a line comment needs its line break
	}
	*next = append(hujson.Extra(comment), *next...)
	if i > 0 && i == len(children)-1 {
		// A last child is followed by a comma exactly when its AfterExtra is not nil.
		if before := children[i-1].value; children[i].value.AfterExtra == nil {
			*next, before.AfterExtra = slices.Concat(before.AfterExtra, *next), nil
		} else if before.AfterExtra == nil {
			before.AfterExtra = hujson.Extra{}
		}
	}
	if len(children) == 1 && len(bytes.Trim(*next, blank)) == 0 {
		*next = nil
	}
	switch container := n.value.Value.(type) {
	case *hujson.Object:
		container.Members = slices.Delete(container.Members, i, i+1)
	case *hujson.Array:
		container.Elements = slices.Delete(container.Elements, i, i+1)
	}
	n.shrunk = true
}
