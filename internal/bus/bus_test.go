package bus_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/internal/bus"
)

var quiet = slog.New(slog.DiscardHandler)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func embed(t *testing.T, config bus.Embedded) *bus.Bus {
	b := must(bus.Embed(config, quiet))
	t.Cleanup(b.Close)
	must(b.JetStream.CreateOrUpdateStream(t.Context(), jetstream.StreamConfig{Name: "JOBS", Subjects: []string{"jobs"}}))
	return b
}

func withJobs(t *testing.T, count int) *bus.Bus {
	t.Parallel()
	b := embed(t, bus.Embedded{Dir: t.TempDir()})
	for i := range count {
		must(b.Publish(t.Context(), "jobs", fmt.Append(nil, i), nil))
	}
	return b
}

func work(t *testing.T, b *bus.Bus, slots int, handle func(context.Context, bus.Message) error) (stop func()) {
	stop = sync.OnceFunc(must(b.Work(t.Context(), bus.Worker{Name: "worker", Stream: "JOBS", Slots: slots, Handle: handle})))
	t.Cleanup(stop)
	return stop
}

func consumer(t *testing.T, b *bus.Bus) *jetstream.ConsumerInfo {
	return must(b.JetStream.Consumer(t.Context(), "JOBS", "worker")).CachedInfo()
}

func TestAWorkerTakesNoMoreThanItsSlots(t *testing.T) {
	b := withJobs(t, 10)
	began, release := make(chan uint64, 10), make(chan struct{})
	work(t, b, 3, func(_ context.Context, m bus.Message) error {
		began <- m.Position
		<-release
		return nil
	})
	defer close(release)
	seen := map[uint64]bool{<-began: true, <-began: true, <-began: true}
	if info := consumer(t, b); info.NumAckPending != 3 || info.NumPending != 7 {
		t.Errorf("it holds %d messages, and leaves %d", info.NumAckPending, info.NumPending)
	}
	// So a second worker gets all the rest, while the first is stuck.
	work(t, b, 1, func(_ context.Context, m bus.Message) error {
		began <- m.Position
		return nil
	})
	for range 7 {
		seen[<-began] = true
	}
	if len(seen) != 10 {
		t.Errorf("the positions handled are %v", seen)
	}
}

func TestAMessageComesAgainAfterAnErrorOrAPanic(t *testing.T) {
	b := withJobs(t, 1)
	done := make(chan bus.Message, 1)
	work(t, b, 1, func(_ context.Context, m bus.Message) error {
		switch m.Deliveries {
		case 1:
			return errors.New("not yet")
		case 2:
			panic("still not")
		}
		done <- m
		return nil
	})
	if m := <-done; m.Deliveries != 3 || m.Position != 1 || m.Subject != "jobs" || string(m.Data) != "0" {
		t.Errorf("the message is %+v", m)
	}
}

func TestStopLetsTheMessageInHandFinish(t *testing.T) {
	b := withJobs(t, 0)
	began, release, stopped := make(chan struct{}), make(chan struct{}), make(chan struct{})
	finished := false
	stop := work(t, b, 2, func(ctx context.Context, _ bus.Message) error {
		close(began)
		<-release
		finished = ctx.Err() == nil
		return nil
	})
	must(b.Publish(t.Context(), "jobs", nil, nil))
	<-began
	go func() { stop(); close(stopped) }()
	// The request for the free slot is withdrawn once the stop is under way.
	for tick := time.Tick(time.Millisecond); consumer(t, b).NumWaiting > 0; {
		<-tick
	}
	close(release)
	if <-stopped; !finished {
		t.Error("the handler was cut short")
	}
	for tick := time.Tick(time.Millisecond); consumer(t, b).NumAckPending > 0; {
		<-tick
	}
}

func TestMessagesOutliveTheServer(t *testing.T) {
	t.Parallel()
	config := bus.Embedded{Dir: t.TempDir()}
	first := embed(t, config)
	long := bytes.Repeat([]byte("more than a message holds "), 400_000)
	must(first.Publish(t.Context(), "jobs", long, nats.Header{"Colour": {"red"}}))
	first.Close()

	done := make(chan bus.Message, 1)
	work(t, embed(t, config), 1, func(_ context.Context, m bus.Message) error {
		done <- m
		return nil
	})
	if m := <-done; !bytes.Equal(m.Data, long) || m.Header.Get("Colour") != "red" {
		t.Errorf("%d of %d bytes came, with the header %v", len(m.Data), len(long), m.Header)
	}
}

func TestRequests(t *testing.T) {
	b := withJobs(t, 0)
	long := make([]byte, 2*b.Conn.MaxPayload()+1)
	must(rand.NewChaCha8([32]byte{}).Read(long))
	stop := must(b.Serve("service", map[string]bus.Handler{
		"size.*": func(_ context.Context, subject string, request []byte) ([]byte, bool) {
			return fmt.Append(nil, subject, " ", len(request)), false
		},
		"long":   func(context.Context, string, []byte) ([]byte, bool) { return long, false },
		"refuse": func(context.Context, string, []byte) ([]byte, bool) { return []byte("no"), true },
		"panic":  func(context.Context, string, []byte) ([]byte, bool) { panic("broken") },
	}))
	for _, c := range []struct {
		subject         string
		request, answer []byte
		failed          bool
	}{
		{"size.a", nil, []byte("size.a 0"), false},
		{"size.b", make([]byte, 9_000_000), []byte("size.b 9000000"), false},
		{"long", nil, long, false},
		{"panic", nil, nil, true},
		{"refuse", nil, []byte("no"), true},
	} {
		answer, failed, err := b.Request(t.Context(), c.subject, c.request)
		if err != nil || failed != c.failed || !bytes.Equal(answer, c.answer) {
			t.Errorf("%s gave %d bytes %.20q, %v, %v", c.subject, len(answer), answer, failed, err)
		}
	}
	stop()
	if _, _, err := b.Request(t.Context(), "nobody", nil); !errors.Is(err, nats.ErrNoResponders) {
		t.Errorf("a request to nobody gave %v", err)
	}
}

func TestStopWaitsForTheAnswersUnderWay(t *testing.T) {
	b := withJobs(t, 0)
	began := make(chan struct{})
	stop := must(b.Serve("service", map[string]bus.Handler{"wait": func(ctx context.Context, _ string, _ []byte) ([]byte, bool) {
		close(began)
		<-ctx.Done()
		return []byte("stopping"), true
	}}))
	go func() { <-began; stop() }()
	if answer, failed, err := b.Request(t.Context(), "wait", nil); string(answer) != "stopping" || !failed || err != nil {
		t.Errorf("got %q, %v, %v", answer, failed, err)
	}
}

func TestThePortIsOpenOnlyOnRequestAndWithTheToken(t *testing.T) {
	if url := withJobs(t, 0).URL(); url != "" {
		t.Errorf("it listens at %s", url)
	}
	url := embed(t, bus.Embedded{Dir: t.TempDir(), Listen: "127.0.0.1:0", Token: "word"}).URL()
	if _, err := bus.Join(url, bus.Credentials{}, quiet); !errors.Is(err, nats.ErrAuthorization) {
		t.Errorf("with no token: %v", err)
	}
	must(bus.Join(strings.Replace(url, "://", "://word@", 1), bus.Credentials{}, quiet)).Close()

	taken := bus.Embedded{Dir: t.TempDir(), Listen: strings.TrimPrefix(url, "nats://")}
	if _, err := bus.Embed(taken, quiet); err == nil || !strings.Contains(err.Error(), taken.Listen) {
		t.Errorf("on a port that is taken: %v", err)
	}
}
