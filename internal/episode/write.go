package episode

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
)

// Actor is who takes a step, and when.
type Actor struct {
	Role contracts.Access
	// Speaker is the only human that the key may act for, if it is limited to one.
	Speaker string
	Now     time.Time
}

func (a Actor) isPerson() bool { return a.Role.Allows(contracts.AccessPerson) }

func (a Actor) time() string { return a.Now.UTC().Format(time.RFC3339) }

func (a Actor) mayTouch(r *Record) error {
	if human := humanOf(r); human != "" && differs(a.Speaker, human) {
		return forbidden("the key may act only on the episodes of %q", a.Speaker)
	}
	return nil
}

// Write returns the step that stores a vetted record, or else the id of the episode that holds it already.
func (b *Book) Write(r Record, by Actor) (event *contracts.EpisodeEvent, known string, err error) {
	if err := by.mayTouch(&r); err != nil {
		return nil, "", err
	}
	source := checksumOf(r)
	if h := b.bySource[source]; h != nil {
		return nil, h.id, nil
	}
	if h := b.byMemory[r.Memory.MemoryID]; h != nil && checksumOf(h.record) == source {
		return nil, h.id, nil
	} else if h != nil {
		return nil, "", conflict("memory_id %s belongs to %s, which differs; correct that one, or leave the memory_id out", r.Memory.MemoryID, h.id)
	}
	r = clone(r)
	b.admit(&r)
	if !by.isPerson() && (r.Heed.Status != contracts.EpisodeDraft || len(r.Heed.Confirmed) > 0) {
		return nil, "", forbidden("an agent's key writes only drafts that nobody has confirmed")
	}
	b.complete(&r, by)
	return &contracts.EpisodeEvent{Act: contracts.EpisodeWrite, Record: &r, Source: source, After: checksumOf(r)}, "", nil
}

// admit decides how far a record's own claims are believed. What another program's file says stays in its fields.
func (b *Book) admit(r *Record) {
	notes := &r.Heed
	sealed := notes.Checksum != "" || ours(r.Memory.Integrity.Checksum)
	switch {
	case notes.Status == "":
		notes.Status = cmp.Or(contracts.EpisodeStatus(r.Memory.Status), contracts.EpisodeDraft)
		notes.Confirmed = sidesNamed(r)
	case !sealed:
		reopen(r)
	}
	if notes.Status != contracts.EpisodeStable {
		return
	}
	// The history of a sealed episode resolved in the space where it was locked.
	if slices.ContainsFunc(b.gaps(&held{record: *r}), func(gap contracts.EpisodeGap) bool { return !sealed || gap.Need != needHistory }) {
		notes.Status = contracts.EpisodeConfirmed
	}
}

func sidesNamed(r *Record) (sides []contracts.EpisodeSide) {
	note := func(side contracts.EpisodeSide, names ...string) {
		for _, by := range r.Memory.Integrity.ConfirmedBy {
			if by != "" && slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, by) }) {
				sides = append(sides, side)
				return
			}
		}
	}
	note(contracts.EpisodeHuman, "human", humanOf(r))
	note(contracts.EpisodeMachine, "machine", r.Memory.Subject.ID, r.Memory.Subject.Persona)
	return sides
}

// complete fills the bookkeeping that a record lacks.
func (b *Book) complete(r *Record, by Actor) {
	m := &r.Memory
	m.Protocol, m.Version = cmp.Or(m.Protocol, protocol), cmp.Or(m.Version, formatVersion)
	m.Status, m.Integrity.CreatedAt = cmp.Or(m.Status, string(r.Heed.Status)), cmp.Or(m.Integrity.CreatedAt, by.time())
	r.Heed.Form, r.Heed.Priority = cmp.Or(r.Heed.Form, contracts.EpisodeFull), priorityOf(r)
	day := "PM-" + by.Now.UTC().Format("20060102")
	for n := 1; m.MemoryID == ""; n++ {
		if id := fmt.Sprintf("%s-%04d", day, n); b.byMemory[id] == nil {
			m.MemoryID = id
		}
	}
}
