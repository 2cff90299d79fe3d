package setup

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"
)

const (
	byteOrderMark = "\uFEFF"
	blank         = " \t\r\n"
)

// document is a JSON file, which may have comments, with its layout.
type document struct {
	top hujson.Value
	// eol and indent are the file's own. A file on one line has neither.
	eol, indent string
	shrunk      bool
}

// editJSON turns a change to a document into one to a file's content. A file that the change empties is removed.
func editJSON(change func(*document) error) func([]byte) ([]byte, error) {
	return func(content []byte) ([]byte, error) {
		text, marked := bytes.CutPrefix(content, []byte(byteOrderMark))
		d, err := parse(text)
		if err != nil {
			return nil, err
		}
		before := d.top.Pack()
		if err := change(d); err != nil {
			return nil, err
		}
		switch after := d.top.Pack(); {
		case bytes.Equal(before, after):
			return content, nil
		case d.shrunk && strings.Trim(string(after), blank+"{}") == "":
			return nil, nil
		case marked:
			return append([]byte(byteOrderMark), after...), nil
		default:
			return after, nil
		}
	}
}

func parse(text []byte) (*document, error) {
	if len(bytes.Trim(text, blank)) == 0 {
		text = []byte("{}\n")
	}
	top, err := hujson.Parse(bytes.Clone(text))
	if err != nil {
		return nil, fmt.Errorf("it is not valid JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	object, ok := top.Value.(*hujson.Object)
	if !ok {
		return nil, errors.New("it does not hold a JSON object")
	}
	d := &document{top: top, eol: "\n", indent: "  "}
	if bytes.Contains(text, []byte("\r\n")) {
		d.eol = "\r\n"
	}
	if len(object.Members) > 0 {
		lead := string(object.Members[0].Name.BeforeExtra)
		if at := strings.LastIndex(lead, "\n"); at < 0 && !bytes.Contains(text[top.StartOffset:top.EndOffset], []byte("\n")) {
			d.eol, d.indent = "", ""
		} else if at >= 0 && strings.Trim(lead[at:], blank) == "" {
			d.indent = lead[at+1:]
		}
	}
	return d, nil
}

func (d *document) root() node { return node{d, &d.top, 0} }
