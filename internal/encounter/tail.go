package encounter

import (
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

const (
	// TailLength is how many of the last entries are searched for a person's turns.
	TailLength = 256
	// sitting is how far back words belong to the present meeting, and so do not end an absence.
	sitting = time.Hour
	// shortTime is how close together corrections must be to call for a calibration.
	shortTime = 30 * time.Minute
)

// Tail is what the last entries of a log say about its people.
type Tail struct{ traces []trace }

// trace is what is kept of one entry.
type trace struct {
	seq          uint64
	received, at time.Time
	// speaker is set for a person's turn. A direct correction has none, and counts for whoever asks.
	speaker    string
	chinese    bool
	correction *contracts.SortedCorrection
}

// Fold takes in an entry of any kind.
func (t *Tail) Fold(entry contracts.Entry) {
	next := trace{seq: entry.Seq, received: entry.ReceivedAt, at: entry.ReceivedAt}
	if said := entry.Utterance; said != nil && said.Role == contracts.RoleUser && said.Channel != contracts.ChannelFile {
		next.speaker, next.at, next.chinese = said.Speaker, said.SaidAt, words.HasHan(opening(said.Text))
	}
	switch {
	case next.speaker != "" && entry.Encounter != nil:
		next.correction = sorted(entry, entry.Encounter.Sort, entry.Utterance.Text)
	case next.speaker != "" && corrects(entry.Utterance.Text):
		next.correction = sorted(entry, SortOf(entry.Utterance.Text), entry.Utterance.Text)
	case misread(entry.Correction):
		next.correction = sorted(entry, contracts.SortUnderstanding, string(entry.Correction.Action)+" "+entry.Correction.Target)
	}
	t.traces = append(t.traces, next)
	for t.traces[0].seq+TailLength <= entry.Seq {
		t.traces = t.traces[1:]
	}
}

func sorted(entry contracts.Entry, sort contracts.CorrectionSort, text string) *contracts.SortedCorrection {
	return &contracts.SortedCorrection{Sort: sort, Entry: entry.Seq, Text: strings.Clone(clip(text, longestQuote))}
}

// misread reports whether a direct change says that words were misunderstood. Ending or pinning an item does not.
func misread(c *contracts.Correction) bool {
	if c == nil {
		return false
	}
	return c.Action == contracts.ActionRevive || c.Action == contracts.ActionRetag && c.Tags != nil && c.Tags.Pinned == nil
}

// Complete adds to a history when the person was last here, and what they have just corrected.
func (t *Tail) Complete(history *History, query Query) {
	seen := false
	for _, one := range t.traces {
		own := strings.EqualFold(one.speaker, query.Person)
		age := query.Now.Sub(one.at)
		if own {
			history.Chinese = one.chinese
		}
		if own && age > sitting {
			seen, history.LastSeen = true, later(history.LastSeen, one.at)
		}
		fresh := age.Abs() <= shortTime && one.seq > history.Calibrated
		if one.correction != nil && fresh && (own || one.speaker == "") {
			history.Corrections = append(history.Corrections, *one.correction)
		}
	}
	if !seen && len(t.traces) > 0 && t.traces[0].seq > 1 {
		// They may have spoken just before the tail begins, and an absence is claimed only where it is certain.
		history.LastSeen = later(history.LastSeen, t.traces[0].received)
	}
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
