package receipt

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/heed-project/heed/internal/store"
)

const (
	// linger is how long a receipt waits for others to share its transaction.
	linger     = 50 * time.Millisecond
	writeLimit = 10 * time.Second
)

type address struct{ space, id string }

// backlog holds the receipts and the counts of reuse that are not in the database yet.
type backlog struct {
	store *store.Store
	log   *slog.Logger

	writing sync.Mutex

	mu     sync.Mutex
	fresh  map[address]*store.Receipt
	reuses map[address]int
	timer  *time.Timer
	closed bool
}

// find returns a receipt, or nil. A database that fails only costs the reuse.
func (b *backlog) find(ctx context.Context, at address) *store.Receipt {
	b.mu.Lock()
	known := b.fresh[at]
	b.mu.Unlock()
	if known == nil {
		known, _ = b.store.Receipt(ctx, at.space, at.id)
	}
	return known
}

// add queues a receipt, or returns the one that waits in its place already.
func (b *backlog) add(at address, r *store.Receipt) *store.Receipt {
	b.mu.Lock()
	defer b.mu.Unlock()
	if earlier := b.fresh[at]; earlier != nil {
		return earlier
	}
	if b.fresh == nil {
		b.fresh = map[address]*store.Receipt{}
	}
	b.fresh[at] = r
	b.schedule()
	return nil
}

func (b *backlog) countReuse(at address) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.reuses == nil {
		b.reuses = map[address]int{}
	}
	b.reuses[at]++
	b.schedule()
}

func (b *backlog) schedule() {
	if b.timer == nil && !b.closed {
		b.timer = time.AfterFunc(linger, b.flush)
	}
}

func (b *backlog) flush() {
	b.writing.Lock()
	defer b.writing.Unlock()
	b.mu.Lock()
	fresh, reuses := maps.Clone(b.fresh), b.reuses
	b.reuses, b.timer = nil, nil
	b.mu.Unlock()

	if err := b.save(fresh, reuses); err != nil {
		b.log.Warn("receipts were not recorded", "error", err)
	}
	// Only now, so that a receipt can be found all the while.
	b.mu.Lock()
	maps.DeleteFunc(b.fresh, func(at address, _ *store.Receipt) bool { return fresh[at] != nil })
	b.mu.Unlock()
}

func (b *backlog) save(fresh map[address]*store.Receipt, reuses map[address]int) (err error) {
	ctx, cancel := context.WithTimeout(context.Background(), writeLimit)
	defer cancel()
	bySpace := map[string][]*store.Receipt{}
	for at, r := range fresh {
		bySpace[at.space] = append(bySpace[at.space], r)
	}
	for space, receipts := range bySpace {
		err = errors.Join(err, b.store.PutReceipts(ctx, space, receipts))
	}
	for at, times := range reuses {
		err = errors.Join(err, b.store.CountReuses(ctx, at.space, at.id, times, time.Now().UTC()))
	}
	return err
}

// Close writes what is waiting.
func (b *backlog) Close() {
	b.mu.Lock()
	if b.closed = true; b.timer != nil {
		b.timer.Stop()
	}
	b.mu.Unlock()
	b.flush()
}
