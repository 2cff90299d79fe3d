package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// LastMarkers returns the last erasure's marker in each space that has one.
func (s *Store) LastMarkers(ctx context.Context) (map[string]contracts.Entry, error) {
	type row struct {
		Space string
		Step  []byte
	}
	rows, err := selectAll[row](ctx, s, `SELECT space, step FROM steps WHERE kind = 'erasure' AND
		seq = (SELECT MAX(seq) FROM steps AS later WHERE later.kind = 'erasure' AND later.space = steps.space)`)
	markers := make(map[string]contracts.Entry, len(rows))
	for _, r := range rows {
		var step ledger.Step
		err = errors.Join(err, json.Unmarshal(r.Step, &step))
		markers[r.Space] = step.Entry
	}
	return markers, err
}

// Expired returns the last entry that was received by a time and can still expire, or 0.
func (s *Store) Expired(ctx context.Context, space string, by time.Time) (uint64, error) {
	return selectOne[uint64](ctx, s, `SELECT seq FROM steps WHERE space = $1 AND received_at <= $2
		AND kind NOT IN ('erased', 'erasure', 'layers', 'budget') ORDER BY seq DESC LIMIT 1`, space, by.UnixMicro())
}

// DropTraces removes what a space has beside its projection.
func (s *Store) DropTraces(ctx context.Context, space string) error {
	b := &Batch{Space: space}
	for _, table := range []string{"uses", "receipts", "vectors"} {
		b.add(`DELETE FROM `+table+` WHERE space = $1`, space)
	}
	return s.run(ctx, b)
}

// DropUsedBefore removes the uses and receipts, of every space, that are older than a time.
func (s *Store) DropUsedBefore(ctx context.Context, limit time.Time) error {
	b := &Batch{}
	for _, table := range []string{"uses", "receipts"} {
		b.add(`DELETE FROM `+table+` WHERE used_at < $1`, limit.UnixMicro())
	}
	return s.run(ctx, b)
}

// Scrub leaves no deleted row in any SQLite file. PostgreSQL is left to its own vacuum.
func (s *Store) Scrub(ctx context.Context) error {
	if s.file == "" {
		return nil
	}
	if err := removeSetAside(s.file); err != nil {
		return err
	}
	ctx = s.write.within(ctx)
	if _, err := s.write.db.ExecContext(ctx, `VACUUM`); err != nil {
		return err
	}
	var busy, frames, copied int
	if err := s.write.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &copied); err != nil || busy == 0 {
		return err
	}
	return errors.New("a long read keeps the database's write-ahead log from being emptied")
}
