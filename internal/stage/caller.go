package stage

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// Caller is who a request is from. It travels with every call from one service to another.
type Caller struct {
	contracts.Author
	// Speaker is the only name that the caller's key may speak under, if it is limited to one.
	Speaker string `json:"speaker,omitempty"`
	// Retry becomes the key of the entry that the request makes, so that a retry makes no second one.
	Retry string `json:"retry,omitempty"`
}

type callerKey struct{}

// WithCaller returns a context that names the caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// AsHeed returns a context for an entry that Heed makes itself, in the course of someone's request.
func AsHeed(ctx context.Context) context.Context { return context.WithValue(ctx, callerKey{}, nil) }

// CallerOf returns the caller, which is Heed itself outside a request.
func CallerOf(ctx context.Context) Caller {
	if caller, ok := ctx.Value(callerKey{}).(Caller); ok {
		return caller
	}
	return Caller{Author: contracts.Author{Key: "heed", Role: contracts.AccessHeed}}
}
