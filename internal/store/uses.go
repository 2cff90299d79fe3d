package store

import (
	"context"
	"maps"
	"slices"

	"github.com/heed-project/heed/internal/ledger"
)

// keptUses is how many uses a space keeps, so that reading does not fill the disk.
const keptUses = 200

// PutUses records uses by space, each once however often it is delivered, and drops the oldest.
func (s *Store) PutUses(ctx context.Context, uses map[string][]ledger.Use) error {
	b := &Batch{}
	// In order, so that two writers cannot wait on each other.
	for _, space := range slices.Sorted(maps.Keys(uses)) {
		for _, use := range uses[space] {
			b.add(`INSERT INTO uses (space, id, used_at, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, space, use.ID, use.At.UnixMicro(), b.encode(use))
		}
		b.add(`DELETE FROM uses WHERE space = $1 AND used_at <= (SELECT used_at FROM uses WHERE space = $1 ORDER BY used_at DESC LIMIT 1 OFFSET $2)`, space, keptUses)
	}
	return s.run(ctx, b)
}

// Uses returns a space's uses, newest first.
func (s *Store) Uses(ctx context.Context, space string) ([]ledger.Use, error) {
	return selectJSON[ledger.Use](ctx, s, `SELECT body FROM uses WHERE space = $1 ORDER BY used_at DESC, id`, space)
}
