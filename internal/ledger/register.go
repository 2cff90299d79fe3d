package ledger

import (
	"maps"
	"slices"
)

// register holds open records by id, and finds those that are about something without going through the others.
type register[T any] struct {
	records map[string]T
	ids     map[string][]string // by topic
	topics  func(T) []string
}

func newRegister[T any](topics func(T) []string) register[T] {
	return register[T]{map[string]T{}, map[string][]string{}, topics}
}

// put stores a version of a record, or forgets the record.
func (r register[T]) put(id string, record T, keep bool) {
	if old, known := r.records[id]; known {
		for _, topic := range r.topics(old) {
			left := slices.DeleteFunc(r.ids[topic], func(other string) bool { return other == id })
			putIf(r.ids, topic, left, len(left) > 0)
		}
	}
	if putIf(r.records, id, record, keep); keep {
		for _, topic := range r.topics(record) {
			r.ids[topic] = append(r.ids[topic], id)
		}
	}
}

// about returns the records that have one of some ids, or are about one, oldest first.
func (r register[T]) about(topics ...string) []T {
	found := map[string]T{}
	for _, topic := range topics {
		if record, known := r.records[topic]; known {
			found[topic] = record
		}
		for _, id := range r.ids[topic] {
			found[id] = r.records[id]
		}
	}
	return inOrder(found)
}

func putIf[T any](records map[string]T, id string, record T, keep bool) {
	if records[id] = record; !keep {
		delete(records, id)
	}
}

func inOrder[T any](records map[string]T) []T {
	ordered := make([]T, 0, len(records))
	if len(records) == 0 {
		return ordered
	}
	for _, id := range slices.SortedFunc(maps.Keys(records), CompareIDs) {
		ordered = append(ordered, records[id])
	}
	return ordered
}
