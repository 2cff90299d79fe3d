package view

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

func (s *service) results(ctx context.Context, space string, request contracts.ListRequest) (list contracts.StoredResults, err error) {
	list.Results, err = agendaPage(ctx, s, space, request, &list.Page, store.Results, (*ledger.Dependents).Results)
	if err != nil {
		return list, err
	}
	// A change in a layer is no entry here, so it is found by looking.
	layering, err := s.layers(ctx, space, struct{}{})
	for i := 0; i < len(list.Results) && len(layering.Spaces) > 0 && err == nil; i++ {
		result := &list.Results[i]
		var b briefing
		if b, err = s.brief(ctx, space, result.Situation); result.Status == contracts.StandingInForce && b.Set.Basis(space) != result.Basis {
			result.Status, result.Voided = contracts.StandingVoid, []string{"what applies to it from a layer has changed"}
		}
	}
	return list, err
}

func (s *service) observations(ctx context.Context, space string, request contracts.PageRequest) (list contracts.Observations, err error) {
	list.Observations, err = agendaPage(ctx, s, space, contracts.ListRequest{PageRequest: request}, &list.Page, store.Observations,
		func(d *ledger.Dependents) []contracts.Observation { return d.Observations(time.Now()) })
	return list, err
}

// vetBasis refuses work whose basis has changed, and says how. It returns the revision at which the basis held.
func (s *service) vetBasis(ctx context.Context, space string, work *contracts.Work) (uint64, error) {
	now, err := s.brief(ctx, space, work.Situation)
	switch {
	case err != nil:
		return 0, err
	case now.Freshness.Behind > 0:
		return 0, stage.Behind(now.Freshness.Behind)
	case now.Set.Basis(space) == work.Basis:
		return now.Freshness.Revision, nil
	}
	problem := contracts.Problemf(contracts.CodeBasisChanged, "the basis is not that of what applies to this situation now; apply again")
	then := work.Situation
	if then.AsOf.Revision, err = s.revisionOf(ctx, space, work); then.AsOf.Revision == nil || err != nil {
		return 0, cmp.Or[error](err, problem)
	}
	before, err := s.brief(ctx, space, then)
	if err != nil {
		return 0, err
	}
	if problem.Changed = ledger.Differences(before.Set, now.Set); len(problem.Changed) > 0 {
		lines := make([]string, len(problem.Changed))
		for i, effect := range problem.Changed {
			lines[i] = fmt.Sprintf("%s %s “%s”", effect.Kind, effect.ID, effect.Words)
		}
		problem.Detail = fmt.Sprintf("what applies has changed since revision %d: %.2000s", before.Freshness.Revision, strings.Join(lines, ", "))
	}
	return 0, problem
}

// revisionOf returns the revision that work was made at: the one it names, or that of a use with its basis.
func (s *service) revisionOf(ctx context.Context, space string, work *contracts.Work) (*uint64, error) {
	if work.Revision != 0 {
		return &work.Revision, nil
	}
	if work.Basis == (ledger.Set{}).Basis(space) {
		return new(uint64(0)), nil // nothing applied, as at the start
	}
	waiting, err := s.Journal.LastUse(ctx, space)
	if err != nil {
		return nil, err
	}
	uses, err := s.Store.Uses(ctx, space)
	for _, use := range append(waiting, uses...) {
		if use.Basis == work.Basis {
			return &use.Revision, nil
		}
	}
	return nil, err
}
