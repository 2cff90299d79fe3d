//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/scripts/chaos/history"
	"github.com/heed-project/heed/scripts/internal/talk"
)

const (
	// burst is how many utterances a client says in one space before it reads.
	burst = 8
	// tryFor is how long a client waits for an answer before it sends the same again, to the next gateway.
	tryFor = 4 * time.Second
	// spread is the least time over which a wave's share of the load is sent, so that its faults meet work.
	spread = 3 * time.Second
)

// load is the clients, and what they saw.
type load struct {
	seed           uint64
	total, nSpaces int
	gateways       []*client.Client

	clock, said, retries, reads, behind atomic.Int64

	mu     sync.Mutex
	spaces map[string]*history.Space
	heads  map[string]uint64 // the highest that was acknowledged
	// refusal is the first answer that no fault excuses.
	refusal error
}

// release sends the numbers of the bursts in a range, evenly over spread.
func release(ctx context.Context, bursts chan<- int, from, to int) {
	began := time.Now()
	for n := from; n < to; n++ {
		sleep(ctx, time.Until(began.Add(spread*time.Duration(n-from)/time.Duration(to-from))))
		select {
		case bursts <- n:
		case <-ctx.Done():
			return
		}
	}
}

func (l *load) bursts() int { return (l.total + burst - 1) / burst }

// client says each burst in its space, and reads. Bursts that are near in time mostly share a few spaces, so writers race.
func (l *load) client(ctx context.Context, bursts <-chan int) {
	for n := range bursts {
		random := rand.New(rand.NewPCG(l.seed, uint64(n+1)))
		place := n * l.nSpaces / l.bursts()
		if n%4 == 1 {
			place += random.IntN(l.nSpaces)
		} else if n%4 != 0 {
			place += random.IntN(8)
		}
		space, gateway := fmt.Sprintf("space-%04d", place%l.nSpaces), random.IntN(len(l.gateways))
		for i := n * burst; i < min(l.total, (n+1)*burst); i++ {
			w := l.begin(space, history.Write{ID: fmt.Sprint("u", i), Text: talk.Sentence(random)})
			for l.send(ctx, gateway, space, w) != nil && sleep(ctx, 100*time.Millisecond) {
				gateway++
				l.retries.Add(1)
			}
			if ctx.Err() != nil {
				return
			}
			l.said.Add(1)
		}
		// One read in three does not wait, so it must often own up to being behind. The others pace the client.
		_, _ = l.read(ctx, gateway+random.IntN(2), space, []int{0, 1500, 1500}[random.IntN(3)])
	}
}

// space must be called under the lock.
func (l *load) space(name string) *history.Space {
	if l.spaces[name] == nil {
		l.spaces[name] = &history.Space{}
	}
	return l.spaces[name]
}

// begin records a write before it is sent, and returns its place among those of its space.
func (l *load) begin(space string, w history.Write) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.space(space)
	w.Start = l.clock.Add(1)
	s.Writes = append(s.Writes, w)
	return len(s.Writes) - 1
}

// send makes one try at a write.
func (l *load) send(ctx context.Context, gateway int, space string, place int) error {
	ctx, cancel := context.WithTimeout(ctx, tryFor)
	defer cancel()
	l.mu.Lock()
	w := l.spaces[space].Writes[place]
	l.mu.Unlock()
	receipt, err := l.gateways[gateway%len(l.gateways)].Space(space).Say(ctx, contracts.Utterance{ID: w.ID, Text: w.Text})
	w.Seq, w.End = receipt.Seq, l.clock.Add(1)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.judge(err); err == nil {
		l.spaces[space].Writes[place], l.heads[space] = w, max(l.heads[space], w.Seq)
	}
	return err
}

func (l *load) read(ctx context.Context, gateway int, space string, waitMillis int) (contracts.Freshness, error) {
	ctx, cancel := context.WithTimeout(ctx, tryFor)
	defer cancel()
	request := contracts.ApplyRequest{Situation: history.Situation}
	request.WaitMillis = &waitMillis
	start := l.clock.Add(1)
	answer, err := l.gateways[gateway%len(l.gateways)].Space(space).Apply(ctx, request)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.judge(err); err == nil {
		s := l.space(space)
		s.Reads = append(s.Reads, history.ReadOf(start, answer))
		l.reads.Add(1)
		l.behind.Add(int64(min(answer.Behind, 1)))
	}
	return answer.Freshness, err
}

// judge keeps a refusal other than 503, which would tell a real client to give up. It must be called under the lock.
func (l *load) judge(err error) {
	if problem, ok := errors.AsType[*contracts.Problem](err); ok && problem.Status != http.StatusServiceUnavailable && l.refusal == nil {
		l.refusal = fmt.Errorf("a sound request got status %d: %w", problem.Status, err)
	}
}

// sleep reports false if the context ended first.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// patience is how long anything may take before the run counts as stuck.
const patience = 3 * time.Minute

// until tries something until it works.
func until(ctx context.Context, what string, try func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var last error
	for {
		err := try(ctx)
		if err == nil {
			return nil
		}
		if last == nil || ctx.Err() == nil {
			last = err
		}
		if !sleep(ctx, 200*time.Millisecond) {
			return fmt.Errorf("gave up waiting for %s: %w", what, last)
		}
	}
}
