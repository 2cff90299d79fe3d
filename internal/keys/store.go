package keys

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
)

// ErrUnknown is a key or a token that does not exist, or no longer works.
var ErrUnknown = errors.New("unknown, used up or revoked")

type record struct {
	contracts.Key
	Hash string `json:"hash"`
}

// Create stores a key, and returns it with its id and its token.
func (r *Ring) Create(ctx context.Context, key contracts.Key) (contracts.IssuedKey, error) {
	issued := contracts.IssuedKey{Key: key}
	issued.ID, issued.Token = newToken()
	issued.CreatedAt = time.Now().UTC()
	return issued, r.save(ctx, record{issued.Key, hash(issued.Token)})
}

// Get returns a key as it is stored now, revoked or not.
func (r *Ring) Get(ctx context.Context, id string) (contracts.Key, error) {
	stored, err := r.load(ctx, id)
	return stored.Key, err
}

// Revoke ends a key, and tells every ring. The key stays on record, since entries name it.
func (r *Ring) Revoke(ctx context.Context, id string) (contracts.Key, error) {
	// Once begun it must finish, also for a key that revokes itself.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	stored, err := r.load(ctx, id)
	if err == nil && stored.RevokedAt.IsZero() {
		stored.RevokedAt = time.Now().UTC()
		err = r.save(ctx, stored)
	}
	if err != nil {
		return contracts.Key{}, err
	}
	r.forget(id)
	if err := r.conn.Publish(subjectRevoked, []byte(id)); err != nil {
		return contracts.Key{}, err
	}
	return stored.Key, r.conn.FlushWithContext(ctx)
}

// List returns every key, the oldest first.
func (r *Ring) List(ctx context.Context) ([]contracts.Key, error) {
	kv, err := r.bucket.open(ctx)
	if err != nil {
		return nil, err
	}
	watcher, err := kv.WatchAll(ctx, jetstream.IgnoreDeletes())
	if err != nil {
		return nil, err
	}
	defer func() { _ = watcher.Stop() }()
	var all []contracts.Key
	for entry := range watcher.Updates() {
		if entry == nil {
			slices.SortStableFunc(all, func(a, b contracts.Key) int { return a.CreatedAt.Compare(b.CreatedAt) })
			return all, nil
		}
		var key contracts.Key
		if err := json.Unmarshal(entry.Value(), &key); err != nil {
			return nil, err
		}
		all = append(all, key)
	}
	return nil, cmp.Or(ctx.Err(), errors.New("the list of keys was cut short"))
}

func (r *Ring) save(ctx context.Context, stored record) error {
	kv, err := r.bucket.open(ctx)
	if err != nil {
		return err
	}
	data, err := json.Marshal(stored)
	if err == nil {
		_, err = kv.Put(ctx, stored.ID, data)
	}
	return err
}

func (r *Ring) load(ctx context.Context, id string) (stored record, err error) {
	if !validID(id) {
		return stored, ErrUnknown
	}
	_, err = r.bucket.read(ctx, id, &stored)
	return stored, err
}
