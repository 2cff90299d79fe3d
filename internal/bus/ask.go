package bus

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/micro"
)

var errSilent = errors.New("the service has gone silent")

// inbox takes the answers to all of a connection's requests, since a subscription for each costs more than most requests do.
type inbox struct {
	prefix  string
	mu      sync.Mutex
	last    uint64
	waiting map[string]*awaited // by subject
}

type awaited struct {
	answer []byte
	failed bool
	err    error
	// alive is signalled by each part, and closed by the last.
	alive chan struct{}
}

func openInbox(conn *nats.Conn) (*inbox, error) {
	in := &inbox{prefix: conn.NewInbox() + ".", waiting: map[string]*awaited{}}
	subscription, err := conn.Subscribe(in.prefix+"*", in.receive)
	if err != nil {
		return nil, err
	}
	return in, subscription.SetPendingLimits(-1, -1)
}

func (in *inbox) expect() (subject string, a *awaited) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.last++
	subject, a = in.prefix+strconv.FormatUint(in.last, 36), &awaited{alive: make(chan struct{}, 1)}
	in.waiting[subject] = a
	return subject, a
}

func (in *inbox) giveUp(subject string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	delete(in.waiting, subject)
}

func (in *inbox) receive(part *nats.Msg) {
	in.mu.Lock()
	defer in.mu.Unlock()
	a := in.waiting[part.Subject]
	if a == nil {
		return
	}
	if a.answer == nil {
		a.answer = part.Data
	} else {
		a.answer = append(a.answer, part.Data...)
	}
	if part.Header.Get(moreHeader) != "" {
		select {
		case a.alive <- struct{}{}:
		default:
		}
		return
	}
	if a.failed = part.Header.Get(micro.ErrorCodeHeader) != ""; part.Header.Get("Status") == "503" {
		a.err = nats.ErrNoResponders
	}
	delete(in.waiting, part.Subject)
	close(a.alive)
}

// Request asks whichever service answers a subject. It waits as long as the handler works, but not for one that has died.
func (b *Bus) Request(ctx context.Context, subject string, request []byte) (answer []byte, failed bool, err error) {
	msg := b.pack(ctx, subject, request, nats.Header{beatHeader: {"true"}})
	var a *awaited
	msg.Reply, a = b.inbox.expect()
	defer b.inbox.giveUp(msg.Reply)
	if err := b.Conn.PublishMsg(msg); err != nil {
		return nil, false, err
	}
	silence := time.NewTimer(silenceLimit)
	defer silence.Stop()
	for {
		select {
		case _, more := <-a.alive:
			if !more {
				return a.answer, a.failed, a.err
			}
		case <-silence.C:
			// A handler in this very process cannot die alone.
			if !b.Private() || b.Conn.IsClosed() {
				return nil, false, errSilent
			}
		case <-ctx.Done():
			return nil, false, ctx.Err()
		}
		silence.Reset(silenceLimit)
	}
}
