package keys

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/internal/bus"
)

// MaxTicketLife is when the bucket drops a ticket, whatever its own expiry.
const MaxTicketLife = 7 * 24 * time.Hour

// Tickets issues one-time tokens for one purpose, each of which stands for a T. A T must hold none of a person's words.
type Tickets[T any] struct {
	bucket  bucket
	purpose string
}

type ticket[T any] struct {
	Value     T         `json:"value"`
	ExpiresAt time.Time `json:"expires_at"`
}

// NewTickets returns the tickets of a purpose, which is a plain word. A token is of no use for any other.
func NewTickets[T any](b *bus.Bus, purpose string) *Tickets[T] {
	return &Tickets[T]{bucket: bucket{js: b.JetStream, name: BucketTickets, maxAge: MaxTicketLife}, purpose: purpose}
}

func (t *Tickets[T]) name(token string) string { return t.purpose + "." + hash(token) }

// Issue returns a token that can stand in a URL.
func (t *Tickets[T]) Issue(ctx context.Context, value T, expiresAt time.Time) (token string, err error) {
	if time.Until(expiresAt) > MaxTicketLife {
		return "", fmt.Errorf("a one-time token lives for at most %s", MaxTicketLife)
	}
	kv, err := t.bucket.open(ctx)
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(ticket[T]{value, expiresAt})
	if err != nil {
		return "", err
	}
	token = randomText()
	_, err = kv.Put(ctx, t.name(token), data)
	return token, err
}

// Peek returns what a token stands for, or [ErrUnknown], and does not use it up.
func (t *Tickets[T]) Peek(ctx context.Context, token string) (T, error) {
	value, _, err := t.find(ctx, token)
	return value, err
}

// Redeem uses a token up. Of any number of callers, in any processes, all but one get [ErrUnknown].
func (t *Tickets[T]) Redeem(ctx context.Context, token string) (none T, err error) {
	value, revision, err := t.find(ctx, token)
	if err != nil {
		return none, err
	}
	kv, err := t.bucket.open(ctx)
	if err == nil {
		err = kv.Delete(ctx, t.name(token), jetstream.LastRevision(revision))
	}
	if lostRace(err) {
		return none, ErrUnknown
	}
	if err != nil {
		return none, err
	}
	return value, nil
}

func lostRace(err error) bool {
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	if !ok {
		return false
	}
	// A cluster gives the second code while the winner's write is still being replicated.
	return refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence || refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequenceConstant
}

func (t *Tickets[T]) find(ctx context.Context, token string) (none T, revision uint64, err error) {
	var stored ticket[T]
	if revision, err = t.bucket.read(ctx, t.name(token), &stored); err != nil {
		return none, 0, err
	}
	if !time.Now().Before(stored.ExpiresAt) {
		return none, 0, ErrUnknown
	}
	return stored.Value, revision, nil
}
