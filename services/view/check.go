package view

import (
	"context"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/evidence"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/receipt"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/zone"
)

func (s *service) check(ctx context.Context, space string, request contracts.CheckRequest) (contracts.CheckResponse, error) {
	b, err := s.brief(ctx, space, request.Situation)
	if err != nil {
		return contracts.CheckResponse{}, err
	}
	answer := s.checkAgainst(ctx, space, b, request)
	if request.Plan != nil && request.Call == nil {
		answer.Figures = evidence.Label(*request.Plan, b.allObservations, request.Now)
		err = s.openChecksForEstimates(ctx, space, b, request, answer.Figures)
	}
	return answer, err
}

// checkAgainst judges a draft by a briefing, and records the use.
func (s *service) checkAgainst(ctx context.Context, space string, b briefing, request contracts.CheckRequest) contracts.CheckResponse {
	input := checker.Input{Draft: request.Draft, Task: request.Task, Path: request.Scope[contracts.ScopePath], Now: zone.In(request.Now, request.Zone)}
	for i := range b.Set.Items {
		input.Items = append(input.Items, b.Set.Items[i].Item)
	}
	basis := b.Set.Basis(space)
	results, verdict, id := s.receipts.Judge(ctx, receipt.Check{Space: space, Basis: basis, Input: input, Files: request.Files})
	if verdict != contracts.VerdictFail && (b.Freshness.Behind > 0 || len(b.Freshness.Unread) > 0) {
		verdict = contracts.VerdictUnknown // unread words may hold a hard item
	}
	use := ledger.Use{Basis: basis, LeftOut: b.Set.LeftOut, Outcomes: map[string]contracts.Outcome{}}
	for i := range min(len(results), maxUseIDs) {
		use.Outcomes[results[i].Item.ID] = results[i].Outcome
	}
	s.record(space, use, request.Situation, b.Freshness.Revision)
	if results == nil {
		results = []contracts.Result{}
	}
	return contracts.CheckResponse{Freshness: b.Freshness, Basis: basis, Verdict: verdict, Results: results, Receipt: id}
}

// openChecksForEstimates opens one check for each estimate that a plan uses, however often it is checked.
// A key that may only read opens none.
func (s *service) openChecksForEstimates(ctx context.Context, space string, b briefing, request contracts.CheckRequest, figures []contracts.LabelledFigure) error {
	if !stage.CallerOf(ctx).Role.Allows(contracts.AccessAgent) || !request.AsOf.IsZero() {
		return nil
	}
	for i, figure := range figures {
		if figure.Label != contracts.GradeEstimate {
			continue
		}
		estimate := b.allObservations[slices.IndexFunc(b.allObservations, func(o contracts.Observation) bool { return o.ID == figure.Observation })]
		unverified := evidence.Verification(request.Plan.Steps[figure.Step], estimate, request.Now)
		entry := contracts.Entry{Kind: contracts.EntryOpenCheck, Key: "estimate/" + estimate.ID, OpenCheck: &unverified}
		entry, _, err := s.Append(stage.AsHeed(ctx), journal.Record{Space: space, Entry: entry}, stage.Basis{})
		if err != nil {
			return err
		}
		figures[i].OpenCheck = ledger.ID(ledger.PrefixCheck, entry.Seq, 1)
	}
	return nil
}
