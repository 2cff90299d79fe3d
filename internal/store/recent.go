package store

import (
	"context"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/internal/ledger"
)

// The bounds on the folds that are held in memory.
const (
	recentFolds = 2048
	recentBytes = 8 << 10 // of one step
)

// recent holds the folds that this process has just committed, so that each stage after resolve
// need not read and decode them again. They are shared, and nobody may change them.
type recent struct {
	once  sync.Once
	folds *lru.Cache[foldKey, Folded]
}

type foldKey struct {
	space      string
	generation int64
	seq        uint64
}

func (r *recent) cache() *lru.Cache[foldKey, Folded] {
	r.once.Do(func() { r.folds, _ = lru.New[foldKey, Folded](recentFolds) }) // fails only on a size below 1
	return r.folds
}

func (r *recent) keep(cursor Cursor, folds []Folded) {
	for _, f := range folds {
		f.quiet = new(atomic.Bool)
		r.cache().Add(foldKey{cursor.Space, cursor.Generation, f.Entry.Seq}, f)
	}
}

// Forget drops the folds that are held in memory.
func (s *Store) Forget() { s.recent.cache().Purge() }

// Following returns the folds after a stage's cursor, up to one that resolve has committed.
func (s *Store) Following(ctx context.Context, stage string, cursor Cursor, upTo uint64) ([]Folded, error) {
	folds := make([]Folded, 0, upTo-cursor.Seq)
	for seq := cursor.Seq + 1; seq <= upTo; seq++ {
		key := foldKey{cursor.Space, cursor.Generation, seq}
		f, held := s.recent.cache().Peek(key)
		if !held {
			rest, err := s.Folded(ctx, cursor.Space, seq-1, upTo)
			return append(folds, rest...), err
		}
		if folds = append(folds, f); stage == stages[len(stages)-1] {
			s.recent.cache().Remove(key)
		}
	}
	return folds, nil
}

// PutMinutes records what decide made of a fold.
func (b *Batch) PutMinutes(f Folded, m ledger.Minutes) {
	seq, before := f.Entry.Seq, len(b.writes)
	Questions.Put(b, seq, m.Questions...)
	Decisions.Put(b, seq, m.Decisions...)
	OpenChecks.Put(b, seq, m.Checks...)
	Grants.Put(b, seq, m.Grants...)
	Observations.Put(b, seq, m.Observations...)
	Layers.Put(b, seq, m.Layers...)
	if len(b.writes) == before && f.quiet != nil {
		f.quiet.Store(true)
	}
}

// MinutesOf returns what decide made of a fold. Of most it makes nothing.
func (s *Store) MinutesOf(ctx context.Context, space string, f Folded) (ledger.Minutes, error) {
	if f.quiet != nil && f.quiet.Load() {
		return ledger.Minutes{}, nil
	}
	return s.Minutes(ctx, space, f.Entry.Seq-1, f.Entry.Seq)
}
