package view

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/zone"
)

// maxUseIDs bounds each list in a use.
const maxUseIDs = 2000

// brief gathers what applies in a situation.
func (s *service) brief(ctx context.Context, space string, situation contracts.Situation) (b ledger.Briefing, err error) {
	m := moment{asOf: situation.AsOf, wait: present.wait}
	if situation.WaitMillis != nil {
		m.wait = time.Duration(*situation.WaitMillis) * time.Millisecond
	}
	task := ledger.Task{Situation: situation}
	task.From, task.Until = reader.TaskTime(situation)
	for _, mention := range s.Packs.Things(situation.Task) {
		if !slices.Contains(task.Things, mention.Kind) {
			task.Things = append(task.Things, mention.Kind)
		}
	}
	err = s.read(ctx, space, m, func(st state, r reach) (err error) {
		b.Set, b.Questions, b.Decisions = st.Applicable(task), st.agenda.Questions(), st.agenda.Reviewed(st.agenda.Decisions())
		b.Checks = slices.DeleteFunc(st.agenda.Checks(), func(c contracts.OpenCheck) bool {
			return c.Due.After(situation.Now) && !c.Due.Before(task.Until)
		})
		b.Freshness, err = s.freshness(ctx, st, r, situation.Conversation)
		return err
	})
	return b, err
}

func (s *service) apply(ctx context.Context, space string, request contracts.ApplyRequest) (contracts.ApplyResponse, error) {
	b, err := s.brief(ctx, space, request.Situation)
	if err != nil {
		return contracts.ApplyResponse{}, err
	}
	b.Depth, b.Budget = request.Depth, request.BudgetTokens
	b.Relevance = func(items []contracts.Applied) []float64 { return s.Ranker.Score(request.Task, items) }
	answer := ledger.Brief(b)
	answer.Basis = b.Set.Basis(space)
	if request.Explain {
		answer.Explained = b.Set.LeftOut
	}
	use := contracts.Use{Basis: answer.Basis, LeftOut: slices.Concat(answer.Omitted, b.Set.LeftOut)}
	for i := range min(len(answer.Items), maxUseIDs) {
		use.Delivered = append(use.Delivered, answer.Items[i].ID)
	}
	s.record(space, use, request.Situation, answer.Revision)
	return answer, nil
}

func (s *service) check(ctx context.Context, space string, request contracts.CheckRequest) (contracts.CheckResponse, error) {
	b, err := s.brief(ctx, space, request.Situation)
	if err != nil {
		return contracts.CheckResponse{}, err
	}
	input := checker.Input{Draft: request.Draft, Task: request.Task, Path: request.Scope[contracts.ScopePath], Now: zone.In(request.Now, request.Zone)}
	for i := range b.Set.Items {
		input.Items = append(input.Items, b.Set.Items[i].Item)
	}
	basis := b.Set.Basis(space)
	results, verdict, receipt := s.judge(ctx, space, basis, input, request.Files)
	if verdict != contracts.VerdictFail && (b.Freshness.Behind > 0 || len(b.Freshness.Unread) > 0) {
		verdict = contracts.VerdictUnknown // unread words may hold a hard item
	}
	use := contracts.Use{Basis: basis, LeftOut: b.Set.LeftOut, Outcomes: map[string]contracts.Outcome{}}
	for i := range min(len(results), maxUseIDs) {
		use.Outcomes[results[i].Item.ID] = results[i].Outcome
	}
	s.record(space, use, request.Situation, b.Freshness.Revision)
	if results == nil {
		results = []contracts.Result{}
	}
	return contracts.CheckResponse{Freshness: b.Freshness, Basis: basis, Verdict: verdict, Results: results, Receipt: receipt}, nil
}

// record sends a use to learn. The answer does not wait for it, and does not fail with it.
func (s *service) record(space string, use contracts.Use, situation contracts.Situation, revision uint64) {
	if revision == 0 || !situation.AsOf.IsZero() {
		return
	}
	use.ID, use.At, use.Revision, use.Conversation = rand.Text(), time.Now().UTC(), revision, situation.Conversation
	use.LeftOut = use.LeftOut[:min(len(use.LeftOut), maxUseIDs)]
	data, err := json.Marshal(use)
	if err == nil {
		_, err = s.Bus.JetStream.PublishAsync(contracts.SubjectUses+space, data)
	}
	if err != nil {
		s.Log.Warn("a use was not recorded", "error", err)
	}
}
