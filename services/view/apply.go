package view

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/reader"
)

// maxUseIDs bounds each list in a use.
const maxUseIDs = 2000

// briefing is what applies in a situation, with all else that the ledger held at the same revision.
type briefing struct {
	ledger.Briefing
	task            ledger.Task
	allObservations []contracts.Observation
	grants          []contracts.Grant
	layers          []string
	// mayShorten lets the set be a shortlist for the request.
	mayShorten bool
	// originals are a shortlist's items as the ledger holds them, by id.
	originals map[string]*contracts.Item
}

// task reads a situation's words.
func (s *service) task(situation contracts.Situation) ledger.Task {
	task := ledger.Task{Situation: situation}
	task.From, task.Until = reader.TaskTime(situation)
	for _, mention := range s.Packs.Things(situation.Task) {
		if !slices.Contains(task.Things, mention.Kind) {
			task.Things = append(task.Things, mention.Kind)
		}
	}
	return task
}

// brief gathers all that applies in a situation.
func (s *service) brief(ctx context.Context, space string, situation contracts.Situation) (briefing, error) {
	return s.briefFor(ctx, space, s.task(situation))
}

func (s *service) briefFor(ctx context.Context, space string, task ledger.Task) (briefing, error) {
	return s.fill(ctx, space, briefing{task: task})
}

func (s *service) fill(ctx context.Context, space string, b briefing) (_ briefing, err error) {
	situation := b.task.Situation
	m := moment{asOf: situation.AsOf, wait: present.wait}
	if situation.WaitMillis != nil {
		m.wait = time.Duration(*situation.WaitMillis) * time.Millisecond
	}
	b.Relevance = func(items []contracts.Applied) []float64 { return s.Ranker.Score(situation.Task, items) }
	err = s.read(ctx, space, m, func(st state, r reach) (err error) {
		b.allObservations, b.grants = st.agenda.Observations(situation.Now), st.agenda.Grants()
		if b.mayShorten && st.suffices(b.allObservations) {
			s.shortlist(st, &b)
		} else {
			b.Set, b.Questions, b.Decisions = st.Applicable(b.task), st.agenda.Questions(), st.agenda.Reviewed(st.agenda.Decisions())
		}
		b.Checks = slices.DeleteFunc(st.agenda.Checks(), func(c contracts.OpenCheck) bool {
			return c.Due.After(situation.Now) && !c.Due.Before(b.task.Until)
		})
		b.layers = slices.Clone(st.agenda.Layers())
		b.Freshness, err = s.freshness(ctx, st, r, situation.Conversation)
		return err
	})
	if err == nil {
		err = s.addLayers(ctx, space, &b, m)
	}
	b.Observations = b.Set.Observe(b.allObservations, situation.Task)
	return b, err
}

func (s *service) apply(ctx context.Context, space string, request contracts.ApplyRequest) ([]byte, error) {
	if err := validMeeting(request); err != nil {
		return nil, err
	}
	b := briefing{task: s.task(request.Situation), mayShorten: !request.Explain && request.Encounter == nil}
	b.Depth, b.Budget = request.Depth, request.BudgetTokens
	b, err := s.fill(ctx, space, b)
	if err != nil {
		return nil, err
	}
	frame := s.frameIfAsked(ctx, space, request, &b)
	answer := ledger.Brief(b.Briefing)
	answer.Basis, answer.Encounter = b.Set.Basis(space), frame
	if request.Explain {
		answer.Explained = b.Set.LeftOut
	}
	use := ledger.Use{Basis: answer.Basis, LeftOut: slices.Concat(answer.Omitted, b.Set.LeftOut), Unlisted: answer.Unlisted}
	for i := range min(len(answer.Items), maxUseIDs) {
		use.Delivered = append(use.Delivered, answer.Items[i].ID)
	}
	s.record(space, use, request.Situation, answer.Revision)
	return s.encode(answer, b.originals)
}

// record sends a use to learn. The answer does not wait for it, and does not fail with it.
func (s *service) record(space string, use ledger.Use, situation contracts.Situation, revision uint64) {
	if revision == 0 || !situation.AsOf.IsZero() {
		return
	}
	use.ID, use.At, use.Revision, use.Conversation = rand.Text(), time.Now().UTC(), revision, situation.Conversation
	use.LeftOut = use.LeftOut[:min(len(use.LeftOut), maxUseIDs)]
	data, err := json.Marshal(use)
	if err == nil {
		_, err = s.Bus.JetStream.PublishAsync(journal.SubjectUses+space, data)
	}
	if err != nil {
		s.Log.Warn("a use was not recorded", "error", err)
	}
}
