package receipt

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/store"
)

const (
	maxOutcomes = 2000
	// maxSealed bounds a receipt. One with more findings is kept without them, so its check is made again.
	maxSealed = 512 << 10
	// maxListed bounds the list of files. A longer one is only part of the id.
	maxListed = 128 << 10
)

// Book makes checks and keeps their receipts. No check waits for a write, or fails with one.
type Book struct {
	checker *checker.Checker
	version func() contracts.CheckerVersion
	*backlog
}

// Open returns a Book, which must be closed.
func Open(c *checker.Checker, s *store.Store, log *slog.Logger) *Book {
	return &Book{checker: c, version: sync.OnceValue(c.Version), backlog: &backlog{store: s, log: log}}
}

// Judge returns a check's results and verdict, and the id of its receipt. A check that did not run to its end has none.
func (b *Book) Judge(ctx context.Context, check Check) ([]contracts.Result, contracts.Verdict, string) {
	k, err := check.key(b.version())
	if err != nil {
		results, verdict := b.checker.Check(ctx, check.Input)
		return results, verdict, ""
	}
	at := address{check.Space, k.id()}
	reuse := func(known *store.Receipt) ([]contracts.Result, bool) {
		if known == nil {
			return nil, false
		}
		results, err := k.open(known.Sealed, check.Input.Items)
		if err == nil {
			b.countReuse(at)
		}
		return results, err == nil
	}
	known := b.find(ctx, at)
	if results, ok := reuse(known); ok {
		return results, known.Verdict, at.id
	}

	results, verdict, finished := b.checker.CheckFully(ctx, check.Input)
	if !finished {
		return results, verdict, ""
	}
	// Of two like checks made at once, the first to finish answers both.
	known = b.add(at, b.write(k, &check, results, verdict))
	if earlier, ok := reuse(known); ok {
		return earlier, known.Verdict, at.id
	}
	return results, verdict, at.id
}

func (b *Book) write(k key, check *Check, results []contracts.Result, verdict contracts.Verdict) *store.Receipt {
	now := time.Now().UTC()
	r := &store.Receipt{CheckReceipt: contracts.CheckReceipt{
		ID: k.id(), Basis: check.Basis, Verdict: verdict, Outcomes: map[string]contracts.Outcome{},
		Checker: b.version(), Day: check.day(), MadeAt: now, UsedAt: now,
	}}
	for i := range results {
		if results[i].Outcome != contracts.OutcomeNotApplicable && len(r.Outcomes) < maxOutcomes {
			r.Outcomes[results[i].Item.ID] = results[i].Outcome
		}
	}
	size := 0
	for path, digest := range check.Files {
		size += len(path) + len(digest)
	}
	if size <= maxListed {
		r.Files = check.Files
	}
	if sealed, err := k.seal(results); err == nil && len(sealed) <= maxSealed {
		r.Sealed = sealed
	}
	return r
}

// Get returns a receipt.
func (b *Book) Get(ctx context.Context, space, id string) (contracts.CheckReceipt, error) {
	b.flush()
	r, err := b.store.Receipt(ctx, space, id)
	if err == nil && r == nil {
		// Another replica may be about to write it.
		select {
		case <-time.After(4 * linger):
		case <-ctx.Done():
		}
		r, err = b.store.Receipt(ctx, space, id)
	}
	switch {
	case err != nil:
		return contracts.CheckReceipt{}, err
	case r == nil:
		return contracts.CheckReceipt{}, contracts.Problemf(contracts.CodeNotFound, "there is no receipt %.40q; a space keeps the %d last used", id, store.KeptReceipts)
	}
	return r.CheckReceipt, nil
}
