package store

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// SpacesWithDueRepairs returns the spaces in which Heed has a repair to make.
func (s *Store) SpacesWithDueRepairs(ctx context.Context) ([]string, error) {
	// Within someone's words the quotation marks would be escaped, so only the field itself matches.
	const due = `%"repair":{"status":"` + string(contracts.RepairDue) + `"%`
	return selectAll[string](ctx, s, `SELECT space FROM cursors WHERE stage = $1 AND EXISTS (
		SELECT 1 FROM records WHERE records.space = cursors.space AND kind = $2 AND to_rev IS NULL AND body LIKE $3)`, Learn, Signals.name, due)
}
