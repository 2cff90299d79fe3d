// Package propagate follows each change to the decisions and results that rest on it, writes the
// change line, publishes the settled revision, and fires the timers.
package propagate

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/evidence"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

type service struct {
	*stage.Env
	// checker has no model, so that a replay flags the same decisions.
	checker *checker.Checker
	// alarmed is set between the fold that sets a timer and its commit.
	alarmed atomic.Bool
	wake    chan struct{}
}

// state is a space's dependents, and its items as of when they were last needed.
type state struct {
	*ledger.Dependents
	items         *ledger.Ledger
	itemsRevision uint64
}

func newService(env *stage.Env) *service {
	return &service{Env: env, checker: &checker.Checker{Packs: env.Packs}, wake: make(chan struct{}, 1)}
}

// Start runs the service until the Env stops.
func Start(ctx context.Context, env *stage.Env) error {
	s := newService(env)
	env.Journal.OnErase(func(journal.Notice) { s.checker.Forget() })
	if err := s.stage().Start(ctx, env); err != nil {
		return err
	}
	ringing, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { s.ringAlways(ringing) })
	env.OnStop(func() { cancel(); running.Wait() })
	return nil
}

// Stage returns the fold, for a replay to run aside.
func Stage(env *stage.Env) stage.Folder { return newService(env).stage() }

func (s *service) stage() stage.Folder {
	empty := func() *state { return &state{Dependents: ledger.NewDependents(), items: ledger.New()} }
	catchUp := func(ctx context.Context, st *state, space string, from, to uint64) error {
		return s.Store.CatchUpDependents(ctx, st.Dependents, space, from, to)
	}
	return (&stage.Ordered[*state]{
		Name: store.Propagate, Stream: journal.StreamDecided, Input: journal.SubjectDecided, Output: contracts.SubjectChanges,
		Mirror: stage.NewMirror(empty, catchUp), Moved: s.wakeIfAlarmed,
	}).Following(s.Env, store.Decide, s.propagate)
}

func (s *service) propagate(ctx context.Context, st *state, folded store.Folded, batch *store.Batch) error {
	seq := folded.Entry.Seq
	minutes, err := s.Store.MinutesOf(ctx, batch.Space, folded)
	if err != nil {
		return err
	}
	if st.itemsRevision == seq-1 {
		st.items.Put(folded.Outcome.Items, nil)
		st.itemsRevision = seq
	}
	j := &judge{service: s, ctx: ctx, state: st, space: batch.Space, seq: seq}
	settled := st.Propagate(folded.Step, folded.Outcome, minutes, j)
	store.Reviews.Put(batch, seq, settled.Reviews...)
	store.Results.Put(batch, seq, settled.Results...)
	store.Changes.Put(batch, seq, settled.Change)
	if batch.PutAlarms(settled.Alarms); len(settled.Alarms) > 0 {
		s.alarmed.Store(true)
	}
	return j.err
}

// judge answers the ledger's questions about one entry.
type judge struct {
	*service
	ctx   context.Context
	state *state
	space string
	seq   uint64
	err   error
}

func (j *judge) Ledger() *ledger.Ledger {
	if st := j.state; st.itemsRevision < j.seq {
		_, j.err = j.Store.CatchUpLedger(j.ctx, st.items, j.space, st.itemsRevision, j.seq)
		st.itemsRevision = j.seq
	}
	return j.state.items
}

func (j *judge) Breaks(it contracts.Item, d contracts.Decision) (broken bool) {
	j.Attempt(0, func() {
		draft := contracts.Draft{Text: d.Choice.Choice, Surface: contracts.SurfaceReply}
		_, verdict := j.checker.Check(context.WithoutCancel(j.ctx), checker.Input{Draft: draft, Task: d.Question, Items: []contracts.Item{it}})
		broken = verdict == contracts.VerdictFail
	})
	return broken
}

func (j *judge) Switches(d contracts.Decision, news ledger.News) (met bool) {
	j.Attempt(0, func() { met = evidence.Switches(d, news) })
	return met
}
