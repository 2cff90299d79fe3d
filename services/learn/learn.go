// Package learn records uses, and raises a signal when a person has to say something again.
package learn

import (
	"context"
	"encoding/json"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/pkg/bus"
)

// subjectLearned is in no stream: it only wakes the reads that wait for signals.
const subjectLearned = "heed.learned."

type service struct {
	*stage.Env
	watch *stage.Watch
}

// Start runs the service until the Env stops.
func Start(ctx context.Context, env *stage.Env) error {
	watch, err := env.Watch(store.Learn, subjectLearned)
	if err != nil {
		return err
	}
	s := service{env, watch}
	if err := env.Work(ctx, "learn-uses", contracts.StreamUses, contracts.SubjectUses, s.record); err != nil {
		return err
	}
	if err := Stage(env).Start(ctx, env); err != nil {
		return err
	}
	return env.Serve("learn", stage.ListSignals.To(s.signals))
}

// Stage returns the fold, for a replay to run aside.
func Stage(env *stage.Env) stage.Folder {
	stateless := stage.NewMirror(func() struct{} { return struct{}{} }, func(context.Context, struct{}, string, uint64, uint64) error { return nil })
	return (&stage.Ordered[struct{}]{
		Name: store.Learn, Stream: contracts.StreamChanges, Input: contracts.SubjectChanges, Mirror: stateless,
		Moved: func(p contracts.Progress) { _ = env.Bus.Conn.Publish(subjectLearned+p.Space, nil) },
	}).Following(env, store.Propagate, service{Env: env}.learn)
}

func (s service) record(ctx context.Context, m bus.Message) error {
	var use contracts.Use
	if err := json.Unmarshal(m.Data, &use); err != nil {
		return err
	}
	return s.Store.PutUse(ctx, stage.SpaceOf(m.Subject), use)
}

func (s service) learn(ctx context.Context, _ struct{}, folded store.Folded, batch *store.Batch) error {
	if len(folded.Outcome.Repeats) == 0 {
		return nil
	}
	// The last use may not have reached the projection yet.
	waiting, err := s.Journal.LastUse(ctx, batch.Space)
	if err != nil {
		return err
	}
	uses, err := s.Store.Uses(ctx, batch.Space)
	store.Signals.Put(batch, folded.Entry.Seq, ledger.Signals(folded.Entry, folded.Outcome.Repeats, append(waiting, uses...))...)
	return err
}

func (s service) signals(ctx context.Context, space string, request contracts.PageRequest) (list contracts.Signals, err error) {
	if list.Page, err = s.watch.Page(ctx, space); err != nil {
		return list, err
	}
	all, err := store.Signals.Between(ctx, s.Store, space, 0, list.Revision)
	if err == nil {
		list.Signals, err = stage.Paginate(all, store.Signals.ID, request, &list.Page)
	}
	return list, err
}
