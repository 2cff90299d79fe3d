package keys

import (
	"context"
	"crypto/subtle"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
)

const (
	subjectRevoked = "heed.keys.revoked"
	// trustFor bounds the harm if the notice of a revocation is lost, as when its sender dies.
	trustFor = 30 * time.Second
)

// Ring knows the keys. It answers from memory, and hears of a revocation on the bus.
type Ring struct {
	conn    *nats.Conn
	bucket  bucket
	notices *nats.Subscription

	mu          sync.Mutex
	held        map[string]*Held
	revocations uint64
}

// Held is a key that is in use at this process.
type Held struct {
	contracts.Key
	hash    string
	limiter *rate.Limiter
	valid   context.Context
	end     context.CancelFunc
	// When the bucket last vouched for it, and how often the connection had broken by then.
	readAt     time.Time
	reconnects uint64
}

// Open returns a ring, which must be closed.
func Open(b *bus.Bus) (ring *Ring, err error) {
	ring = &Ring{conn: b.Conn, bucket: bucket{js: b.JetStream, name: BucketKeys}, held: map[string]*Held{}}
	ring.notices, err = b.Conn.Subscribe(subjectRevoked, func(notice *nats.Msg) { ring.forget(string(notice.Data)) })
	return ring, err
}

// Close stops listening for revocations.
func (r *Ring) Close() { _ = r.notices.Unsubscribe() }

// Find returns the key that a token stands for, or [ErrUnknown].
func (r *Ring) Find(ctx context.Context, token string) (*Held, error) {
	id, ok := IDOf(token)
	if !ok {
		return nil, ErrUnknown
	}
	held, err := r.ByID(ctx, id)
	if err == nil && subtle.ConstantTimeCompare([]byte(held.hash), []byte(hash(token))) == 0 {
		return nil, ErrUnknown
	}
	return held, err
}

// ByID returns a key that has not been revoked, or [ErrUnknown].
func (r *Ring) ByID(ctx context.Context, id string) (*Held, error) {
	for {
		if !r.conn.IsConnected() {
			return nil, errors.New("not connected to NATS, so a key cannot be checked")
		}
		reconnects := r.conn.Stats().Reconnects
		held, revocations := r.trusted(id, reconnects)
		if held != nil {
			return held, nil
		}
		stored, err := r.load(ctx, id)
		if err != nil {
			return nil, err
		}
		if !stored.RevokedAt.IsZero() {
			r.drop(id)
			return nil, ErrUnknown
		}
		if held := r.hold(stored, reconnects, revocations); held != nil {
			return held, nil
		}
	}
}

// trusted returns a key that no notice can have been missed for, if there is one.
func (r *Ring) trusted(id string, reconnects uint64) (held *Held, revocations uint64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if held := r.held[id]; held != nil && held.reconnects == reconnects && time.Since(held.readAt) < trustFor {
		return held, r.revocations
	}
	return nil, r.revocations
}

// hold keeps a key in memory, unless a revocation came while it was being read.
func (r *Ring) hold(stored record, reconnects, revocations uint64) *Held {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.revocations != revocations {
		return nil
	}
	held := r.held[stored.ID]
	if held == nil {
		held = &Held{Key: stored.Key, hash: stored.Hash}
		held.valid, held.end = context.WithCancel(context.Background())
		if limit := stored.RatePerMinute; limit > 0 {
			held.limiter = rate.NewLimiter(rate.Limit(limit)/60, limit)
		}
		r.held[stored.ID] = held
	}
	held.readAt, held.reconnects = time.Now(), reconnects
	return held
}

// forget acts on a revocation, also for a read of the key that is under way.
func (r *Ring) forget(id string) {
	r.mu.Lock()
	r.revocations++
	r.mu.Unlock()
	r.drop(id)
}

func (r *Ring) drop(id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if held := r.held[id]; held != nil {
		held.end()
		delete(r.held, id)
	}
}

// Spend counts a request against the key's rate. It returns 0, or else the seconds until there is room for one.
func (h *Held) Spend(now time.Time) (retryAfter int) {
	if h.limiter == nil || h.limiter.AllowN(now, 1) {
		return 0
	}
	seconds := (1 - h.limiter.TokensAt(now)) / float64(h.limiter.Limit())
	return max(int(math.Ceil(seconds)), 1)
}

// OnRevoke calls a function when the key is revoked, unless stop is called first.
func (h *Held) OnRevoke(call func()) (stop func() bool) { return context.AfterFunc(h.valid, call) }
