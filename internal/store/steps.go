package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// Folded is an entry as resolve left it.
type Folded struct {
	Position uint64
	ledger.Step
	Outcome ledger.Outcome
}

// PutFolded records a fold, with the items and unread words that it changed.
func (b *Batch) PutFolded(f Folded) {
	entry, utterance := f.Entry, ""
	if entry.Utterance != nil {
		utterance = entry.Utterance.ID
	}
	b.add(`INSERT INTO steps (space, seq, position, utterance, received_at, step, outcome) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		b.Space, entry.Seq, f.Position, utterance, entry.ReceivedAt.UnixMicro(), b.encode(f.Step), b.encode(f.Outcome))
	Items.Put(b, entry.Seq, f.Outcome.Items...)
	Unread.Put(b, entry.Seq, f.Outcome.Unread...)
}

// Folded returns the folds after one revision and up to another.
func (s *Store) Folded(ctx context.Context, space string, after, upTo uint64) ([]Folded, error) {
	return s.selectFolded(ctx, `seq > $2 AND seq <= $3`, space, after, upTo)
}

// Said returns the fold of the utterance with an id, followed by those of its re-readings.
func (s *Store) Said(ctx context.Context, space, id string) ([]Folded, error) {
	return s.selectFolded(ctx, `utterance = $2`, space, id)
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
		err = errors.Join(err, json.Unmarshal(r.Step, &folds[i].Step), json.Unmarshal(r.Outcome, &folds[i].Outcome))
	}
	return folds, err
}

// RevisionAt returns the last entry that was received by a time.
func (s *Store) RevisionAt(ctx context.Context, space string, at time.Time) (uint64, error) {
	return selectOne[uint64](ctx, s, `SELECT seq FROM steps WHERE space = $1 AND received_at <= $2 ORDER BY seq DESC LIMIT 1`, space, at.UnixMicro())
}

// keptUses is how many uses a space keeps, so that reading does not fill the disk.
const keptUses = 200

// PutUse records a use, once however often it is delivered, and drops the oldest.
func (s *Store) PutUse(ctx context.Context, space string, use contracts.Use) error {
	b := &Batch{Space: space}
	b.add(`INSERT INTO uses (space, id, used_at, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, space, use.ID, use.At.UnixMicro(), b.encode(use))
	b.add(`DELETE FROM uses WHERE space = $1 AND used_at <= (SELECT used_at FROM uses WHERE space = $1 ORDER BY used_at DESC LIMIT 1 OFFSET $2)`, space, keptUses)
	return s.run(ctx, b)
}

// Uses returns a space's uses, newest first.
func (s *Store) Uses(ctx context.Context, space string) ([]contracts.Use, error) {
	return selectJSON[contracts.Use](ctx, s, `SELECT body FROM uses WHERE space = $1 ORDER BY used_at DESC, id`, space)
}
