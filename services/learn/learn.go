// Package learn records uses, raises a signal when a person has to say something again, and repairs the cause.
package learn

import (
	"context"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lessons"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

// subjectLearned is in no stream: it only wakes the reads that wait for signals.
const subjectLearned = "heed.learned."

type service struct {
	*stage.Env
	mirror *stage.Mirror[*lessons.Memory]

	// The rest is nil in a replay, which answers nothing and appends nothing.
	watch    *stage.Watch
	messages *stage.Digest[lessons.Messages]
	mender   *mender

	gatheringLock sync.Mutex
	gathering     *gathering
}

func newService(env *stage.Env) *service {
	s := &service{Env: env}
	s.mirror = stage.NewMirror(lessons.NewMemory, s.catchUp)
	return s
}

// Start runs the service until the Env stops.
func Start(ctx context.Context, env *stage.Env) (err error) {
	s := newService(env)
	if s.watch, err = env.Watch(store.Learn, subjectLearned); err != nil {
		return err
	}
	count := func(messages lessons.Messages, folded store.Folded) { messages.Count(folded.Entry) }
	if s.messages, err = stage.NewDigest(env, func() lessons.Messages { return lessons.Messages{} }, count); err != nil {
		return err
	}
	if err := env.Work(ctx, "learn-uses", journal.StreamUses, journal.SubjectUses, s.record); err != nil {
		return err
	}
	s.mender = startMender(ctx, s)
	if err := s.stage().Start(ctx, env); err != nil {
		return err
	}
	return env.Serve("learn", stage.ListSignals.To(s.signals), stage.GetStats.To(s.stats), stage.ListItemUses.To(s.itemUses),
		stage.RepairSignal.To(s.repair), stage.GiveFeedback.To(s.feedback), stage.SetStandingBudget.To(s.setBudget))
}

// Stage returns the fold, for a replay to run aside.
func Stage(env *stage.Env) stage.Folder { return newService(env).stage() }

func (s *service) stage() stage.Folder {
	return (&stage.Ordered[*lessons.Memory]{
		Name: store.Learn, Stream: contracts.StreamChanges, Input: contracts.SubjectChanges, Mirror: s.mirror, Moved: s.moved,
	}).Following(s.Env, store.Propagate, s.learn)
}

func (s *service) moved(p contracts.Progress) {
	_ = s.Bus.Conn.Publish(subjectLearned+p.Space, nil)
}

func (s *service) catchUp(ctx context.Context, m *lessons.Memory, space string, from, to uint64) error {
	items, err := s.Store.SharedItems(ctx, space, from, to)
	if err != nil {
		return err
	}
	signals, err := store.Signals.Between(ctx, s.Store, space, from, to)
	if err != nil {
		return err
	}
	recent := max(from, to-min(to, lessons.IdleEntries))
	budgets, err := s.Store.FoldedOfKind(ctx, space, contracts.EntryBudget, from, recent)
	if err != nil {
		return err
	}
	folds, err := s.Store.Folded(ctx, space, recent, to)
	m.PutItems(items...)
	m.PutSignals(signals)
	for _, folded := range append(budgets, folds...) {
		m.Hear(folded.Step)
	}
	return err
}

func (s *service) learn(ctx context.Context, m *lessons.Memory, folded store.Folded, batch *store.Batch) error {
	signals, err := m.Fold(folded.Step, folded.Outcome, func(suspects []lessons.Suspect) ([]lessons.Finding, error) {
		return journal.Note(ctx, s.Journal, batch.Space, folded.Entry.Seq, "repeats", func() ([]lessons.Finding, error) {
			return s.examine(ctx, m, batch.Space, folded.Step, suspects)
		})
	})
	store.Signals.Put(batch, folded.Entry.Seq, signals...)
	for _, signal := range signals {
		if signal.Repair.Status == contracts.RepairDue && s.mender != nil {
			s.mender.wake(batch.Space)
		}
	}
	return err
}

func (s *service) examine(ctx context.Context, m *lessons.Memory, space string, step ledger.Step, suspects []lessons.Suspect) (findings []lessons.Finding, err error) {
	// With no arbiter: a diagnosis is not worth a call to an LLM.
	examiner := lessons.Examiner{Linker: &linker.Linker{Packs: s.Packs}}
	if s.Linker != nil {
		examiner.Linker.Embed = s.Linker.Embed
	}
	examiner.StepAt = func(seq uint64) (ledger.Step, error) {
		folds, err := s.Store.Folded(ctx, space, max(seq, 1)-1, seq)
		if len(folds) == 0 {
			return ledger.Step{}, err
		}
		return folds[0].Step, err
	}
	if examiner.Uses, err = s.uses(ctx, space); err != nil {
		return nil, err
	}
	// After a panic there are no findings, and the space goes on.
	s.Attempt(0, func() { findings, err = examiner.Examine(ctx, m, step, suspects) })
	return findings, err
}

// read waits for all that was acknowledged before it, and calls use with the memory then.
func (s *service) read(ctx context.Context, space string, use func(*lessons.Memory, contracts.Page) error) error {
	page, err := s.watch.Page(ctx, space)
	if err != nil {
		return err
	}
	return s.mirror.Read(ctx, space, page.Revision, func(m *lessons.Memory, revision uint64) error {
		page.Revision = revision
		return use(m, page)
	})
}
