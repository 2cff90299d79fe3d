package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/pkg/bus"
)

// BatchSize is the most entries that one transaction folds.
const BatchSize = 128

// Ordered is a stage that folds each space's entries in order. A message only says which space to
// look at: the stage reads what follows its cursor, so duplicates and early arrivals need no care.
type Ordered[S any] struct {
	Name          string
	Stream, Input string // the stream and subject prefix that wake it
	Output        string // the subject prefix for its progress, if any
	Mirror        *Mirror[S]
	// Fold applies all that follows the cursor, up to BatchSize entries, and returns the new cursor.
	Fold func(ctx context.Context, state S, cursor store.Cursor, batch *store.Batch) (store.Cursor, error)
	// Stuck, if set, is told of a space that the sweep could not bring to its head.
	Stuck func(ctx context.Context, space string) error
	// Moved, if set, is told of each commit.
	Moved func(contracts.Progress)

	env *Env
	mu  sync.Mutex
	// busy holds the spaces being folded here.
	busy map[string]*turn
}

// turn is one worker's hold on a space.
type turn struct {
	again bool // another message came meanwhile
	over  chan struct{}
}

// Start runs the stage until the Env stops.
func (o *Ordered[S]) Start(ctx context.Context, env *Env) error {
	o.env, o.busy = env, map[string]*turn{}
	err := env.Work(ctx, o.Name, o.Stream, o.Input, func(ctx context.Context, m bus.Message) error {
		return o.advance(ctx, SpaceOf(m.Subject), m.Deliveries > 1)
	})
	if err != nil {
		return err
	}
	sweeping, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { o.sweeper(env.Journal.Places).run(sweeping) })
	env.OnStop(func() { cancel(); running.Wait() })
	return nil
}

// advance folds all that is waiting. If the space is in hand already, it leaves the work to that
// worker, whose own message stays unacknowledged until it is done. So a busy space takes one slot.
func (o *Ordered[S]) advance(ctx context.Context, space string, redelivered bool) error {
	mine, err := o.take(ctx, space, redelivered)
	if mine == nil {
		return err
	}
	defer close(mine.over)
	finished := false
	defer func() {
		if !finished {
			o.mu.Lock()
			delete(o.busy, space)
			o.mu.Unlock()
		}
	}()
	for announce := redelivered; !finished; announce = false {
		full, err := o.foldBatch(ctx, space, announce)
		if err = cmp.Or(ctx.Err(), err); err != nil && !errors.Is(err, store.ErrMoved) {
			return err
		}
		// Whatever arrives after a short batch brings its own message, here or to a process that reads from the cursor too.
		o.mu.Lock()
		if finished = !full && err == nil && !mine.again; finished {
			delete(o.busy, space)
		}
		mine.again = false
		o.mu.Unlock()
	}
	return nil
}

// take returns a turn at a space, or nil if the work is left to the worker that has one. A message that has come
// before waits for a turn: it may be that worker's own, or owe the next stage a progress that was never published.
func (o *Ordered[S]) take(ctx context.Context, space string, redelivered bool) (*turn, error) {
	for {
		o.mu.Lock()
		held, inHand := o.busy[space]
		if inHand {
			held.again = true
		} else {
			held = &turn{over: make(chan struct{})}
			o.busy[space] = held
		}
		o.mu.Unlock()
		if !inHand {
			return held, nil
		}
		if !redelivered {
			return nil, nil
		}
		select {
		case <-held.over:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// foldBatch commits one batch, then publishes the progress. With announce it publishes even when
// nothing moved, for a worker that died between the two.
func (o *Ordered[S]) foldBatch(ctx context.Context, space string, announce bool) (full bool, err error) {
	from, to, err := o.commit(ctx, &store.Batch{Space: space})
	if err != nil || to.Seq == from.Seq && !announce {
		return false, err
	}
	progress := contracts.Progress{Space: space, Revision: to.Seq}
	if o.Moved != nil {
		o.Moved(progress)
	}
	if o.Output != "" {
		err = o.env.Publish(ctx, o.Output+space, progress)
	}
	return to.Seq-from.Seq >= BatchSize, err
}

func (o *Ordered[S]) commit(ctx context.Context, batch *store.Batch) (from, to store.Cursor, err error) {
	space := batch.Space
	held := o.Mirror.Of(space)
	held.Lock()
	defer held.Unlock()
	if from, err = o.env.Store.Cursor(ctx, o.Name, space); err != nil {
		return from, from, err
	}
	if held.generation != from.Generation {
		o.Mirror.Clear(held)
		held.generation = from.Generation
	}
	if err = o.Mirror.Move(ctx, held, space, from.Seq); err != nil {
		return from, from, err
	}
	committed := false
	defer func() {
		// In the sweep, a panic over one space would end the process that serves them all.
		if fault := recover(); fault != nil {
			to, err = from, fmt.Errorf("%s panicked with a %T in space %s:\n%s", o.Name, fault, space, debug.Stack())
		}
		if !committed {
			o.Mirror.Clear(held) // it is ahead of the projection
		}
	}()
	if to, err = o.Fold(ctx, held.State, from, batch); err == nil && to.Seq > from.Seq {
		err = o.env.Store.Commit(ctx, o.Name, from, to, batch)
	}
	held.Revision, committed = to.Seq, err == nil
	return from, to, err
}

func (o *Ordered[S]) sweeper(places func(context.Context, uint64, int) ([]journal.Place, error)) *sweeper {
	return &sweeper{env: o.env, stage: o.Name, places: places, visit: func(ctx context.Context, space string) error {
		err := o.advance(ctx, space, false)
		if o.Stuck != nil {
			err = errors.Join(err, o.Stuck(ctx, space))
		}
		return err
	}}
}

// Following makes the Fold of a stage that reads what another has committed.
// each is called for every entry in turn.
func (o *Ordered[S]) Following(env *Env, upstream string, each func(context.Context, S, store.Folded, *store.Batch) error) *Ordered[S] {
	o.Fold = func(ctx context.Context, state S, cursor store.Cursor, batch *store.Batch) (store.Cursor, error) {
		head, err := env.Store.Cursor(ctx, upstream, cursor.Space)
		if err != nil || head.Seq <= cursor.Seq {
			return cursor, err
		}
		folds, err := env.Store.Folded(ctx, cursor.Space, cursor.Seq, min(head.Seq, cursor.Seq+BatchSize))
		for i := 0; i < len(folds) && batch.Takes(folds[i].Entry.Seq) && err == nil; i++ {
			cursor.Seq, err = folds[i].Entry.Seq, each(ctx, state, folds[i], batch)
		}
		return cursor, err
	}
	return o
}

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
		from, to, err := o.commit(ctx, &store.Batch{Space: space, UpTo: upTo})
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
