package store

import (
	"context"
	"encoding/base64"
	"maps"
	"slices"
)

// Vector returns a stored vector, or nothing.
func (s *Store) Vector(ctx context.Context, digest string) ([]byte, error) {
	text, err := selectOne[string](ctx, s, `SELECT vector FROM vectors WHERE digest = $1`, digest)
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(text)
}

// PutVectors stores the vectors that are not stored yet.
func (s *Store) PutVectors(ctx context.Context, space string, byDigest map[string][]byte) error {
	b := &Batch{}
	// In order, so that two writers cannot wait on each other.
	for _, digest := range slices.Sorted(maps.Keys(byDigest)) {
		b.add(`INSERT INTO vectors (digest, space, vector) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, digest, space, base64.StdEncoding.EncodeToString(byDigest[digest]))
	}
	return s.run(ctx, b)
}
