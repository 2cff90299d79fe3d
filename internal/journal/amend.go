package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
)

// A message cannot be changed, so an erasure first stores what is to stand in its place, and then shreds it.
// A reading, links or a note is followed by its new version on the same subject. An entry's goes to READINGS,
// under subjectStandIns with its space and position.
const subjectStandIns = "heed.standins."

// Blank is the byte that takes the place of each erased one in a text, so that offsets hold.
const Blank = '*'

// Blanks reports whether a stored text is the one that was said, but for what an erasure has blanked.
func Blanks(stored, said string) bool {
	if len(stored) != len(said) {
		return false
	}
	for i := range len(stored) {
		if stored[i] != said[i] && stored[i] != Blank {
			return false
		}
	}
	return true
}

// Original returns the record that LOG holds at a position, or the zero Record once that is shredded.
func (j *Journal) Original(ctx context.Context, position uint64) (Record, error) {
	return j.decodeStored(j.log.GetMsg(ctx, position))
}

func (j *Journal) standIn(ctx context.Context, position uint64) (r Record, found bool, err error) {
	found, err = get(ctx, j.readings, numbered(subjectStandIns, "*", position), &r)
	return r, found, err
}

// standIns returns the positions of a space's entries that have a stand-in.
func (j *Journal) standIns(ctx context.Context, space string) (map[uint64]bool, error) {
	counts, err := j.count(ctx, StreamReadings, subjectStandIns+space+".")
	positions := make(map[uint64]bool, len(counts))
	for name := range counts {
		position, _ := strconv.ParseUint(name, 10, 64)
		positions[position] = true
	}
	return positions, err
}

// Current is At for a caller who must not see words that are being erased. It costs two requests.
func (j *Journal) Current(ctx context.Context, position uint64) (Record, error) {
	r, found, err := j.standIn(ctx, position)
	if !found && err == nil {
		r, err = j.stored(ctx, position)
	}
	r.current = true
	return r, err
}

// AmendEntry stores a changed entry in the place of a record's. Change reports whether there is anything to store.
func (j *Journal) AmendEntry(ctx context.Context, r Record, change func(*contracts.Entry) bool) error {
	return amend(ctx, j, numbered(subjectStandIns, r.Space, r.Position), &r, func(r *Record) bool { return change(&r.Entry) })
}

// AmendReading changes an entry's reading, if it has one.
func (j *Journal) AmendReading(ctx context.Context, r Record, change func(*contracts.Reading) bool) error {
	return amend(ctx, j, numbered(SubjectReadings, r.Space, r.Entry.Seq), nil, func(read *Read) bool { return change(&read.Reading) })
}

// AmendLinks changes an entry's links, if it has any.
func (j *Journal) AmendLinks(ctx context.Context, r Record, change func(*[]contracts.Link) bool) error {
	return amend(ctx, j, numbered(SubjectLinks, r.Space, r.Entry.Seq), nil, change)
}

// AmendNote changes a note, given as decoded JSON.
func (j *Journal) AmendNote(ctx context.Context, space string, name NoteName, change func(*any) bool) error {
	return amend(ctx, j, name.subject(space), nil, change)
}

// amend starts from the last value on a subject, or else from first, if given. It goes round again if a rival came between.
func amend[T any](ctx context.Context, j *Journal, subject string, first *T, change func(*T) bool) error {
	for {
		var value T
		var last uint64
		stored, err := j.readings.GetLastMsgForSubject(ctx, subject)
		switch {
		case err == nil:
			last, err = stored.Sequence, decode(stored, &value)
		case errors.Is(err, jetstream.ErrMsgNotFound) && first == nil:
			return nil
		case errors.Is(err, jetstream.ErrMsgNotFound):
			err = copyInto(&value, first)
		}
		if err != nil {
			return fmt.Errorf("amend %s: %w", subject, err)
		}
		if !change(&value) {
			return nil
		}
		data, err := json.Marshal(value)
		if err == nil {
			_, err = j.publishFirst(ctx, subject, data, nil, jetstream.WithExpectLastSequencePerSubject(last))
		}
		if !errors.Is(err, ErrRaced) {
			return err
		}
	}
}

// copyInto makes a copy that shares nothing, since records are cached.
func copyInto[T any](to, from *T) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, to)
}

// Erases reports whether a marker erases an earlier entry. Markers stay, and a space's settings do not expire.
func Erases(marker contracts.Erasure, earlier contracts.Entry) bool {
	switch earlier.Kind {
	case contracts.EntryErasure:
		return false
	case contracts.EntryLayers, contracts.EntryBudget:
		return marker.Space || earlier.Seq == marker.Entry
	}
	return marker.Space || earlier.Seq == marker.Entry || earlier.Seq <= marker.Expired
}
