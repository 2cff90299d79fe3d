package journal

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"
)

// subjectFinished is followed by a space, its last marker that was carried out, and how many entries
// have left LOG. With all that in the subject, one request tells a sweep about every space.
const subjectFinished = "heed.finished."

// Shred overwrites on disk all that an erasure has superseded in a space.
func (j *Journal) Shred(ctx context.Context, space string) error {
	var group errgroup.Group
	group.Go(func() error { return j.shredEntries(ctx, space) })
	group.Go(func() error {
		for _, prefix := range []string{SubjectReadings, SubjectLinks, SubjectNotes, subjectStandIns} {
			if err := j.shredVersions(ctx, prefix+space+"."); err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}

// shredEntries never takes a space's last message, whose loss would rewind its numbers: stand-ins are all before a marker.
func (j *Journal) shredEntries(ctx context.Context, space string) error {
	positions, err := j.standIns(ctx, space)
	if err != nil {
		return err
	}
	for position := range positions {
		if err := shred(ctx, j.log, position); err != nil {
			return err
		}
	}
	return nil
}

// shredVersions leaves the last message of each subject under a prefix.
func (j *Journal) shredVersions(ctx context.Context, prefix string) error {
	counts, err := j.count(ctx, StreamReadings, prefix)
	if err != nil {
		return err
	}
	for rest, count := range counts {
		if count == 1 {
			continue
		}
		last, err := j.readings.GetLastMsgForSubject(ctx, prefix+rest)
		if err == nil {
			err = j.shredBefore(ctx, prefix+rest, last.Sequence)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (j *Journal) shredBefore(ctx context.Context, subject string, end uint64) error {
	for {
		first, err := j.readings.GetMsg(ctx, 1, jetstream.WithGetMsgSubject(subject))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil
		}
		if err != nil || first.Sequence >= end {
			return err
		}
		if err := shred(ctx, j.readings, first.Sequence); err != nil {
			return err
		}
	}
}

// ShredNote removes a note altogether.
func (j *Journal) ShredNote(ctx context.Context, space string, name NoteName) error {
	return j.shredBefore(ctx, name.subject(space), ^uint64(0))
}

// shred uses the only deletion that reaches the bytes on disk. A message that is gone already is no fault.
func shred(ctx context.Context, stream jetstream.Stream, position uint64) error {
	refusal := stream.SecureDeleteMsg(ctx, position)
	if refusal == nil {
		return nil
	}
	if _, err := stream.GetMsg(ctx, position); errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil
	}
	return fmt.Errorf("shred position %d: %w", position, refusal)
}

// DropUses removes a space's uses from their stream. They hold ids and labels, so there is nothing to overwrite.
func (j *Journal) DropUses(ctx context.Context, space string) error {
	return j.uses.Purge(ctx, jetstream.WithPurgeSubject(SubjectUses+space))
}

// Finished is how far a space's erasures have been carried out.
type Finished struct {
	Marker  uint64
	removed uint64
}

// Finished returns that for each space that has had an erasure.
func (j *Journal) Finished(ctx context.Context) (map[string]Finished, error) {
	return j.finished(ctx, "")
}

// FinishedIn returns the number of the last marker that was carried out in a space.
func (j *Journal) FinishedIn(ctx context.Context, space string) (uint64, error) {
	finished, err := j.finished(ctx, space+".")
	return finished[space].Marker, err
}

func (j *Journal) finished(ctx context.Context, within string) (map[string]Finished, error) {
	counts, err := j.count(ctx, StreamReadings, subjectFinished+within)
	finished := make(map[string]Finished, len(counts))
	for rest := range counts {
		space, numbers, _ := strings.Cut(within+rest, ".")
		first, second, _ := strings.Cut(numbers, ".")
		marker, _ := strconv.ParseUint(first, 10, 64)
		removed, _ := strconv.ParseUint(second, 10, 64)
		finished[space] = Finished{max(marker, finished[space].Marker), max(removed, finished[space].removed)}
	}
	return finished, err
}

// Finish records that a marker has been carried out.
func (j *Journal) Finish(ctx context.Context, space string, marker uint64) error {
	positions, err := j.standIns(ctx, space)
	if err != nil {
		return err
	}
	earlier, err := j.count(ctx, StreamReadings, subjectFinished+space+".")
	if err != nil {
		return err
	}
	if _, err := j.bus.Publish(ctx, fmt.Sprintf("%s.%d", numbered(subjectFinished, space, marker), len(positions)), nil, nil); err != nil {
		return err
	}
	for rest := range earlier {
		number, _, _ := strings.Cut(rest, ".")
		if before, _ := strconv.ParseUint(number, 10, 64); before < marker {
			err = errors.Join(err, j.readings.Purge(ctx, jetstream.WithPurgeSubject(subjectFinished+space+"."+rest)))
		}
	}
	return err
}
