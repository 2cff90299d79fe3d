package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"github.com/heed-project/heed/contracts"
)

// projection lists the tables that a replay rebuilds, beside the cursors.
var projection = []string{"steps", "records", "alarms"}

// stages lists the ordered stages, in the order in which a swap locks their cursors.
var stages = []string{Resolve, Decide, Propagate, Learn}

// Scratch returns an empty store that lives in memory alone.
func Scratch(ctx context.Context) (*Store, error) {
	only, err := openPool("sqlite", ":memory:?_pragma=temp_store(MEMORY)", 1)
	if err != nil {
		return nil, err
	}
	s := &Store{read: only, write: only}
	return s, s.migrate(ctx, goose.DialectSQLite3)
}

// Rebuild is a space folded aside.
type Rebuild struct {
	Space   string
	Scratch *Store
	// Generation is that of the space's cursors before the folding began.
	Generation int64
	// FoldTo brings the scratch store to where each stage's cursor is.
	FoldTo func(cursors map[string]uint64) error
}

// Standing returns where each stage is in a space, and the generation.
func (s *Store) Standing(ctx context.Context, space string) (cursors map[string]uint64, generation int64, err error) {
	return standing(ctx, s.read.db, space)
}

func standing(ctx context.Context, db sqlx.QueryerContext, space string) (cursors map[string]uint64, generation int64, err error) {
	var rows []struct {
		Stage      string
		Seq        uint64
		Generation int64
	}
	err = sqlx.SelectContext(ctx, db, &rows, `SELECT stage, seq, generation FROM cursors WHERE space = $1`, space)
	cursors = map[string]uint64{}
	for _, row := range rows {
		cursors[row.Stage], generation = row.Seq, max(generation, row.Generation)
	}
	return cursors, generation, err
}

// Compare returns how the stored rows differ from the rebuilt ones. It holds up no one.
func (s *Store) Compare(ctx context.Context, r Rebuild) ([]contracts.ReplayDifference, error) {
	var snapshot *sql.TxOptions
	if !s.read.local {
		snapshot = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	}
	tx, err := s.read.db.BeginTxx(s.read.within(ctx), snapshot)
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }()
	if err := r.catchUp(ctx, tx); err != nil {
		return nil, err
	}
	var differences []contracts.ReplayDifference
	for _, table := range append([]string{"cursors"}, projection...) {
		difference, err := r.compare(ctx, tx, table)
		if err != nil {
			return nil, err
		}
		if difference.Missing+difference.Extra > 0 {
			differences = append(differences, difference)
		}
	}
	return differences, nil
}

// catchUp folds what the stages have folded meanwhile. It fails with ErrMoved if a rival has
// swapped the rows, since the scratch store may then hold what has been erased.
func (r Rebuild) catchUp(ctx context.Context, tx *sqlx.Tx) error {
	cursors, generation, err := standing(ctx, tx, r.Space)
	if err != nil {
		return err
	}
	if generation != r.Generation {
		return ErrMoved
	}
	return r.FoldTo(cursors)
}

func (r Rebuild) compare(ctx context.Context, tx *sqlx.Tx, table string) (contracts.ReplayDifference, error) {
	query := `SELECT * FROM ` + table + ` WHERE space = $1`
	if table == "cursors" {
		query = `SELECT stage, seq, position, live FROM cursors WHERE space = $1 AND seq > 0`
	}
	balance := map[[sha256.Size]byte]int{}
	tally := func(db sqlx.QueryerContext, step int) error {
		return eachRow(ctx, db, query, r.Space, func(row []any) error {
			balance[sha256.Sum256(fmt.Appendf(nil, "%#v", row))] += step
			return nil
		})
	}
	difference := contracts.ReplayDifference{Table: table}
	if err := tally(tx, 1); err != nil {
		return difference, err
	}
	err := tally(r.Scratch.read.db, -1)
	for _, surplus := range balance {
		difference.Extra += max(surplus, 0)
		difference.Missing += max(-surplus, 0)
	}
	return difference, err
}

// Swap puts the rebuilt rows in the place of the stored ones, in one transaction, while reads go on.
// No stage moves back or forward by it, so a read that has its revision finds the rows for it.
func (s *Store) Swap(ctx context.Context, r Rebuild) error {
	ctx = s.write.within(ctx)
	tx, err := s.write.db.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	// A stage's commit starts at its cursor too, so this shuts them all out.
	for _, stage := range stages {
		if _, err := tx.ExecContext(ctx, `INSERT INTO cursors (stage, space, seq, position, live) VALUES ($1, $2, 0, 0, 0)
			ON CONFLICT (stage, space) DO UPDATE SET seq = cursors.seq`, stage, r.Space); err != nil {
			return err
		}
	}
	if err := r.catchUp(ctx, tx); err != nil {
		return err
	}
	for _, stage := range stages {
		cursor, err := r.Scratch.Cursor(ctx, stage, r.Space)
		if err == nil {
			_, err = tx.ExecContext(ctx, `UPDATE cursors SET position = $3, live = $4, generation = $5 WHERE stage = $1 AND space = $2`,
				stage, r.Space, cursor.Position, cursor.Live, r.Generation+1)
		}
		if err != nil {
			return err
		}
	}
	for _, table := range projection {
		if err := r.replace(ctx, tx, table); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (r Rebuild) replace(ctx context.Context, tx *sqlx.Tx, table string) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE space = $1`, r.Space); err != nil {
		return err
	}
	var insert *sqlx.Stmt // closed with the transaction
	return eachRow(ctx, r.Scratch.read.db, `SELECT * FROM `+table+` WHERE space = $1`, r.Space, func(row []any) (err error) {
		if insert == nil {
			places := make([]string, len(row))
			for i := range places {
				places[i] = fmt.Sprint("$", i+1)
			}
			if insert, err = tx.PreparexContext(ctx, `INSERT INTO `+table+` VALUES (`+strings.Join(places, ", ")+`)`); err != nil {
				return err
			}
		}
		_, err = insert.ExecContext(ctx, row...)
		return err
	})
}

func eachRow(ctx context.Context, db sqlx.QueryerContext, query, space string, use func([]any) error) error {
	rows, err := db.QueryxContext(ctx, query, space)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		row, err := rows.SliceScan()
		if err == nil {
			err = use(row)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}
