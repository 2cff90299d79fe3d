package store

import (
	"context"
	"strings"
)

// DrawingOn returns the spaces that name a layer.
func (s *Store) DrawingOn(ctx context.Context, layer string, most int) ([]string, error) {
	// A space's name needs no escape in JSON, and no other can hold it between quotes.
	return selectAll[string](ctx, s, `SELECT space FROM records
		WHERE kind = 'layers' AND to_rev IS NULL AND body LIKE $1 ESCAPE '\' ORDER BY space LIMIT $2`,
		`%[%"`+strings.ReplaceAll(layer, "_", `\_`)+`"%`, most)
}
