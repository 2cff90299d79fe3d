// Package embedding remembers the encoder's vectors, so that a text is encoded once.
package embedding

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"log/slog"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

const remembered = 16_384

// Shelf keeps vectors across restarts, by a digest of the model and the text.
type Shelf interface {
	Vector(ctx context.Context, digest string) ([]byte, error)
	PutVectors(ctx context.Context, space string, byDigest map[string][]byte) error
}

// Cache is safe for concurrent use.
type Cache struct {
	model  string
	encode func(texts []string) [][]float32
	shelf  Shelf
	log    *slog.Logger
	recent *lru.Cache[string, entry]
}

type entry struct {
	vector  []float32
	shelved bool
}

// New wraps an encoder. The shelf may be nil.
func New(model string, encode func(texts []string) [][]float32, shelf Shelf, log *slog.Logger) *Cache {
	recent, _ := lru.New[string, entry](remembered) // fails only on a size below 1
	return &Cache{model: model, encode: encode, shelf: shelf, log: log, recent: recent}
}

// Embed returns a vector for each text, and writes nothing down: it serves tasks and drafts too.
func (c *Cache) Embed(texts []string) [][]float32 { return c.embed(texts, "") }

type spaceKey struct{}

// ForSpace returns a context that tells Keep whose words it is given.
func ForSpace(ctx context.Context, space string) context.Context {
	return context.WithValue(ctx, spaceKey{}, space)
}

// Keep is Embed for the words of items. Their vectors go on the shelf, to be erased with the context's space.
func (c *Cache) Keep(ctx context.Context, texts []string) [][]float32 {
	space, _ := ctx.Value(spaceKey{}).(string)
	return c.embed(texts, space)
}

// Forget empties the memory.
func (c *Cache) Forget() { c.recent.Purge() }

func (c *Cache) embed(texts []string, space string) [][]float32 {
	keep := space != "" && c.shelf != nil
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	digests, entries := make([]string, len(texts)), make([]entry, len(texts))
	var missing []string
	for i, text := range texts {
		sum := sha256.Sum256([]byte(c.model + "\x00" + text))
		digests[i] = hex.EncodeToString(sum[:16])
		if entries[i] = c.find(ctx, digests[i]); entries[i].vector == nil {
			missing = append(missing, text)
		}
	}
	slices.Sort(missing)
	missing = slices.Compact(missing)
	var fresh [][]float32
	if len(missing) > 0 {
		fresh = c.encode(missing)
	}
	vectors, unshelved := make([][]float32, len(texts)), map[string][]byte{}
	for i, e := range entries {
		if at, found := slices.BinarySearch(missing, texts[i]); found {
			e.vector = fresh[at]
		}
		if vectors[i] = e.vector; e.vector == nil {
			continue
		}
		if keep && !e.shelved {
			unshelved[digests[i]], _ = binary.Append(nil, binary.LittleEndian, e.vector)
			e.shelved = true
		}
		c.recent.Add(digests[i], e)
	}
	if len(unshelved) > 0 {
		if err := c.shelf.PutVectors(ctx, space, unshelved); err != nil {
			c.log.Warn("vectors were not stored, and will be computed again after a restart", "error", err)
		}
	}
	return vectors
}

// find returns an entry with no vector where neither memory nor the shelf has one.
func (c *Cache) find(ctx context.Context, digest string) entry {
	if e, ok := c.recent.Get(digest); ok || c.shelf == nil {
		return e
	}
	data, err := c.shelf.Vector(ctx, digest)
	if err != nil || len(data) == 0 {
		return entry{}
	}
	vector := make([]float32, len(data)/4)
	_, _ = binary.Decode(data, binary.LittleEndian, vector) // the sizes match
	return entry{vector, true}
}
