package episode

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

const (
	protocol       = "GLS-0223"
	formatVersion  = "1.0"
	checksumPrefix = "heed-sha256:"
)

// The priorities, in the order of loading.
const (
	p0 contracts.EpisodePriority = "P0"
	p1 contracts.EpisodePriority = "P1"
	p2 contracts.EpisodePriority = "P2"
	p3 contracts.EpisodePriority = "P3"
	p4 contracts.EpisodePriority = "P4"
	p5 contracts.EpisodePriority = "P5"
)

// Triggers lists the sorts of turning point, by priority.
var Triggers = []string{"identity", "relationship", "definition", "boundary", "correction", "recurrence", "behaviour", "decision", "experience", "unfinished", "context"}

func priorityOf(r *Record) contracts.EpisodePriority {
	if r.Heed.Priority != "" {
		return r.Heed.Priority
	}
	switch r.Heed.Trigger {
	case "identity", "relationship":
		return p0
	case "definition", "boundary":
		return p1
	case "decision", "experience":
		return p3
	case "unfinished":
		return p4
	case "context":
		return p5
	}
	// A file of another program names no trigger, and what it holds was meant to last.
	return p2
}

func agentOf(r *Record) string { return first(r.Memory.Subject.ID, r.Memory.Subject.Persona) }

// humanOf never looks at the relationship's name, which anyone could claim.
func humanOf(r *Record) string { return first(r.Memory.Relationship.Human, r.Memory.Relationship.ID) }

// summaryOf is the episode's conclusion, or the nearest thing to one. It is never a feeling.
func summaryOf(r *Record) string {
	m := &r.Memory
	return first(m.Shared.Understanding, m.History.Lock, m.Shared.Correction, m.Shared.TurningPoint, m.Shared.Event,
		m.Human.Expression, m.Subject.Definition, m.Relationship.After, m.Restore.Position, m.Restore.Next)
}

func encoded(r Record) []byte {
	data, _ := json.Marshal(r) // strings and lists of them always encode
	return data
}

func clone(r Record) (copied Record) {
	_ = json.Unmarshal(encoded(r), &copied)
	return copied
}

func ours(checksum string) bool { return strings.HasPrefix(checksum, checksumPrefix) }

// checksumOf covers all but the layout and the checksum itself.
func checksumOf(r Record) string {
	if r.Heed.Checksum, r.Heed.Form = "", ""; ours(r.Memory.Integrity.Checksum) {
		r.Memory.Integrity.Checksum = ""
	}
	// An empty list and none are the same thing, which a second encoding makes so.
	return fmt.Sprintf("%s%x", checksumPrefix, sha256.Sum256(encoded(clone(r))))
}

// stamp leaves another program's checksum where it is.
func stamp(r *Record, checksum string) {
	r.Heed.Checksum = checksum
	if integrity := &r.Memory.Integrity; integrity.Checksum == "" || ours(integrity.Checksum) {
		integrity.Checksum = checksum
	}
}

func invalid(format string, args ...any) error {
	return contracts.Problemf(contracts.CodeInvalid, format, args...)
}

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
	case size > contracts.MaxEpisodeBytes:
		return contracts.Problemf(contracts.CodeTooLarge, "the episode has %d bytes, and the limit is %d KiB", size, contracts.MaxEpisodeBytes>>10)
	case max(len(agentOf(r)), len(humanOf(r)), len(m.MemoryID)) > 200:
		return invalid("the memory_id, the agent's name and the human's may each have 200 bytes")
	case said(analogy.Label, analogy.Basis) && !said(r.Machine.Facts...):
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

// Size is the length of a record on the wire.
func Size(r Record) int { return len(encoded(r)) }
