// Package decide records decisions, open checks, observations and grants, and turns what is unclear into questions.
package decide

import (
	"context"

	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

// Start runs the service until the Env stops.
func Start(ctx context.Context, env *stage.Env) error { return Stage(env).Start(ctx, env) }

// Stage returns the fold, for a replay to run aside.
func Stage(env *stage.Env) stage.Folder {
	catchUp := func(ctx context.Context, agenda *ledger.Agenda, space string, from, to uint64) error {
		minutes, err := env.Store.Minutes(ctx, space, from, to)
		agenda.Put(minutes)
		return err
	}
	return (&stage.Ordered[*ledger.Agenda]{
		Name: store.Decide, Stream: journal.StreamResolved, Input: journal.SubjectResolved, Output: journal.SubjectDecided,
		Mirror: stage.NewMirror(ledger.NewAgenda, catchUp),
	}).Following(env, store.Resolve, decide)
}

func decide(_ context.Context, agenda *ledger.Agenda, folded store.Folded, batch *store.Batch) error {
	batch.PutMinutes(folded, agenda.Fold(folded.Entry, folded.Outcome))
	return nil
}
