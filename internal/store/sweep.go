package store

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// spacesAsked is fixed, so that the query is prepared once.
const spacesAsked = 64

// Cursors returns how far a stage is in some spaces.
func (s *Store) Cursors(ctx context.Context, stage string, spaces ...string) (map[string]uint64, error) {
	marks := make([]string, spacesAsked)
	for i := range marks {
		marks[i] = fmt.Sprint("$", i+2)
	}
	query := `SELECT space, seq FROM cursors WHERE stage = $1 AND space IN (` + strings.Join(marks, ", ") + `)`
	cursors := make(map[string]uint64, len(spaces))
	for some := range slices.Chunk(spaces, spacesAsked) {
		args := []any{stage}
		for i := range spacesAsked {
			args = append(args, some[min(i, len(some)-1)])
		}
		rows, err := selectAll[Cursor](ctx, s, query, args...)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			cursors[row.Space] = row.Seq
		}
	}
	return cursors, nil
}

// Spaces returns a page of the spaces that resolve has folded, in the order of their names.
func (s *Store) Spaces(ctx context.Context, after string, limit int) ([]string, error) {
	return selectAll[string](ctx, s, `SELECT space FROM cursors WHERE stage = $1 AND space > $2 ORDER BY space LIMIT $3`, Resolve, after, limit)
}

// sweptBy names the cursor that holds a stage's mark. It is of no space.
func sweptBy(stage string) string { return "swept by " + stage }

// Swept returns a position of LOG up to which a stage has folded every entry.
// It is kept with the rows, so a database that is lost or restored takes it along.
func (s *Store) Swept(ctx context.Context, stage string) (uint64, error) {
	mark, err := s.Cursor(ctx, sweptBy(stage), "")
	return mark.Position, err
}

// MarkSwept raises that position.
func (s *Store) MarkSwept(ctx context.Context, stage string, position uint64) error {
	b := &Batch{}
	b.add(`INSERT INTO cursors (stage, space, seq, position, live) VALUES ($1, '', 0, $2, 0)
		ON CONFLICT (stage, space) DO UPDATE SET position = $2 WHERE cursors.position < $2`, sweptBy(stage), position)
	return s.run(ctx, b)
}
