package journal

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"github.com/heed-project/heed/contracts"
)

// Archived returns the entry at a position with its reading, its links, and those of some notes that are its own.
func (j *Journal) Archived(ctx context.Context, position uint64, notes []NoteName) (a contracts.ArchivedEntry, err error) {
	r, err := j.Current(ctx, position)
	if err != nil {
		return a, err
	}
	a.Entry = r.Entry
	read, found, err := j.Reading(ctx, r.Space, r.Entry.Seq)
	if err != nil {
		return a, err
	} else if found {
		a.Reading = &read.Reading
	}
	links, found, err := j.StoredLinks(ctx, r.Space, r.Entry.Seq)
	if found {
		a.Links = new(append([]contracts.Link{}, links...))
	}
	for _, name := range notes {
		if name.Seq != r.Entry.Seq || err != nil {
			continue
		}
		if a.Notes == nil {
			a.Notes = map[string]json.RawMessage{}
		}
		a.Notes[name.Topic], _, err = j.StoredNote(ctx, r.Space, name)
	}
	return a, err
}

// Restore appends archived entries that follow a space's head, and passes over those that it has.
//
// Folding makes entries of its own, such as timers, which would take the numbers of those still to
// come. So entry 1 gets its reading only on release, and until then resolve cannot start.
func (j *Journal) Restore(ctx context.Context, space string, entries []contracts.ArchivedEntry, release bool) (receipt contracts.ArchiveReceipt, err error) {
	head, err := j.Head(ctx, space)
	if err != nil {
		return receipt, err
	}
	for i, a := range entries {
		var r Record
		seq := a.Entry.Seq
		switch {
		case seq > head.Entry.Seq+1:
			return receipt, contracts.Problemf(contracts.CodeInvalid, "entry %d does not follow entry %d", seq, head.Entry.Seq)
		case seq > head.Entry.Seq:
			if r, err = j.appendArchived(ctx, space, head, a); err != nil {
				return receipt, err
			}
			head, receipt.Stored = r, receipt.Stored+1
		case seq < head.Entry.Seq && i+1 < len(entries):
			receipt.Known++ // the last of them shows whether it is the same log
			continue
		default:
			if r, err = j.numbered(ctx, head, seq); err != nil {
				return receipt, err
			}
			if !r.Entry.ReceivedAt.Equal(a.Entry.ReceivedAt) {
				return receipt, contracts.Problemf(contracts.CodeConflict, "space %s has a log of its own, whose entry %d is another; use an empty space", space, seq)
			}
			receipt.Known++
		}
		// An entry that has been erased since gets nothing back.
		if r.Restored && r.Entry.Kind == a.Entry.Kind {
			if err := j.putConclusions(ctx, r, a, seq > 1 || release); err != nil {
				return receipt, err
			}
		}
	}
	return receipt, nil
}

func (j *Journal) appendArchived(ctx context.Context, space string, head Record, a contracts.ArchivedEntry) (Record, error) {
	r := Record{Space: space, Previous: head.Position, Entry: a.Entry, Restored: a.Reading != nil}
	if a.Entry.Rereads != 0 {
		spoken, err := j.numbered(ctx, head, a.Entry.Rereads)
		if err != nil {
			return r, err
		}
		r.Origin = spoken.Position
	}
	r, err := j.Append(ctx, r)
	if errors.Is(err, ErrRaced) {
		err = contracts.Problemf(contracts.CodeConflict, "space %s was written to meanwhile", space)
	}
	return r, err
}

// numbered returns the record with a number, at or before a head.
func (j *Journal) numbered(ctx context.Context, head Record, seq uint64) (Record, error) {
	for r, err := range j.Back(ctx, head.Position) {
		if err != nil || r.Entry.Seq == seq {
			return r, err
		}
	}
	return Record{}, contracts.Problemf(contracts.CodeInvalid, "there is no entry %d", seq)
}

// putConclusions stores the reading last, since that is what lets the entry be folded.
func (j *Journal) putConclusions(ctx context.Context, r Record, a contracts.ArchivedEntry, withReading bool) (err error) {
	put := func(subject string, value any) {
		if failed := j.putFirst(ctx, subject, value); !errors.Is(failed, ErrRaced) {
			err = cmp.Or(err, failed)
		}
	}
	if a.Links != nil {
		put(numbered(SubjectLinks, r.Space, r.Entry.Seq), a.Links)
	}
	for topic, note := range a.Notes {
		put(NoteName{r.Entry.Seq, topic}.subject(r.Space), note)
	}
	if err != nil || !withReading || a.Reading == nil {
		return err
	}
	return j.PutReading(ctx, r, *a.Reading)
}
