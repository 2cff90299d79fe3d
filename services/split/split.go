// Package split cuts each utterance into spans that do one thing, and sorts them.
package split

import (
	"context"
	"encoding/json"

	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
)

// Start runs the service until the Env stops.
func Start(ctx context.Context, env *stage.Env) error {
	err := env.Work(ctx, "split", journal.StreamLog, journal.SubjectLog, func(ctx context.Context, m bus.Message) error {
		record, err := env.Journal.Decode(m)
		if err != nil {
			return err
		}
		return split(ctx, env, record, m.Deliveries)
	})
	if err != nil {
		return err
	}
	return env.Work(ctx, "split-again", journal.StreamCuts, journal.SubjectRedo, func(ctx context.Context, m bus.Message) error {
		var position uint64
		if err := json.Unmarshal(m.Data, &position); err != nil {
			return err
		}
		record, err := env.Journal.At(ctx, position)
		if err != nil {
			return err
		}
		return split(ctx, env, record, m.Deliveries)
	})
}

// split emits one message for every entry, words or not, so that resolve sees no gap. A restored one has its reading.
func split(ctx context.Context, env *stage.Env, record journal.Record, deliveries uint64) error {
	if record.Restored {
		return nil
	}
	input, worded, err := env.Input(ctx, record)
	if err != nil {
		return err
	}
	out := journal.Cuts{Position: record.Position}
	if worded {
		out.Failed = !env.Attempt(deliveries, func() { out.Cuts = env.Reader.Split(ctx, input) })
	}
	return env.Publish(ctx, journal.SubjectCuts+record.Space, out)
}
