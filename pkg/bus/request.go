package bus

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/micro"
)

// moreHeader marks a part of an answer that is too long for one message.
const moreHeader = "Heed-More"

// Handler answers a request. A failed answer is an error's body.
type Handler func(ctx context.Context, subject string, request []byte) (answer []byte, failed bool)

// Serve answers requests on some subjects, each in its own goroutine. Services of one name share them.
func (b *Bus) Serve(name string, handlers map[string]Handler) (stop func(), err error) {
	service, err := micro.AddService(b.Conn, micro.Config{Name: name, Version: "1.0.0", QueueGroup: name})
	if err != nil {
		return nil, fmt.Errorf("start service %s: %w", name, err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var answering sync.RWMutex
	stop = func() {
		_ = service.Stop()
		cancel()
		answering.Lock() // waits for the answers under way, and admits no more
	}
	for subject, handle := range handlers {
		endpoint := micro.HandlerFunc(func(request micro.Request) {
			if !answering.TryRLock() {
				return
			}
			go func() {
				defer answering.RUnlock()
				b.answer(ctx, request, handle)
			}()
		})
		if err := service.AddEndpoint(name, endpoint, micro.WithEndpointSubject(subject)); err != nil {
			stop()
			return nil, fmt.Errorf("serve %s: %w", subject, err)
		}
	}
	return stop, b.Conn.Flush()
}

func (b *Bus) answer(ctx context.Context, request micro.Request, handle Handler) {
	var answer []byte
	failed := true
	defer func() {
		if fault := recover(); fault != nil {
			b.log.Error("request handler panicked", "subject", request.Subject(), "panic", fault, "stack", string(debug.Stack()))
		}
		for more := true; more; {
			part := nats.NewMsg(request.Reply())
			size := min(len(answer), b.room())
			part.Data, answer = answer[:size], answer[size:]
			if more = len(answer) > 0; more {
				part.Header.Set(moreHeader, "true")
			}
			if failed {
				part.Header.Set(micro.ErrorCodeHeader, "500")
				part.Header.Set(micro.ErrorHeader, "failed")
			}
			_ = b.Conn.PublishMsg(part) // the caller times out
		}
	}()
	if data, err := Unpack(nats.Header(request.Headers()), request.Data()); err == nil {
		answer, failed = handle(ctx, request.Subject(), data)
	}
}

// Request asks whichever service answers a subject.
func (b *Bus) Request(ctx context.Context, subject string, request []byte) (answer []byte, failed bool, err error) {
	msg := b.pack(subject, request, nil)
	msg.Reply = b.Conn.NewInbox()
	parts, err := b.Conn.SubscribeSync(msg.Reply)
	if err != nil {
		return nil, false, err
	}
	defer func() { _ = parts.Unsubscribe() }()
	if err := parts.SetPendingLimits(-1, -1); err != nil {
		return nil, false, err
	}
	if err := b.Conn.PublishMsg(msg); err != nil {
		return nil, false, err
	}
	for {
		part, err := parts.NextMsgWithContext(ctx)
		if err != nil {
			return nil, false, err
		}
		if answer == nil {
			answer = part.Data
		} else {
			answer = append(answer, part.Data...)
		}
		if part.Header.Get(moreHeader) == "" {
			return answer, part.Header.Get(micro.ErrorCodeHeader) != "", nil
		}
	}
}
