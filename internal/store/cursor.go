package store

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/jmoiron/sqlx"
)

// The ordered stages, each of which has a cursor in every space.
const (
	Resolve   = "resolve"
	Decide    = "decide"
	Propagate = "propagate"
	Learn     = "learn"
)

// ErrMoved means that another worker moved the cursor first, or swapped the rows. Nothing was written.
var ErrMoved = errors.New("the cursor has moved")

// Cursor is how far a stage has folded a space. Only resolve fills Position and Live.
type Cursor struct {
	Space    string `db:"space"`
	Seq      uint64 `db:"seq"`
	Position uint64 `db:"position"` // in LOG
	Live     int    `db:"live"`     // items in force
	// Generation changes when the space's rows are swapped. What was read under another is stale.
	Generation int64 `db:"generation"`
}

// Cursor returns a stage's cursor, which is zero in a new space.
func (s *Store) Cursor(ctx context.Context, stage, space string) (Cursor, error) {
	cursor, err := selectOne[Cursor](ctx, s, `SELECT seq, position, live, generation FROM cursors WHERE stage = $1 AND space = $2`, stage, space)
	cursor.Space = space
	return cursor, err
}

// Batch gathers writes for one transaction.
type Batch struct {
	Space string
	// UpTo, if set, is the last entry that may be folded into it.
	UpTo   uint64
	writes []write
	// These are for the stages that follow in this process.
	folds []Folded
	items []keyedItem
	err   error
}

// Takes reports whether an entry may be folded into the batch.
func (b *Batch) Takes(seq uint64) bool { return b.UpTo == 0 || seq <= b.UpTo }

type write struct {
	query string
	args  []any
	// guards makes the transaction fail with ErrMoved if the write touches no row.
	guards bool
}

func (b *Batch) add(query string, args ...any) {
	b.writes = append(b.writes, write{query: query, args: args})
}

func (b *Batch) encode(value any) string {
	data, err := json.Marshal(value)
	b.err = errors.Join(b.err, err)
	return string(data)
}

// Err reports whether something that was put could not be encoded.
func (b *Batch) Err() error { return b.err }

// Commit writes a batch and moves a stage's cursor, both or neither.
func (s *Store) Commit(ctx context.Context, stage string, from, to Cursor, b *Batch) error {
	move := write{
		query: `INSERT INTO cursors (stage, space, seq, position, live) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (stage, space) DO UPDATE SET seq = $3, position = $4, live = $5 WHERE cursors.seq = $6 AND cursors.generation = $7`,
		args:   []any{stage, b.Space, to.Seq, to.Position, to.Live, from.Seq, from.Generation},
		guards: true,
	}
	if from.Seq > 0 { // a row that has gone missing must not be made anew
		move.query = `UPDATE cursors SET seq = $3, position = $4, live = $5 WHERE stage = $1 AND space = $2 AND seq = $6 AND generation = $7`
	}
	b.writes = append([]write{move}, b.writes...)
	if err := s.run(ctx, b); err != nil {
		return err
	}
	s.recent.keep(from, b.folds)
	for _, written := range b.items {
		s.items.add(written.key, written.item)
	}
	return nil
}

func (s *Store) run(ctx context.Context, b *Batch) error { return s.watch(s.transact(ctx, b)) }

func (s *Store) transact(ctx context.Context, b *Batch) error {
	if b.err != nil {
		return b.err
	}
	ctx = s.write.within(ctx)
	// Prepared before the transaction, which takes SQLite's only writing connection.
	statements := map[string]*sqlx.Stmt{}
	for _, w := range b.writes {
		statement, err := s.write.prepare(ctx, w.query)
		if err != nil {
			return err
		}
		statements[w.query] = statement
	}
	tx, err := s.write.db.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	for query, statement := range statements {
		statements[query] = tx.StmtxContext(ctx, statement)
	}
	for _, w := range b.writes {
		result, err := statements[w.query].ExecContext(ctx, w.args...)
		if err != nil {
			return err
		}
		if touched, _ := result.RowsAffected(); w.guards && touched == 0 {
			return ErrMoved
		}
	}
	return tx.Commit()
}
