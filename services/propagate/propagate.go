// Package propagate follows each change to the decisions that rest on it, writes the change line,
// and publishes the settled revision.
package propagate

import (
	"context"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

// Start runs the service until the Env stops.
func Start(ctx context.Context, env *stage.Env) error { return Stage(env).Start(ctx, env) }

// Stage returns the fold, for a replay to run aside.
func Stage(env *stage.Env) stage.Folder {
	// No model takes part, so that a replay flags the same decisions.
	judge := &checker.Checker{Packs: env.Packs}
	propagate := func(ctx context.Context, dependents *ledger.Dependents, folded store.Folded, batch *store.Batch) error {
		seq := folded.Entry.Seq
		minutes, err := env.Store.Minutes(ctx, batch.Space, seq-1, seq)
		if err != nil {
			return err
		}
		reviews, change := dependents.Propagate(folded.Step, folded.Outcome, minutes, func(it contracts.Item, d contracts.Decision) (broken bool) {
			env.Attempt(0, func() {
				draft := contracts.Draft{Text: d.Choice.Choice, Surface: contracts.SurfaceReply}
				_, verdict := judge.Check(ctx, checker.Input{Draft: draft, Task: d.Question, Items: []contracts.Item{it}})
				broken = verdict == contracts.VerdictFail
			})
			return broken
		})
		store.Reviews.Put(batch, seq, reviews...)
		store.Changes.Put(batch, seq, change)
		return nil
	}
	return (&stage.Ordered[*ledger.Dependents]{
		Name: store.Propagate, Stream: contracts.StreamDecided, Input: contracts.SubjectDecided, Output: contracts.SubjectChanges,
		Mirror: stage.NewMirror(ledger.NewDependents, env.Store.CatchUpDependents),
	}).Following(env, store.Decide, propagate)
}
