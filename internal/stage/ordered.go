package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/store"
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
	// Ready is the last entry that is known to be ready for it, or 0.
	Fold func(ctx context.Context, state S, cursor store.Cursor, ready uint64, batch *store.Batch) (store.Cursor, error)
	// News reads a message that wakes the stage. The default is for another stage's progress.
	News func(bus.Message) News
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
	news  News // of those messages
	over  chan struct{}
}

// Start runs the stage until the Env stops.
func (o *Ordered[S]) Start(ctx context.Context, env *Env) error {
	o.env, o.busy = env, map[string]*turn{}
	if o.News == nil {
		o.News = progressNews
	}
	err := env.Work(ctx, o.Name, o.Stream, o.Input, func(ctx context.Context, m bus.Message) error {
		if m.Deliveries > 1 {
			return o.advance(ctx, SpaceOf(m.Subject), News{}, true)
		}
		return o.advance(ctx, SpaceOf(m.Subject), o.News(m), false)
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
func (o *Ordered[S]) advance(ctx context.Context, space string, news News, redelivered bool) error {
	mine, err := o.take(ctx, space, news, redelivered)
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
		full, err := o.foldBatch(ctx, space, news, announce)
		if err = cmp.Or(ctx.Err(), err); err != nil && !errors.Is(err, store.ErrMoved) && !errors.Is(err, journal.ErrRaced) {
			return err
		}
		// Whatever arrives after a short batch brings its own message, here or to a process that reads from the cursor too.
		o.mu.Lock()
		if finished = !full && err == nil && !mine.again; finished {
			delete(o.busy, space)
		}
		if news, mine.again = mine.news, false; full || err != nil {
			news = News{}
		}
		o.mu.Unlock()
	}
	return nil
}

// take returns a turn at a space, or nil if the work is left to the worker that has one. A message that has come
// before waits for a turn: it may be that worker's own, or owe the next stage a progress that was never published.
func (o *Ordered[S]) take(ctx context.Context, space string, news News, redelivered bool) (*turn, error) {
	for {
		o.mu.Lock()
		held, inHand := o.busy[space]
		switch {
		case inHand && held.again:
			held.news = held.news.with(news)
		case inHand:
			held.again, held.news = true, news
		default:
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
func (o *Ordered[S]) foldBatch(ctx context.Context, space string, news News, announce bool) (full bool, err error) {
	from, to, err := o.commit(ctx, &store.Batch{Space: space}, news)
	if err != nil || to.Seq == from.Seq && !announce {
		return false, err
	}
	progress := contracts.Progress{Space: space, Revision: to.Seq}
	if o.Moved != nil {
		o.Moved(progress)
	}
	if o.Output != "" {
		err = o.env.publishProgress(ctx, o.Output, from.Seq, progress)
	}
	return to.Seq-from.Seq >= BatchSize, err
}

func (o *Ordered[S]) commit(ctx context.Context, batch *store.Batch, news News) (from, to store.Cursor, err error) {
	space := batch.Space
	held := o.Mirror.Of(space)
	held.Lock()
	defer held.Unlock()
	if from = held.cursor; news.UpTo > 0 && news.UpTo <= from.Seq {
		return from, from, nil
	}
	// If the news follows on from the last commit here, no rival is likely to be ahead. If one is, this commit fails.
	followsOn := from.Seq > 0 && held.Revision == from.Seq && news.UpTo > 0 && news.After <= from.Seq
	if !followsOn {
		if from, err = o.load(ctx, held, space); err != nil {
			return from, from, err
		}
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
	if to, err = o.Fold(ctx, held.State, from, news.UpTo, batch); err == nil && to.Seq > from.Seq {
		err = o.env.Store.Commit(ctx, o.Name, from, to, batch)
	}
	held.Revision, held.cursor, committed = to.Seq, to, err == nil
	return from, to, err
}

// load brings a locked copy to the stage's cursor.
func (o *Ordered[S]) load(ctx context.Context, held *Copy[S], space string) (store.Cursor, error) {
	cursor, err := o.env.Store.Cursor(ctx, o.Name, space)
	if err != nil {
		return cursor, err
	}
	if held.cursor.Generation != cursor.Generation {
		o.Mirror.Clear(held)
	}
	return cursor, o.Mirror.Move(ctx, held, space, cursor.Seq)
}

func (o *Ordered[S]) sweeper(places func(context.Context, uint64, int) ([]journal.Place, error)) *sweeper {
	return &sweeper{env: o.env, stage: o.Name, places: places, visit: func(ctx context.Context, space string) error {
		err := o.advance(ctx, space, News{}, false)
		if o.Stuck != nil {
			err = errors.Join(err, o.Stuck(ctx, space))
		}
		return err
	}}
}
