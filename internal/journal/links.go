package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
)

// Links returns an entry's stored links. Only if it has none does it call link, and store the result.
func (j *Journal) Links(ctx context.Context, space string, seq uint64, link func() []contracts.Link) ([]contracts.Link, error) {
	subject := numbered(SubjectLinks, space, seq)
	var links []contracts.Link
	if found, err := get(ctx, j.readings, subject, &links); found || err != nil {
		return links, err
	}
	made := link()
	err := j.putFirst(ctx, subject, made)
	if errors.Is(err, errUnfit) {
		made = nil // the new items then stand beside the old, which loses nothing
		err = j.putFirst(ctx, subject, made)
	}
	if !errors.Is(err, ErrRaced) {
		return made, err
	}
	found, err := get(ctx, j.readings, subject, &links)
	if err == nil && !found {
		err = ErrRaced
	}
	return links, err
}

// Linking stores the links of a run of new entries, and waits for them together.
type Linking struct {
	journal *Journal
	sent    []jetstream.PubAckFuture
}

// Linking begins a run.
func (j *Journal) Linking() *Linking { return &Linking{journal: j} }

// Links is the journal's, for an entry that is presumed to have none. They count only once Wait has returned nil.
func (l *Linking) Links(ctx context.Context, space string, seq uint64, link func() []contracts.Link) ([]contracts.Link, error) {
	made := link()
	if data, err := json.Marshal(made); err == nil {
		future, err := l.journal.bus.PublishSoon(ctx, numbered(SubjectLinks, space, seq), data, jetstream.WithExpectLastSequencePerSubject(0))
		if err == nil {
			l.sent = append(l.sent, future)
			return made, nil
		}
	}
	return l.journal.Links(ctx, space, seq, func() []contracts.Link { return made })
}

// Begun reports whether the run has had a new entry, so that those after it are new too.
func (l *Linking) Begun() bool { return len(l.sent) > 0 }

// Wait returns ErrRaced if a rival had stored the links of one of the entries.
func (l *Linking) Wait(ctx context.Context) error {
	for _, future := range l.sent {
		select {
		case <-future.Ok():
		case refusal := <-future.Err():
			_, err := positionOf(future.Msg().Subject, nil, refusal)
			return err
		case <-ctx.Done():
			return fmt.Errorf("store links: %w", ctx.Err())
		}
	}
	return nil
}
