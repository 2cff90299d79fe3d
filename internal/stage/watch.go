package stage

import (
	"context"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/nats-io/nats.go"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/store"
)

// DefaultWait is how long a read waits for the pipeline, unless it says otherwise.
const DefaultWait = 10 * time.Second

// recheckEvery covers a notice that was lost in a reconnect.
const recheckEvery = 250 * time.Millisecond

// Watch lets reads wait for a stage's cursor.
type Watch struct {
	env     *Env
	stage   string
	mu      sync.Mutex
	waiting map[string]map[chan struct{}]bool
	// generations holds the last one seen, for the spaces that have been swapped.
	generations *lru.Cache[string, int64]
}

// Watch listens for a stage's progress on the subjects under a prefix.
func (e *Env) Watch(stage, prefix string) (*Watch, error) {
	w := &Watch{env: e, stage: stage, waiting: map[string]map[chan struct{}]bool{}}
	w.generations, _ = lru.New[string, int64](16 * mirroredSpaces) // fails only on a size below 1
	subscription, err := e.Bus.Conn.Subscribe(prefix+"*", func(m *nats.Msg) {
		w.mu.Lock()
		defer w.mu.Unlock()
		for waiter := range w.waiting[SpaceOf(m.Subject)] {
			select {
			case waiter <- struct{}{}:
			default:
			}
		}
	})
	if err == nil {
		e.OnStop(func() { _ = subscription.Unsubscribe() })
	}
	return w, err
}

// Reach waits until the stage has folded an entry or the time is up, and returns how far it is.
func (w *Watch) Reach(ctx context.Context, space string, seq uint64, wait time.Duration) (uint64, error) {
	notice := make(chan struct{}, 1)
	w.mu.Lock()
	if w.waiting[space] == nil {
		w.waiting[space] = map[chan struct{}]bool{}
	}
	w.waiting[space][notice] = true
	w.mu.Unlock()
	defer func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if delete(w.waiting[space], notice); len(w.waiting[space]) == 0 {
			delete(w.waiting, space)
		}
	}()
	for deadline := time.Now().Add(wait); ; {
		cursor, err := w.env.Store.Cursor(ctx, w.stage, space)
		if err == nil {
			w.notice(cursor)
		}
		left := time.Until(deadline)
		if err != nil || cursor.Seq >= seq || left <= 0 {
			return cursor.Seq, err
		}
		select {
		case <-notice:
		case <-time.After(min(left, recheckEvery)):
		case <-ctx.Done():
			return cursor.Seq, ctx.Err()
		}
	}
}

// notice drops the mirrors' copies of a space whose rows were swapped. Every read passes
// here with a fresh cursor before it turns to a mirror, so none depends on a message.
func (w *Watch) notice(cursor store.Cursor) {
	if seen, _ := w.generations.Get(cursor.Space); seen != cursor.Generation {
		DropCopies(cursor.Space)
		w.generations.Add(cursor.Space, cursor.Generation)
	}
}

// Page waits for all that was acknowledged, and says where a list stands.
func (w *Watch) Page(ctx context.Context, space string) (contracts.Page, error) {
	head, err := w.env.Journal.Head(ctx, space)
	if err != nil {
		return contracts.Page{}, err
	}
	revision, err := w.Reach(ctx, space, head.Entry.Seq, DefaultWait)
	return contracts.Page{Revision: revision, Behind: head.Entry.Seq - min(revision, head.Entry.Seq)}, err
}
