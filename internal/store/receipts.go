package store

import (
	"context"
	"encoding/json"
	"time"

	"github.com/heed-project/heed/contracts"
)

// KeptReceipts is how many receipts a space keeps: those last made or reused.
const KeptReceipts = 500

// Receipt is a check's receipt with its findings, which only the same check can open.
type Receipt struct {
	contracts.CheckReceipt
	Sealed []byte `json:"sealed,omitempty"`
}

const selectReceipt = `SELECT body FROM receipts WHERE space = $1 AND id = $2`

// Receipt returns a receipt, or nil.
func (s *Store) Receipt(ctx context.Context, space, id string) (*Receipt, error) {
	found, err := selectJSON[Receipt](ctx, s, selectReceipt, space, id)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// PutReceipts stores the receipts that are not stored yet, and drops those longest unused.
func (s *Store) PutReceipts(ctx context.Context, space string, receipts []*Receipt) error {
	b := &Batch{Space: space}
	for _, r := range receipts {
		b.add(`INSERT INTO receipts (space, id, used_at, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, space, r.ID, r.UsedAt.UnixMicro(), b.encode(r))
	}
	b.add(`DELETE FROM receipts WHERE space = $1 AND id IN
		(SELECT id FROM receipts WHERE space = $1 ORDER BY used_at DESC, id LIMIT 1000000 OFFSET $2)`, space, KeptReceipts)
	return s.run(ctx, b)
}

// CountReuses adds to how often a receipt was reused, if it is still kept.
func (s *Store) CountReuses(ctx context.Context, space, id string, times int, last time.Time) error {
	update, err := s.write.prepare(ctx, `UPDATE receipts SET used_at = $3, body = $4 WHERE space = $1 AND id = $2 AND body = $5`)
	if err != nil {
		return err
	}
	// The update finds no row if another replica has counted meanwhile.
	for {
		before, err := selectOne[string](ctx, s, selectReceipt, space, id)
		if err != nil || before == "" {
			return err
		}
		var r Receipt
		if err := json.Unmarshal([]byte(before), &r); err != nil {
			return err
		}
		r.Reused, r.UsedAt = r.Reused+times, last
		after, err := json.Marshal(r)
		if err != nil {
			return err
		}
		result, err := update.ExecContext(ctx, space, id, last.UnixMicro(), string(after), before)
		if err != nil {
			return err
		}
		if rows, err := result.RowsAffected(); err != nil || rows > 0 {
			return err
		}
	}
}
