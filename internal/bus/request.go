package bus

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/micro"
)

const (
	// moreHeader marks a part of an answer that is not its last. An empty part only says that the handler is alive.
	moreHeader = "Heed-More"
	// beatHeader asks for those empty parts, which a plain NATS client would take for the answer.
	beatHeader = "Heed-Beat"

	beatEvery    = 2 * time.Second
	silenceLimit = 10 * time.Second
	answerGrace  = 5 * time.Second
)

// Handler answers a request. A failed answer is an error's body.
type Handler func(ctx context.Context, subject string, request []byte) (answer []byte, failed bool)

// Serve answers requests on some subjects, each in its own goroutine. Services of one name share them.
// Stop gives the requests in hand a few seconds, and then cancels them.
func (b *Bus) Serve(name string, handlers map[string]Handler) (stop func(), err error) {
	service, err := micro.AddService(b.Conn, micro.Config{Name: name, Version: "1.0.0", QueueGroup: name})
	if err != nil {
		return nil, fmt.Errorf("start service %s: %w", name, err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var answering sync.RWMutex
	stop = func() {
		defer cancel()
		_ = service.Stop()
		b.awaitDeliveries()
		defer time.AfterFunc(answerGrace, cancel).Stop()
		answering.Lock() // waits for the answers under way, and admits no more
	}
	for subject, handle := range handlers {
		job := Job{Name: name, Call: lastToken(subject)}
		endpoint := micro.HandlerFunc(func(request micro.Request) {
			if !answering.TryRLock() {
				return
			}
			go func() {
				defer answering.RUnlock()
				answer, failed := b.answer(ctx, job, request, handle)
				b.reply(request.Reply(), answer, failed)
			}()
		})
		if err := service.AddEndpoint(name, endpoint, micro.WithEndpointSubject(subject)); err != nil {
			stop()
			return nil, fmt.Errorf("serve %s: %w", subject, err)
		}
	}
	return stop, b.Conn.Flush()
}

// awaitDeliveries returns once the requests that the server had already sent here have reached their handlers.
func (b *Bus) awaitDeliveries() {
	delivered := make(chan struct{})
	if !b.Conn.IsConnected() || b.Conn.FlushTimeout(time.Second) != nil || b.Conn.Barrier(func() { close(delivered) }) != nil {
		return
	}
	select {
	case <-delivered:
	case <-time.After(time.Second):
	}
}

func (b *Bus) answer(ctx context.Context, job Job, request micro.Request, handle Handler) (answer []byte, failed bool) {
	header := nats.Header(request.Headers())
	ctx, end := b.begin(ctx, job, header)
	if header.Get(beatHeader) != "" {
		defer b.beat(request.Reply())()
	}
	defer func() {
		if fault := recover(); fault != nil {
			failed = true
			b.log.Error("request handler panicked", "service", job.Name, "call", job.Call, "error", panicked(fault))
		}
		// A refusal that has a body is the handler's to judge.
		end(failed && answer == nil)
	}()
	data, err := Unpack(header, request.Data())
	if err != nil {
		return nil, true
	}
	return handle(ctx, request.Subject(), data)
}

// panicked leaves out the panic's value, which could hold what the message did.
func panicked(fault any) error { return fmt.Errorf("panic with a %T:\n%s", fault, debug.Stack()) }

func (b *Bus) beat(inbox string) (stop func()) {
	over := make(chan struct{})
	first := time.AfterFunc(beatEvery, func() {
		for {
			_ = b.Conn.PublishMsg(&nats.Msg{Subject: inbox, Header: nats.Header{moreHeader: {"true"}}})
			select {
			case <-over:
				return
			case <-time.After(beatEvery):
			}
		}
	})
	return func() { first.Stop(); close(over) }
}

func (b *Bus) reply(inbox string, answer []byte, failed bool) {
	for more := true; more; {
		part := nats.NewMsg(inbox)
		size := min(len(answer), b.room())
		part.Data, answer = answer[:size], answer[size:]
		if more = len(answer) > 0; more {
			part.Header.Set(moreHeader, "true")
		}
		if failed {
			part.Header.Set(micro.ErrorCodeHeader, "500")
			part.Header.Set(micro.ErrorHeader, "failed")
		}
		_ = b.Conn.PublishMsg(part) // the caller meets silence
	}
}
