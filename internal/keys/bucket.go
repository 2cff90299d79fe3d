// Package keys keeps API keys and one-time tokens, hashed, in JetStream key-value buckets.
// They are no projection of the log, so they must outlive a lost SQL database.
package keys

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/internal/journal"
)

// The buckets. A bucket's stream has KV_ before its name.
const (
	BucketKeys    = "KEYS"
	BucketTickets = "TICKETS"
)

// bucket is opened on first use, so a server that has no keys starts no slower.
type bucket struct {
	js     jetstream.JetStream
	name   string
	maxAge time.Duration

	mu sync.Mutex
	kv jetstream.KeyValue
}

func (b *bucket) open(ctx context.Context) (jetstream.KeyValue, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.kv != nil {
		return b.kv, nil
	}
	err := b.prepare(ctx)
	if err == nil {
		b.kv, err = b.js.KeyValue(ctx, b.name)
	}
	if err != nil {
		return nil, fmt.Errorf("open bucket %s: %w", b.name, err)
	}
	return b.kv, nil
}

// prepare gives the bucket's stream as many replicas as the log has. It does not use CreateKeyValue,
// whose direct gets let a follower answer with a key that has since been revoked.
func (b *bucket) prepare(ctx context.Context) error {
	log, err := b.js.Stream(ctx, journal.StreamLog)
	if err != nil {
		return err
	}
	replicas := log.CachedInfo().Config.Replicas
	stream, err := b.js.Stream(ctx, "KV_"+b.name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = b.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: "KV_" + b.name, Subjects: []string{"$KV." + b.name + ".>"}, Storage: jetstream.FileStorage, Replicas: replicas,
			MaxMsgsPerSubject: 1, MaxAge: b.maxAge, Discard: jetstream.DiscardNew, AllowRollup: true, DenyDelete: true,
		})
	}
	if err != nil {
		return err
	}
	if config := stream.CachedInfo().Config; config.Replicas != replicas {
		config.Replicas = replicas
		_, err = b.js.UpdateStream(ctx, config)
	}
	return err
}

// hash needs no salt and no stretching, since a token has 130 random bits.
func hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// read decodes what is stored under a name, and returns its revision.
func (b *bucket) read(ctx context.Context, name string, value any) (revision uint64, err error) {
	kv, err := b.open(ctx)
	if err != nil {
		return 0, err
	}
	entry, err := kv.Get(ctx, name)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return 0, ErrUnknown
	}
	if err != nil {
		return 0, err
	}
	return entry.Revision(), json.Unmarshal(entry.Value(), value)
}
