// Package episode keeps the turning points between an agent and a person: their files, their life and the
// resumption made from them. It does no I/O and reads no clock.
package episode

import (
	"reflect"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Record is an episode as a file holds it.
type Record = contracts.EpisodeRecord

// The top keys of a file.
const (
	keyFull    = "permanent_memory"
	keyMinimal = "memory_min"
	keyMachine = "machine_state_record"
	keyHeed    = "heed"
)

// field is a text or a list of texts in a record, under the name that corrections use.
type field struct {
	name  string
	value reflect.Value
}

// fieldsOf lists the fields that the format names, in its order.
func fieldsOf(r *Record) []field {
	return append(leaves("", reflect.ValueOf(&r.Memory).Elem()), leaves(keyMachine+".", reflect.ValueOf(&r.Machine).Elem())...)
}

func leaves(prefix string, parent reflect.Value) (found []field) {
	for i := range parent.NumField() {
		name, child := prefix+keyOf(parent.Type().Field(i)), parent.Field(i)
		if child.Kind() == reflect.Struct {
			found = append(found, leaves(name+".", child)...)
		} else {
			found = append(found, field{name, child})
		}
	}
	return found
}

func keyOf(f reflect.StructField) string {
	key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return key
}

func named(fields []field, name string) (field, bool) {
	at := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
	if at < 0 {
		return field{}, false
	}
	return fields[at], true
}

// correctable finds a field that a correction may change. The bookkeeping is not among them.
func correctable(r *Record, name string) (field, bool) {
	if !strings.Contains(name, ".") || strings.HasPrefix(name, "integrity.") {
		return field{}, false
	}
	return named(append(fieldsOf(r),
		field{"heed.trigger", reflect.ValueOf(&r.Heed.Trigger).Elem()},
		field{"heed.priority", reflect.ValueOf(&r.Heed.Priority).Elem()},
		field{"heed.inferred", reflect.ValueOf(&r.Heed.Inferred).Elem()},
	), name)
}

func (f field) isList() bool { return f.value.Kind() == reflect.Slice }

func (f field) get() []string {
	switch {
	case f.value.Len() == 0:
		return nil
	case f.isList():
		list, _ := f.value.Interface().([]string)
		return slices.Clone(list)
	}
	return []string{f.value.String()}
}

func (f field) set(values []string) {
	if f.isList() {
		f.value.Set(reflect.ValueOf(slices.Clone(values)))
	} else {
		f.value.SetString(strings.Join(values, "; "))
	}
}

// Filled calls visit with each field of the format that holds something.
func Filled(r Record, visit func(name string, values []string)) {
	for _, f := range fieldsOf(&r) {
		if values := f.get(); values != nil {
			visit(f.name, values)
		}
	}
}

// Texts returns every free text under a pointer, so that secrets can be masked in place.
func Texts(pointer any) []*string { return textsIn(reflect.ValueOf(pointer).Elem()) }

func textsIn(v reflect.Value) (texts []*string) {
	switch v.Kind() {
	case reflect.String:
		if text, free := v.Addr().Interface().(*string); free {
			texts = append(texts, text)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			texts = append(texts, textsIn(v.Field(i))...)
		}
	case reflect.Slice:
		for i := range v.Len() {
			texts = append(texts, textsIn(v.Index(i))...)
		}
	default:
	}
	return texts
}

// hasText reports whether any of the texts holds more than blanks.
func hasText(texts ...string) bool { return firstText(texts...) != "" }

// firstText returns the first text that holds more than blanks, on one line.
func firstText(texts ...string) string {
	for _, text := range texts {
		if text = strings.Join(strings.Fields(text), " "); text != "" {
			return text
		}
	}
	return ""
}

// joined puts the distinct texts of some lists on one line.
func joined(lists ...[]string) string {
	var parts []string
	seen := map[string]bool{"": true}
	for _, text := range slices.Concat(lists...) {
		if text = firstText(text); !seen[text] {
			parts, seen[text] = append(parts, text), true
		}
	}
	return strings.Join(parts, "; ")
}
