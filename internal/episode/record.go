package episode

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// maxBytes bounds one episode.
const maxBytes = 256 << 10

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

func agentOf(r *Record) string { return firstText(r.Memory.Subject.ID, r.Memory.Subject.Persona) }

// humanOf never looks at the relationship's name, which anyone could claim.
func humanOf(r *Record) string {
	return firstText(r.Memory.Relationship.Human, r.Memory.Relationship.ID)
}

// summaryOf is the episode's conclusion, or the nearest thing to one. It is never a feeling.
func summaryOf(r *Record) string {
	m := &r.Memory
	return firstText(m.Shared.Understanding, m.History.Lock, m.Shared.Correction, m.Shared.TurningPoint, m.Shared.Event,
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

// Size is the length of a record on the wire.
func Size(r Record) int { return len(encoded(r)) }
