// Package view answers apply, check and every other read, and records each use.
package view

import (
	"context"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/receipt"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

type service struct {
	*stage.Env
	mirror   *stage.Mirror[state]
	watch    *stage.Watch
	receipts *receipt.Book
	// linker has no encoder or LLM, so that a read is quick and stable.
	linker  *linker.Linker
	encoded *lru.Cache[*contracts.Item, []byte]
}

type state struct {
	*ledger.Ledger
	agenda *ledger.Dependents
	rivals *rivals
	finder *finder
}

func empty() state { return state{ledger.New(), ledger.NewDependents(), new(rivals), new(finder)} }

// Start runs the service until the Env stops.
func Start(_ context.Context, env *stage.Env) error {
	watch, err := env.Watch(store.Propagate, contracts.SubjectChanges)
	if err != nil {
		return err
	}
	s := &service{Env: env, watch: watch, linker: &linker.Linker{Packs: env.Packs}}
	s.encoded, _ = lru.New[*contracts.Item, []byte](encodedItems) // fails only on a size below 1
	env.Journal.OnErase(func(journal.Notice) { s.encoded.Purge() })
	s.mirror = stage.NewMirror(empty, s.catchUp)
	s.receipts = receipt.Open(env.Checker, env.Store, env.Log)
	env.OnStop(s.receipts.Close)
	return env.Serve("view",
		stage.GetReceipt.To(s.receipts.Get), stage.Choose.To(s.choose), stage.Needs.To(s.needs),
		stage.Apply.ToRaw(s.apply), stage.Frame.To(s.frame), stage.Check.To(s.check), stage.Vet.To(s.vet), stage.Gate.To(s.gate),
		stage.ListGrants.To(s.grants), stage.ListResults.To(s.results), stage.ListObservations.To(s.observations),
		stage.ListItems.To(s.items), stage.ListChanges.To(s.changes), stage.ListQuestions.To(s.questions),
		stage.ListDecisions.To(s.decisions), stage.ListChecks.To(s.openChecks),
		stage.GetLayers.To(s.layers), stage.ListOffers.To(s.offers),
		stage.Why.To(s.why), stage.GetUtterance.To(s.utterance), stage.AwaitChange.To(s.awaitChange))
}

func (s *service) catchUp(ctx context.Context, st state, space string, from, to uint64) error {
	changes, err := s.Store.CatchUpBoth(ctx, st.Ledger, st.agenda, space, from, to)
	st.finder.put(changes)
	return err
}

// moment is which state a read wants, and how long it will wait for it.
type moment struct {
	asOf contracts.AsOf
	wait time.Duration
}

var present = moment{wait: stage.DefaultWait}

// reach is the state that a read got.
type reach struct {
	revision uint64
	wanted   uint64
	head     journal.Record
}

func (r reach) behind() uint64 { return r.wanted - min(r.wanted, r.revision) }

func (r reach) page() contracts.Page { return contracts.Page{Revision: r.revision, Behind: r.behind()} }

// read waits for all that was acknowledged before it, and calls use with the state then.
// The state must not be kept after use returns.
func (s *service) read(ctx context.Context, space string, m moment, use func(state, reach) error) error {
	r, err := s.await(ctx, space, m)
	if err != nil {
		return err
	}
	if !m.asOf.IsZero() {
		past := empty()
		if err := s.catchUp(ctx, past, space, 0, r.revision); err != nil {
			return err
		}
		return use(past, r)
	}
	return s.mirror.Read(ctx, space, r.revision, func(st state, revision uint64) error {
		r.revision = revision
		return use(st, r)
	})
}

func (s *service) await(ctx context.Context, space string, m moment) (r reach, err error) {
	if r.head, err = s.Journal.Head(ctx, space); err != nil {
		return r, err
	}
	r.wanted = r.head.Entry.Seq
	if asked := m.asOf.Revision; asked != nil {
		if *asked > r.wanted {
			return r, contracts.Problemf(contracts.CodeInvalid, "as_of %d is ahead of the log, which ends at %d", *asked, r.wanted)
		}
		r.wanted = *asked
	}
	if r.revision, err = s.watch.Reach(ctx, space, r.wanted, m.wait); err != nil || m.asOf.IsZero() {
		return r, err
	}
	if !m.asOf.Time.IsZero() {
		then, err := s.Store.RevisionAt(ctx, space, m.asOf.Time)
		if err != nil {
			return r, err
		}
		// Where it is the last one settled, entries still on their way may be as old.
		if then < r.revision {
			r.wanted = then
		}
	}
	r.revision = min(r.revision, r.wanted)
	return r, nil
}

// freshness gives the words that an answer does not reflect: those that no reader could read,
// and those still in the pipeline.
func (s *service) freshness(ctx context.Context, st state, r reach, conversation string) (contracts.Freshness, error) {
	fresh := contracts.Freshness{Revision: r.revision, Behind: r.behind(), Unread: st.Unread(conversation)}
	if fresh.Behind == 0 {
		return fresh, nil
	}
	var waiting []contracts.Unread
	for record, err := range s.Journal.Back(ctx, r.head.Position) {
		if err != nil {
			return fresh, err
		}
		if record.Entry.Seq <= r.revision {
			break
		}
		if said := record.Entry.Utterance; reader.Binds(said) && record.Entry.Seq <= r.wanted {
			waiting = append(waiting, contracts.Unread{
				Entry: record.Entry.Seq, Utterance: said.ID, Speaker: said.Speaker, Conversation: said.Conversation,
				Text: said.Text, Why: contracts.UnreadBehind,
			})
		}
	}
	slices.Reverse(waiting)
	fresh.Unread = append(fresh.Unread, waiting...)
	return fresh, nil
}
