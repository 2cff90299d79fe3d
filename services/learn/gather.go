package learn

import (
	"context"
	"sync"
	"time"

	"github.com/heed-project/heed/internal/ledger"
)

// gatherFor is how long a use waits for others. A commit for each would slow the reads that make them.
const gatherFor = 20 * time.Millisecond

// gathering is the uses that will share a transaction.
type gathering struct {
	uses  map[string][]ledger.Use
	count int
	due   chan struct{}
	hurry func()
	done  chan struct{}
	err   error
}

// keep returns once a use is stored. Whoever brings the first of a gathering stores them all.
func (s *service) keep(ctx context.Context, space string, use ledger.Use) error {
	s.gatheringLock.Lock()
	g, first := s.gathering, s.gathering == nil
	if first {
		g = &gathering{uses: map[string][]ledger.Use{}, due: make(chan struct{}), done: make(chan struct{})}
		g.hurry, s.gathering = sync.OnceFunc(func() { close(g.due) }), g
	}
	g.uses[space] = append(g.uses[space], use)
	if g.count++; g.count >= s.Slots {
		g.hurry() // no more can come
	}
	s.gatheringLock.Unlock()
	if first {
		select {
		case <-g.due:
		case <-time.After(gatherFor):
		}
		s.gatheringLock.Lock()
		s.gathering = nil
		s.gatheringLock.Unlock()
		g.err = s.Store.PutUses(ctx, g.uses)
		close(g.done)
	}
	<-g.done
	return g.err
}

// flush returns once the uses that are being gathered here have been stored.
func (s *service) flush() {
	s.gatheringLock.Lock()
	g := s.gathering
	s.gatheringLock.Unlock()
	if g != nil {
		g.hurry()
		<-g.done
	}
}
