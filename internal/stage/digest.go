package stage

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/store"
)

// Digest is a service's state for each space, folded on demand from the settled entries that concern it.
// It stores nothing, so a replay, a backup or an erasure needs to know nothing of it.
type Digest[S any] struct {
	env    *Env
	watch  *Watch
	mirror *Mirror[S]
	kinds  []contracts.EntryKind
}

// NewDigest returns a digest of the entries of some kinds, or with none named, of all.
func NewDigest[S any](env *Env, empty func() S, fold func(S, store.Folded), kinds ...contracts.EntryKind) (*Digest[S], error) {
	watch, err := env.Watch(store.Propagate, contracts.SubjectChanges)
	d := &Digest[S]{env: env, watch: watch, kinds: kinds}
	d.mirror = NewMirror(empty, func(ctx context.Context, state S, space string, from, to uint64) error {
		const pageSize = 2048
		for ; from < to; from += pageSize {
			folds, err := d.load(ctx, space, from, min(from+pageSize, to))
			if err != nil {
				return err
			}
			for _, folded := range folds {
				fold(state, folded)
			}
		}
		return nil
	})
	return d, err
}

func (d *Digest[S]) load(ctx context.Context, space string, after, upTo uint64) (folds []store.Folded, err error) {
	if len(d.kinds) == 0 || slices.Contains(d.kinds, contracts.EntryUtterance) {
		folds, err = d.env.Store.Folded(ctx, space, after, upTo)
		return slices.DeleteFunc(folds, func(f store.Folded) bool { return !d.concerns(f.Entry) }), err
	}
	for _, kind := range d.kinds {
		some, err := d.env.Store.FoldedOfKind(ctx, space, kind, after, upTo)
		if err != nil {
			return nil, err
		}
		folds = append(folds, some...)
	}
	slices.SortFunc(folds, func(a, b store.Folded) int { return cmp.Compare(a.Entry.Seq, b.Entry.Seq) })
	return folds, nil
}

func (d *Digest[S]) concerns(entry contracts.Entry) bool {
	return len(d.kinds) == 0 || slices.Contains(d.kinds, entry.Kind)
}

// Read waits for all that was acknowledged before it, and calls use with the state then.
// The state must not be changed, or kept after use returns.
func (d *Digest[S]) Read(ctx context.Context, space string, use func(S, contracts.Page) error) error {
	page, err := d.watch.Page(ctx, space)
	if err != nil {
		return err
	}
	return d.mirror.Read(ctx, space, page.Revision, func(state S, revision uint64) error {
		page.Revision = revision
		return use(state, page)
	})
}

// Enter appends the entry of a kind that decide makes from the state, if it makes one. Where another entry of
// that kind came in meanwhile, from any replica, it decides again. A retried request gets its first entry back.
func (d *Digest[S]) Enter(ctx context.Context, space string, kind contracts.EntryKind, decide func(S) (*contracts.Entry, error)) (stored contracts.Entry, duplicate bool, err error) {
	for {
		var entry *contracts.Entry
		basis := Basis{Upsets: func(later contracts.Entry) bool { return later.Kind == kind }}
		err = d.Read(ctx, space, func(state S, page contracts.Page) (err error) {
			if page.Behind > 0 {
				return Behind(page.Behind)
			}
			if stored, duplicate, err = d.env.Retried(ctx, space, kind); !duplicate && err == nil {
				basis.Revision = page.Revision
				entry, err = decide(state)
			}
			return err
		})
		if entry == nil || err != nil {
			return stored, duplicate, err
		}
		stored, duplicate, err = d.env.Append(ctx, journal.Record{Space: space, Entry: *entry}, basis)
		if !errors.Is(err, ErrOvertaken) {
			return stored, duplicate, err
		}
	}
}

// Behind refuses a write that must be decided on the whole log, while some entries are not settled.
func Behind(entries uint64) error {
	problem := contracts.Problemf(contracts.CodeUnavailable, "%d entries are still on their way through the pipeline; try again", entries)
	problem.RetryAfter = 1
	return problem
}
