package episode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Vet refuses a record that comes from outside and is changed or not well formed.
func Vet(r Record) error {
	sum := checksumOf(r)
	inFormat := r.Memory.Integrity.Checksum
	if (r.Heed.Checksum != "" && r.Heed.Checksum != sum) || (ours(inFormat) && inFormat != sum) {
		return invalid("the checksum does not match, so the episode was changed after it was sealed; to take it as a new draft, delete its checksum lines")
	}
	return validate(&r)
}

func validate(r *Record) error {
	m, notes := &r.Memory, &r.Heed
	statuses := []string{"draft", "confirmed", "stable", "deprecated"}
	err := cmp.Or(among("protocol", m.Protocol, protocol), among("version", m.Version, formatVersion, "1"),
		among("status", m.Status, statuses...), among("heed.status", notes.Status, statuses...),
		among("heed.trigger", notes.Trigger, Triggers...), among("heed.form", notes.Form, "full", "minimal"),
		among("heed.priority", notes.Priority, "P0", "P1", "P2", "P3", "P4", "P5"))
	for _, side := range notes.Confirmed {
		err = cmp.Or(err, among("heed.confirmed", side, "human", "machine"))
	}
	for _, node := range notes.Corrections {
		err = cmp.Or(err, among("a correction's side", node.Side, "human", "machine"))
	}
	analogy := r.Machine.Analogy
	switch size := len(encoded(*r)); {
	case err != nil:
		return err
	case size > maxBytes:
		return contracts.Problemf(contracts.CodeTooLarge, "the episode has %d bytes, and the limit is %d KiB", size, maxBytes>>10)
	case max(len(agentOf(r)), len(humanOf(r)), len(m.MemoryID)) > 200:
		return invalid("the memory_id, the agent's name and the human's may each have 200 bytes")
	case hasText(analogy.Label, analogy.Basis) && !hasText(r.Machine.Facts...):
		return invalid("an analogy needs facts: machine_state_record has a human_analogy and nothing under factual")
	case summaryOf(r) == "":
		return invalid("the episode is empty: it needs an event, someone's words, an understanding or a checkpoint")
	}
	return nil
}

func among[T ~string](name string, value T, allowed ...string) error {
	if value == "" || slices.Contains(allowed, string(value)) {
		return nil
	}
	return invalid("%s is %.40q, and must be one of: %s", name, value, strings.Join(allowed, ", "))
}

func invalid(format string, args ...any) error {
	return contracts.Problemf(contracts.CodeInvalid, format, args...)
}

func forbidden(format string, args ...any) error {
	return contracts.Problemf(contracts.CodeForbidden, format, args...)
}

func conflict(format string, args ...any) error {
	return contracts.Problemf(contracts.CodeConflict, format, args...)
}
