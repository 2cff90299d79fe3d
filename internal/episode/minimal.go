package episode

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// keyRest, under heed, holds the fields that the minimal form has no room for.
const keyRest = "rest"

// minimalField is where a key of the minimal form lives in the full one.
type minimalField struct {
	key, full string
	list      bool
}

var minimalForm = []minimalField{
	{"subject", "subject.age_id", false},
	{"relationship", "relationship.relationship_id", false},
	{"event", "shared_experience.event_summary", false},
	{"human.expression", "human_side.raw_expression", false},
	{"human.emotion", "human_side.emotion", false},
	{"human.intent", "human_side.intent", false},
	{"machine.before", "machine_side.state_before", true},
	{"machine.trigger", "machine_side.change_trigger", false},
	{"machine.after", "machine_side.state_after", true},
	{"machine.execution_change", "machine_side.execution_change", true},
	{"shared.misunderstanding", "shared_experience.misunderstanding", false},
	{"shared.correction", "shared_experience.correction", false},
	{"shared.common_understanding", "shared_experience.common_understanding", false},
	{"hldp.path", "hldp.tree_path", false},
	{"hldp.trigger", "hldp.trigger", false},
	{"hldp.emergence", "hldp.emergence", false},
	{"hldp.lock", "hldp.lock", false},
	{"hldp.why", "hldp.why", false},
	{"restore.current_position", "restore.semantic_position", false},
	{"restore.next_action", "restore.next_action", false},
}

func (d *decoder) minimal(r *Record, node *yaml.Node, path []string) error {
	pairs, err := d.pairs(node, path)
	for i := 0; i < len(pairs) && err == nil; i++ {
		err = d.minimalKey(r, pairs[i].value, append(slices.Clone(path), pairs[i].key))
	}
	return err
}

func (d *decoder) minimalKey(r *Record, node *yaml.Node, path []string) error {
	key := strings.Join(path[1:], ".")
	for _, m := range minimalForm {
		if m.key == key {
			f, _ := named(fieldsOf(r), m.full)
			return d.into(f.value, node, path)
		}
		if strings.HasPrefix(m.key, key+".") {
			return d.minimal(r, node, path)
		}
	}
	return d.keep(node, path)
}

func (d *decoder) rest(r *Record, node *yaml.Node) error {
	pairs, err := d.pairs(node, []string{keyHeed, keyRest})
	for i := 0; i < len(pairs) && err == nil; i++ {
		f, known := named(fieldsOf(r), pairs[i].key)
		if !known {
			return invalid("line %d: heed.rest names %.60q, which is no field", pairs[i].value.Line, pairs[i].key)
		}
		err = d.into(f.value, pairs[i].value, []string{keyHeed, keyRest, f.name})
	}
	return err
}

// minimalNodes returns the minimal form of a record, and the fields that it cannot hold as they are.
func minimalNodes(r Record) (form, rest *yaml.Node) {
	form, rest = mapping(), mapping()
	fields, held := fieldsOf(&r), map[string]bool{}
	names := map[string]string{"subject": agentOf(&r), "relationship": humanOf(&r)}
	for _, m := range minimalForm {
		f, _ := named(fields, m.full)
		values, parent, key := f.get(), form, m.key
		if section, leaf, nested := strings.Cut(m.key, "."); nested {
			if child(form, section) == nil {
				put(form, section, mapping())
			}
			parent, key = child(form, section), leaf
		}
		// A reader of the minimal form needs the two names, from whichever field has them.
		if name := names[m.key]; values == nil && name != "" {
			values = []string{name}
			put(rest, m.full, nodeOf(f.value, true))
		}
		if m.list {
			put(parent, key, nodeOf(f.value, true))
		} else {
			put(parent, key, nodeOf(reflect.ValueOf(strings.Join(values, "; ")), true))
		}
		held[m.full] = m.list || (len(values) == 1 && values[0] != "")
	}
	for _, f := range fields {
		if !held[f.name] && f.get() != nil && !strings.HasPrefix(f.name, keyMachine) {
			put(rest, f.name, nodeOf(f.value, true))
		}
	}
	return form, rest
}
