// Package upkeep replays and erases. Both fold a space aside from the streams, and swap its rows.
package upkeep

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

// jobsAtOnce bounds the spaces that one process holds in scratch stores.
const jobsAtOnce = 8

type service struct {
	*stage.Env
	stages   []func(*stage.Env) stage.Folder
	resolved *stage.Watch

	// life ends with the service, and not with the request that began an erasure.
	life    context.Context
	running sync.WaitGroup
	slots   chan struct{}
	inHand  sync.Map // for each space that has a job, a channel that is closed at its end
	expire  chan struct{}

	scrubbing    sync.Mutex
	scrubsWanted atomic.Uint64
	scrubsDone   uint64
}

// Start runs the service until the Env stops. The stages come in the order in which an entry meets them.
func Start(ctx context.Context, env *stage.Env, stages ...func(*stage.Env) stage.Folder) error {
	if aside := env.Store.SetAside(); aside != "" {
		env.Log.Warn("the database was corrupt, and is being rebuilt from the streams", "set_aside", aside)
	}
	resolved, err := env.Watch(store.Resolve, journal.SubjectResolved)
	if err != nil {
		return err
	}
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	s := &service{Env: env, stages: stages, resolved: resolved, life: life, slots: make(chan struct{}, jobsAtOnce), expire: make(chan struct{}, 1)}
	env.OnStop(func() { end(); s.running.Wait() })
	s.running.Go(func() { s.resumeAlways(life) })
	s.running.Go(func() { s.expireAlways(life) })
	return env.Serve("upkeep", stage.Replay.To(s.replay), stage.FinishErasure.To(s.finishErasure), stage.Expire.To(s.expireSoon))
}

// alone runs a job once this process has no other in the space. Jobs in other processes
// need no lock: each step can be done twice, and a swap fails if another came first.
func (s *service) alone(ctx context.Context, space string, job func() error) error {
	mine := make(chan struct{})
	for {
		held, busy := s.inHand.LoadOrStore(space, mine)
		if !busy {
			break
		}
		ended, _ := held.(chan struct{})
		select {
		case <-ended:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	defer func() { s.inHand.Delete(space); close(mine) }()
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
		return job()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// scrub rewrites the whole SQLite file, so the erasures that wait for it share one run.
func (s *service) scrub(ctx context.Context) error {
	ticket := s.scrubsWanted.Add(1)
	s.scrubbing.Lock()
	defer s.scrubbing.Unlock()
	if s.scrubsDone >= ticket {
		return nil
	}
	covered := s.scrubsWanted.Load()
	err := s.Store.Scrub(ctx)
	if err == nil {
		s.scrubsDone = covered
	}
	return err
}
