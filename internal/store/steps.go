package store

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/quickjson"
)

// Folded is an entry as resolve left it.
type Folded struct {
	Position uint64
	ledger.Step
	Outcome ledger.Outcome
	// quiet is shared by the copies of a fold that is held in memory.
	quiet *atomic.Bool
}

// PutFolded records a fold, with the items and unread words that it changed.
func (b *Batch) PutFolded(f Folded) {
	entry, step := f.Entry, b.encode(f.Step)
	if len(step) <= recentBytes {
		b.folds = append(b.folds, f)
	}
	b.add(`INSERT INTO steps (space, seq, position, kind, name, received_at, step, outcome) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		b.Space, entry.Seq, f.Position, string(entry.Kind), NameOf(entry), entry.ReceivedAt.UnixMicro(), step, b.encode(f.Outcome))
	for i := range f.Outcome.Items {
		it := &f.Outcome.Items[i]
		body := b.encode(it)
		Items.put(b, entry.Seq, it.ID, body)
		b.items = append(b.items, keyedItem{keyOf([]byte(body)), it})
	}
	Unread.Put(b, entry.Seq, f.Outcome.Unread...)
}

// Folded returns the folds after one revision and up to another.
func (s *Store) Folded(ctx context.Context, space string, after, upTo uint64) ([]Folded, error) {
	return s.selectFolded(ctx, `seq > $2 AND seq <= $3`, space, after, upTo)
}

// Said returns the fold of the utterance with an id, followed by those of its re-readings. An erased one has none.
func (s *Store) Said(ctx context.Context, space, id string) ([]Folded, error) {
	return s.selectFolded(ctx, `name = $2 AND kind <> 'erased'`, space, UtteranceName(id))
}

// UtteranceName returns the name of the utterance with an id.
func UtteranceName(id string) string { return "u:" + id }

// NameOf returns what makes the retry of an entry known, or nothing.
func NameOf(entry contracts.Entry) string {
	switch {
	case entry.Utterance != nil && entry.Utterance.ID != "":
		return UtteranceName(entry.Utterance.ID)
	case entry.Erasure != nil && entry.Erasure.Utterance != "":
		return UtteranceName(entry.Erasure.Utterance)
	case entry.Key != "":
		return "k:" + entry.Key
	}
	return ""
}

// Named returns the folds of the entries with a name.
func (s *Store) Named(ctx context.Context, space, name string) ([]Folded, error) {
	return s.selectFolded(ctx, `name = $2`, space, name)
}

// FoldedOfKind is Folded for one kind of entry, other than utterances.
func (s *Store) FoldedOfKind(ctx context.Context, space string, kind contracts.EntryKind, after, upTo uint64) ([]Folded, error) {
	return s.selectFolded(ctx, `kind <> 'utterance' AND kind = $2 AND seq > $3 AND seq <= $4`, space, string(kind), after, upTo)
}

func (s *Store) selectFolded(ctx context.Context, condition string, args ...any) ([]Folded, error) {
	type row struct {
		Position      uint64
		Step, Outcome []byte
	}
	rows, err := selectAll[row](ctx, s, `SELECT position, step, outcome FROM steps WHERE space = $1 AND `+condition+` ORDER BY seq`, args...)
	folds := make([]Folded, len(rows))
	for i, r := range rows {
		folds[i].Position = r.Position
		err = errors.Join(err, quickjson.Unmarshal(r.Step, &folds[i].Step), quickjson.Unmarshal(r.Outcome, &folds[i].Outcome))
	}
	return folds, err
}

// RevisionAt returns the last entry that was received by a time.
func (s *Store) RevisionAt(ctx context.Context, space string, at time.Time) (uint64, error) {
	return selectOne[uint64](ctx, s, `SELECT seq FROM steps WHERE space = $1 AND received_at <= $2 ORDER BY seq DESC LIMIT 1`, space, at.UnixMicro())
}
