package importer

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/transcript"
)

// listed is the most receipts, utterances and refusals that a report lists. Its counts cover all.
const listed = 1000

// Report is the receipt for one file.
type Report struct {
	File     string            `json:"file"`
	Format   transcript.Format `json:"format"`
	Encoding string            `json:"encoding"`
	Read     int               `json:"read"`
	Stored   int               `json:"stored"`
	Known    int               `json:"known"`
	Masked   int               `json:"masked"`
	// Ended and Revived count the items whose line has left a rule file, or is back in it.
	Ended   int                          `json:"ended"`
	Revived int                          `json:"revived"`
	Skipped map[string]int               `json:"skipped"`
	Effects map[contracts.EffectKind]int `json:"effects"`
	// Refused says, for each message that was not stored, which it is and why.
	Refused []string `json:"refused,omitempty"`
	// Behind counts what is stored but had not been read when the pipeline stopped making progress.
	Behind   int                 `json:"behind,omitempty"`
	Receipts []contracts.Receipt `json:"receipts,omitempty"`
	// Utterances is filled by a dry run alone.
	Utterances []contracts.Utterance `json:"utterances,omitempty"`
}

// Changed reports whether the import wrote to the ledger.
func (r Report) Changed() bool { return r.Stored+r.Ended+r.Revived > 0 }

func newReport(name string) *Report {
	return &Report{File: name, Skipped: map[string]int{}, Effects: map[contracts.EffectKind]int{}}
}

// note adds what the reading of one part of the file found.
func (r *Report) note(part transcript.Transcript) {
	if r.Format == "" {
		r.Format, r.Encoding = part.Format, part.Encoding
	}
	for thing, count := range part.Skipped {
		r.Skipped[thing] += count
	}
	for _, reason := range part.Oversize {
		r.Refused = capped(r.Refused, reason)
	}
}

func capped[T any](list []T, next T) []T {
	if len(list) >= listed {
		return list
	}
	return append(list, next)
}
