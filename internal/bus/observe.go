package bus

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// traceHeader is all of a trace that travels. Its state and baggage are the caller's text, and stay behind.
const traceHeader = "traceparent"

// Job is one message or request in hand.
type Job struct {
	// Name is the worker's or the service's.
	Name string
	// Call is the last token of the subject that a request's handler serves. A worker's job has none.
	Call string
}

// Observer is told when a job begins, in the trace of whoever sent it. Its end is called when the job is over.
type Observer func(ctx context.Context, job Job) (within context.Context, end func(failed bool))

// Observe sets the observer. Call it before any worker or service starts.
func (b *Bus) Observe(observer Observer) { b.observer = observer }

func (b *Bus) begin(ctx context.Context, job Job, header nats.Header) (context.Context, func(failed bool)) {
	if parent := header.Get(traceHeader); parent != "" {
		ctx = propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{traceHeader: parent})
	}
	if b.observer == nil {
		return ctx, func(bool) {}
	}
	return b.observer(ctx, job)
}

func passTrace(ctx context.Context, header nats.Header) {
	if trace.SpanContextFromContext(ctx).IsValid() {
		carrier := propagation.MapCarrier{}
		propagation.TraceContext{}.Inject(ctx, carrier)
		header.Set(traceHeader, carrier[traceHeader])
	}
}

func lastToken(subject string) string { return subject[strings.LastIndex(subject, ".")+1:] }

// Gather asks everyone who listens on a subject, and returns the answers that come within a time.
func (b *Bus) Gather(ctx context.Context, subject string, within time.Duration) (answers [][]byte, err error) {
	inbox, err := b.Conn.SubscribeSync(b.Conn.NewInbox())
	if err != nil {
		return nil, err
	}
	defer func() { _ = inbox.Unsubscribe() }()
	if err := b.Conn.PublishRequest(subject, inbox.Subject, nil); err != nil {
		return nil, err
	}
	window, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	for {
		answer, err := inbox.NextMsgWithContext(window)
		if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, nats.ErrNoResponders) {
			return answers, ctx.Err()
		} else if err != nil {
			return nil, err
		}
		answers = append(answers, answer.Data)
	}
}

// Private reports whether no other process can reach the bus.
func (b *Bus) Private() bool { return b.server != nil && b.server.Addr() == nil }
