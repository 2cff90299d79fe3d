package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/heed-project/heed/internal/store"
)

// Folder is an ordered stage, whatever its state.
type Folder interface {
	Start(ctx context.Context, env *Env) error
	// Replay folds a space as far as the stage's cursor among those given, and tells no one.
	Replay(ctx context.Context, env *Env, space string, cursors map[string]uint64) error
}

// ErrSetAside is a fold's way to say that it has given up on an entry, and will get past it the next time.
var ErrSetAside = errors.New("it goes on as failed")

// Replay implements Folder, for a stage that was not started.
func (o *Ordered[S]) Replay(ctx context.Context, env *Env, space string, cursors map[string]uint64) error {
	o.env = env
	for upTo := cursors[o.Name]; upTo > 0; {
		from, to, err := o.commit(ctx, &store.Batch{Space: space, UpTo: upTo}, News{})
		switch err = cmp.Or(ctx.Err(), err); {
		case errors.Is(err, ErrSetAside):
		case err != nil, to.Seq == upTo:
			return err
		case to.Seq == from.Seq:
			return fmt.Errorf("%s has folded %d entries of space %s, but the streams lead only to %d", o.Name, upTo, space, to.Seq)
		}
	}
	return nil
}
