// Package tag fills in the attributes of each span, and stores the reading.
package tag

import (
	"context"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/quickjson"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/stage"
)

type service struct{ *stage.Env }

// Start runs the service until the Env stops.
func Start(ctx context.Context, env *stage.Env) error {
	s := service{env}
	if err := env.Work(ctx, "tag", journal.StreamCuts, journal.SubjectCuts, s.tag); err != nil {
		return err
	}
	return env.Serve("tag", stage.Read.To(s.read), stage.ReadAt.To(s.readAt))
}

func (s service) tag(ctx context.Context, m bus.Message) error {
	var cuts journal.Cuts
	if err := quickjson.Unmarshal(m.Data, &cuts); err != nil {
		return err
	}
	record, err := s.Journal.At(ctx, cuts.Position)
	if err != nil {
		return err
	}
	input, worded, err := s.Input(ctx, record)
	if err != nil {
		return err
	}
	var reading contracts.Reading
	if worded && (cuts.Failed || !s.Attempt(m.Deliveries, func() { reading = reader.Tag(ctx, s.Reader, input, cuts.Cuts) })) {
		reading = contracts.Reading{Failed: true}
	}
	// A reader that was cut short fell back to a poorer reading, which must not be the one that wins.
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return s.Journal.PutReading(ctx, record, reading)
}

// read reads words as if they were said next in their conversation, and stores nothing.
func (s service) read(ctx context.Context, space string, said contracts.Utterance) (contracts.Reading, error) {
	head, err := s.Journal.Head(ctx, space)
	if err != nil {
		return contracts.Reading{}, err
	}
	return s.tryOut(ctx, journal.Record{Previous: head.Position, Entry: contracts.Entry{Seq: head.Entry.Seq + 1, Utterance: &said}})
}

func (s service) readAt(ctx context.Context, _ string, position uint64) (contracts.Reading, error) {
	record, err := s.Journal.At(ctx, position)
	if err != nil {
		return contracts.Reading{}, err
	}
	return s.tryOut(ctx, record)
}

func (s service) tryOut(ctx context.Context, record journal.Record) (contracts.Reading, error) {
	input, worded, err := s.Input(ctx, record)
	if !worded {
		return contracts.Reading{}, err
	}
	return reader.Tag(ctx, s.Reader, input, s.Reader.Split(ctx, input)), nil
}
