package keys

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"pgregory.net/rapid"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// twoProcesses returns two connections to one server.
func twoProcesses(t *testing.T) (first, second *bus.Bus) {
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	first = must(bus.Embed(bus.Embedded{Dir: t.TempDir(), Listen: "127.0.0.1:0"}, log))
	t.Cleanup(first.Close)
	must(first.JetStream.CreateStream(t.Context(), jetstream.StreamConfig{Name: journal.StreamLog}))
	second = must(bus.Join(first.URL(), bus.Credentials{}, log))
	t.Cleanup(second.Close)
	return first, second
}

func TestAnotherRingAnswersFromMemoryUntilItHearsOfARevocation(t *testing.T) {
	a, b := twoProcesses(t)
	here, there, ctx := must(Open(a)), must(Open(b)), t.Context()
	issued := must(here.Create(ctx, contracts.Key{}))
	held, sent := must(there.Find(ctx, issued.Token)), b.Conn.Stats().OutMsgs
	for range 100 {
		must(there.Find(ctx, issued.Token))
	}
	if more := b.Conn.Stats().OutMsgs - sent; more > 0 {
		t.Errorf("100 look-ups sent %d messages", more)
	}

	heard := make(chan struct{})
	held.OnRevoke(func() { close(heard) })
	must(here.Revoke(ctx, issued.ID))
	select {
	case <-heard:
	case <-time.After(time.Minute):
		t.Fatal("the other ring did not hear of it")
	}
	if _, err := there.Find(ctx, issued.Token); !errors.Is(err, ErrUnknown) {
		t.Errorf("a revoked key gave %v", err)
	}
}

func TestALostNoticeIsMadeUpFor(t *testing.T) {
	a, b := twoProcesses(t)
	here, deaf, ctx := must(Open(a)), must(Open(b)), t.Context()
	deaf.Close()
	for name, lapse := range map[string]func(*Held){
		"time":        func(held *Held) { held.readAt = held.readAt.Add(-trustFor) },
		"a reconnect": func(held *Held) { held.reconnects-- },
	} {
		issued := must(here.Create(ctx, contracts.Key{}))
		held := must(deaf.Find(ctx, issued.Token))
		must(here.Revoke(ctx, issued.ID))
		lapse(held)
		if _, err := deaf.Find(ctx, issued.Token); !errors.Is(err, ErrUnknown) {
			t.Errorf("after %s, a revoked key gave %v", name, err)
		}
	}
}

func TestRetryAfterIsLongEnoughAndNoLonger(t *testing.T) {
	ring := &Ring{held: map[string]*Held{}}
	held, now := ring.hold(record{Key: contracts.Key{RatePerMinute: 3}}, 0, 0), time.Now()
	var waits []int
	for _, second := range []time.Duration{0, 0, 0, 0, 19, 20, 20} {
		waits = append(waits, held.Spend(now.Add(second*time.Second)))
	}
	if got := fmt.Sprint(waits); got != "[0 0 0 20 1 0 20]" {
		t.Errorf("the waits are %s", got)
	}
}

func TestATicketWorksOnceInTimeAndForItsPurpose(t *testing.T) {
	a, b := twoProcesses(t)
	ctx, stores := t.Context(), []*Tickets[int]{NewTickets[int](a, "link"), NewTickets[int](b, "link")}
	if _, err := stores[0].Redeem(ctx, must(stores[0].Issue(ctx, 7, time.Now()))); !errors.Is(err, ErrUnknown) {
		t.Errorf("an expired token gave %v", err)
	}
	token := must(stores[0].Issue(ctx, 7, time.Now().Add(time.Hour)))
	if _, err := NewTickets[int](a, "sign-in").Redeem(ctx, token); !errors.Is(err, ErrUnknown) {
		t.Errorf("a token of another purpose gave %v", err)
	}
	stored := must(must(a.JetStream.KeyValue(ctx, BucketTickets)).Get(ctx, "link."+hash(token)))
	if strings.Contains(stored.Key()+string(stored.Value()), token) || must(stores[1].Peek(ctx, token)) != 7 {
		t.Errorf("it is stored as %s", stored.Value())
	}
	expectOneWinner(t, stores, token)
}

// expectOneWinner has two stores race for a token that stands for 7.
func expectOneWinner(t *testing.T, stores []*Tickets[int], token string) {
	t.Helper()
	var (
		racing sync.WaitGroup
		sum    atomic.Int64
	)
	for i := range 16 {
		racing.Go(func() {
			value, err := stores[i%2].Redeem(t.Context(), token)
			if err != nil && !errors.Is(err, ErrUnknown) {
				t.Error(err)
			}
			sum.Add(int64(value))
		})
	}
	if racing.Wait(); sum.Load() != 7 {
		t.Errorf("the winners got %d in all", sum.Load())
	}
}

func TestAKeyWithNoExcessCanDoNothingMore(t *testing.T) {
	name := rapid.StringMatching(`[ab]{1,2}`)
	key := rapid.Custom(func(t *rapid.T) contracts.Key {
		return contracts.Key{RatePerMinute: rapid.IntRange(0, 2).Draw(t, "rate"), KeyTerms: contracts.KeyTerms{
			Role:   rapid.SampledFrom([]contracts.Access{contracts.AccessAgent, contracts.AccessAdmin}).Draw(t, "role"),
			Spaces: rapid.SliceOfN(name, 0, 2).Draw(t, "spaces"), Prefix: rapid.StringMatching(`[ab]{0,2}`).Draw(t, "prefix"),
			Speaker: rapid.SampledFrom([]string{"", "Ana", "Ben"}).Draw(t, "speaker"),
		}}
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			child, parent := key.Draw(t, "child"), key.Draw(t, "parent")
			wider := child.Role == contracts.AccessAdmin && parent.Role != contracts.AccessAdmin
			wider = wider || parent.Speaker != "" && child.Speaker != parent.Speaker
			wider = wider || parent.RatePerMinute != 0 && (child.RatePerMinute == 0 || child.RatePerMinute > parent.RatePerMinute)
			for _, space := range append([]string{child.Prefix + "z"}, child.Spaces...) {
				wider = wider || Reaches(child.KeyTerms, space) && !Reaches(parent.KeyTerms, space)
			}
			if excess := Excess(child, parent); wider != (excess != "") {
				t.Fatalf("wider is %v, and the excess is %q", wider, excess)
			}
		}
	})
}

// FuzzIDOf holds that an id can always stand in a subject as one plain token.
func FuzzIDOf(f *testing.F) {
	_, token := newToken()
	for _, seed := range []string{token, "", tokenPrefix, tokenPrefix + "aaaaa.>aaaaa-a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, token string) {
		id, ok := IDOf(token)
		if ok && (id == "" || strings.ContainsFunc(id, func(r rune) bool { return !strings.ContainsRune(alphabet, r) })) {
			t.Fatalf("%q has the id %q", token, id)
		}
	})
}
