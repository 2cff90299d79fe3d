// Package history judges what clients saw of one space against its log and the pure core. It does no I/O.
package history

import (
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
)

// Write is one utterance, with all its retries. Start and End are ticks of a clock that all clients share.
type Write struct {
	ID, Text   string
	Start, End int64
	// Seq is the number that was acknowledged. With 0 it was not, and may or may not be in the log.
	Seq uint64
	// Poison is set where the text is meant to crash a stage.
	Poison bool
}

// Read is one answer to Situation.
type Read struct {
	Start int64
	contracts.Freshness
	// Items holds the ids of those that were delivered or said to be omitted.
	Items []string
}

// Situation is what every read asks about.
var Situation = contracts.Situation{Now: time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC)}

// ReadOf records an answer to a request that was sent at a tick.
func ReadOf(start int64, answer contracts.ApplyResponse) Read {
	read := Read{Start: start, Freshness: answer.Freshness}
	for _, it := range answer.Items {
		read.Items = append(read.Items, it.ID)
	}
	for _, it := range answer.Omitted {
		read.Items = append(read.Items, it.ID)
	}
	slices.Sort(read.Items)
	return read
}

// Space is all that is known of one space once the run is over.
type Space struct {
	Writes []Write
	Reads  []Read
	Log    []contracts.ArchivedEntry
	// Items is the server's last list, with those that have ended.
	Items []contracts.Item
}

// Kind is a sort of violation.
type Kind string

// The sorts of violation.
const (
	Lost       Kind = "lost"
	Doubled    Kind = "doubled"
	Invented   Kind = "invented"
	OutOfOrder Kind = "out of order"
	Stale      Kind = "stale read"
	Diverged   Kind = "unlike the pure core"
	SetAside   Kind = "wrongly read or set aside"
)

// Violation is a promise that was broken.
type Violation struct {
	Kind   Kind   `json:"kind"`
	Detail string `json:"detail"`
}

func joined(ids []string) string { return "[" + strings.Join(ids, " ") + "]" }
