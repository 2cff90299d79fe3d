package stage

import (
	"context"

	"github.com/heed-project/heed/internal/store"
)

// Following makes the Fold of a stage that reads what another has committed.
// each is called for every entry in turn.
func (o *Ordered[S]) Following(env *Env, upstream string, each func(context.Context, S, store.Folded, *store.Batch) error) *Ordered[S] {
	o.Fold = func(ctx context.Context, state S, cursor store.Cursor, ready uint64, batch *store.Batch) (store.Cursor, error) {
		if ready == 0 {
			head, err := env.Store.Cursor(ctx, upstream, cursor.Space)
			if ready = head.Seq; err != nil {
				return cursor, err
			}
		}
		if ready <= cursor.Seq {
			return cursor, nil
		}
		folds, err := env.Store.Following(ctx, o.Name, cursor, min(ready, cursor.Seq+BatchSize))
		for i := 0; i < len(folds) && batch.Takes(folds[i].Entry.Seq) && err == nil; i++ {
			cursor.Seq, err = folds[i].Entry.Seq, each(ctx, state, folds[i], batch)
		}
		return cursor, err
	}
	return o
}
