package episode

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/contracts"
)

// Parse reads the episodes of a file, one in each YAML document. A document with no episode, such as a
// machine state, belongs to the episode before it, or at the start of the file to the one after it.
func Parse(data []byte) ([]Record, error) {
	groups, err := documentsOf(data)
	if err != nil {
		return nil, err
	}
	records := make([]Record, len(groups))
	for i, group := range groups {
		if records[i], err = recordOf(group); err != nil {
			return nil, err
		}
		if problem, refused := errors.AsType[*contracts.Problem](Vet(records[i])); refused {
			return nil, contracts.Problemf(problem.Code, "the episode at line %d: %v", group.Line, problem)
		}
	}
	return records, nil
}

// documentsOf returns one mapping for each episode.
func documentsOf(data []byte) (groups []*yaml.Node, err error) {
	found := false
	for stream := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := stream.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, invalid("the file is not YAML: %s; look for tabs, no-break spaces or a code fence", strings.TrimPrefix(err.Error(), "yaml: "))
		}
		if len(document.Content) == 0 || isNull(document.Content[0]) {
			continue
		}
		top := document.Content[0]
		if top.Kind != yaml.MappingNode {
			return nil, invalid("line %d: a document must start with %s: or %s:", top.Line, keyFull, keyMinimal)
		}
		opens := child(top, keyFull) != nil || child(top, keyMinimal) != nil
		if len(groups) == 0 || (opens && found) {
			groups = append(groups, &yaml.Node{Kind: yaml.MappingNode, Line: top.Line})
		}
		last := groups[len(groups)-1]
		last.Content, found = append(last.Content, top.Content...), found || opens
	}
	if !found {
		return nil, invalid("the file holds no episode: it has neither a %s nor a %s key", keyFull, keyMinimal)
	}
	return groups, nil
}

func recordOf(top *yaml.Node) (r Record, err error) {
	minimal := child(top, keyMinimal) != nil
	if minimal && child(top, keyFull) != nil {
		return r, invalid("line %d: one document holds both forms; put --- between episodes", top.Line)
	}
	d := &decoder{room: 2 * maxBytes}
	pairs, err := d.pairs(top, nil)
	for i := 0; i < len(pairs) && err == nil; i++ {
		switch p := pairs[i]; p.key {
		case keyMinimal:
			err = d.minimal(&r, p.value, []string{keyMinimal})
		case keyHeed: // last, since its rest overrides the minimal form
		default:
			err = d.intoKey(reflect.ValueOf(&r).Elem(), p, nil)
		}
	}
	if notes := child(top, keyHeed); notes != nil && err == nil {
		err = d.notes(&r, notes)
	}
	if minimal && r.Heed.Form == "" {
		r.Heed.Form = contracts.EpisodeMinimal
	}
	r.Heed.Extra = append(r.Heed.Extra, d.extra...)
	if len(d.extra) > 0 {
		slices.SortStableFunc(r.Heed.Extra, compareExtras)
	}
	return r, err
}

func compareExtras(a, b contracts.EpisodeExtra) int { return slices.Compare(a.Path, b.Path) }

func (d *decoder) notes(r *Record, node *yaml.Node) error {
	pairs, err := d.pairs(node, []string{keyHeed})
	for i := 0; i < len(pairs) && err == nil; i++ {
		if pairs[i].key == keyRest {
			err = d.rest(r, pairs[i].value)
		} else {
			err = d.intoKey(reflect.ValueOf(&r.Heed).Elem(), pairs[i], []string{keyHeed})
		}
	}
	return err
}
