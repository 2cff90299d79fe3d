package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

type checker struct {
	Space
	found []Violation
}

func (c *checker) report(kind Kind, format string, args ...any) {
	c.found = append(c.found, Violation{kind, fmt.Sprintf(format, args...)})
}

// Check returns every violation in a space.
func Check(space Space) []Violation {
	c := &checker{Space: space}
	c.writesAreStoredOnce()
	c.writesKeepTheirOrder()
	c.readsOwnUp()
	if c.logHasNoGap() {
		c.answersAreThoseOfTheCore()
	}
	return c.found
}

func (c *checker) logHasNoGap() bool {
	for i, stored := range c.Log {
		if stored.Entry.Seq != uint64(i+1) {
			c.report(OutOfOrder, "place %d of the log holds entry %d", i+1, stored.Entry.Seq)
			return false
		}
	}
	return true
}

func (c *checker) writesAreStoredOnce() {
	copies := map[string][]contracts.ArchivedEntry{}
	for _, stored := range c.Log {
		if said := stored.Entry.Utterance; said != nil {
			copies[said.ID] = append(copies[said.ID], stored)
		}
	}
	for _, w := range c.Writes {
		stored := copies[w.ID]
		delete(copies, w.ID)
		switch {
		case len(stored) == 0 && w.Seq == 0:
		case len(stored) == 0:
			c.report(Lost, "%s was acknowledged as entry %d, and is not in the log", w.ID, w.Seq)
		case len(stored) > 1:
			c.report(Doubled, "%s is entry %d and entry %d", w.ID, stored[0].Entry.Seq, stored[1].Entry.Seq)
		case stored[0].Entry.Utterance.Text != w.Text:
			c.report(Lost, "%s is stored with other words", w.ID)
		case w.Seq != 0 && stored[0].Entry.Seq != w.Seq:
			c.report(OutOfOrder, "%s was acknowledged as entry %d, and is entry %d", w.ID, w.Seq, stored[0].Entry.Seq)
		case stored[0].Reading == nil:
			c.report(SetAside, "%s has no reading", w.ID)
		case stored[0].Reading.Failed != w.Poison:
			c.report(SetAside, "%s has failed=%t and poison=%t", w.ID, stored[0].Reading.Failed, w.Poison)
		}
	}
	for id := range copies {
		c.report(Invented, "%s is in the log, and no client sent it", id)
	}
}

// ackedBefore returns the writes that had been acknowledged by a tick.
func (c *checker) ackedBefore(tick int64) []*Write {
	var acked []*Write
	for i := range c.Writes {
		if w := &c.Writes[i]; w.Seq != 0 && w.End < tick {
			acked = append(acked, w)
		}
	}
	return acked
}

func (c *checker) writesKeepTheirOrder() {
	for _, later := range c.Writes {
		for _, earlier := range c.ackedBefore(later.Start) {
			if later.Seq != 0 && later.Seq <= earlier.Seq {
				c.report(OutOfOrder, "%s is entry %d, though it was sent after %s was acknowledged as entry %d", later.ID, later.Seq, earlier.ID, earlier.Seq)
				break
			}
		}
	}
}

// readsOwnUp holds each read to the writes before it: it reflects them, or says that it is behind and carries their words.
func (c *checker) readsOwnUp() {
	for _, read := range c.Reads {
		for _, w := range c.ackedBefore(read.Start) {
			if w.Seq > read.Revision && (w.Seq > read.Revision+read.Behind || !carries(read, w.ID, w.Text)) {
				c.report(Stale, "a read at revision %d, behind by %d, does not own up to entry %d", read.Revision, read.Behind, w.Seq)
				break
			}
		}
	}
}

func carries(read Read, id, text string) bool {
	return slices.ContainsFunc(read.Unread, func(words contracts.Unread) bool { return words.Utterance == id && words.Text == text })
}

func (c *checker) answersAreThoseOfTheCore() {
	reads := map[uint64][]Read{}
	for _, read := range c.Reads {
		if reads[read.Revision] = append(reads[read.Revision], read); read.Revision > uint64(len(c.Log)) {
			c.report(Lost, "a read saw revision %d, and the log ends at %d", read.Revision, len(c.Log))
		}
	}
	core := ledger.New()
	c.compareReads(core, reads[0])
	for _, stored := range c.Log {
		core.Fold(c.step(stored))
		c.compareReads(core, reads[stored.Entry.Seq])
	}
	if len(c.Items) != len(core.Items()) {
		c.report(Diverged, "the server lists %d items, and the core has %d", len(c.Items), len(core.Items()))
		return
	}
	for i, it := range core.Items() {
		want, _ := json.Marshal(it)
		if got, _ := json.Marshal(c.Items[i]); !bytes.Equal(got, want) {
			c.report(Diverged, "the server lists %s, and the core has %s", got, want)
			return
		}
	}
}

func (c *checker) step(stored contracts.ArchivedEntry) ledger.Step {
	step := ledger.Step{Entry: stored.Entry}
	if again := stored.Entry.Rereads; again != 0 && again <= uint64(len(c.Log)) {
		step.Entry.Utterance = c.Log[again-1].Entry.Utterance
	}
	if stored.Reading != nil {
		step.Reading = *stored.Reading
	}
	if stored.Links != nil {
		step.Links = *stored.Links
	}
	return step
}

// applicable returns the sorted ids of the items that answer Situation.
func applicable(core *ledger.Ledger) (ids []string) {
	task := ledger.Task{Situation: Situation, From: Situation.Now, Until: Situation.Now.Add(time.Second)}
	for _, it := range core.Applicable(task).Items {
		ids = append(ids, it.ID)
	}
	slices.Sort(ids)
	return ids
}

func (c *checker) compareReads(core *ledger.Ledger, reads []Read) {
	for _, read := range reads {
		if want := applicable(core); !slices.Equal(read.Items, want) {
			c.report(Diverged, "a read at revision %d has the items %s, and the core has %s", read.Revision, joined(read.Items), joined(want))
		}
		for _, words := range core.Unread("") {
			if !carries(read, words.Utterance, words.Text) {
				c.report(Stale, "a read at revision %d leaves out the unread entry %d", read.Revision, words.Entry)
			}
		}
	}
}
