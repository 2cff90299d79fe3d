package view

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/choose"
	"github.com/heed-project/heed/internal/needs"
	"github.com/heed-project/heed/internal/receipt"
	"github.com/heed-project/heed/internal/wish"
	"github.com/heed-project/heed/internal/zone"
)

// judgedAtOnce spares the caller from waiting for an LLM once for each option.
const judgedAtOnce = 4

func (s *service) choose(ctx context.Context, space string, request contracts.ChooseRequest) (answer contracts.ChooseResponse, err error) {
	b, err := s.brief(ctx, space, request.Situation)
	if err != nil {
		return answer, err
	}
	input := checker.Input{Task: request.Task, Path: request.Scope[contracts.ScopePath], Now: zone.In(request.Now, request.Zone)}
	own := map[string]bool{}
	for i := range b.Set.Items {
		it := &b.Set.Items[i]
		input.Items, own[it.ID] = append(input.Items, it.Item), it.Layer == ""
	}
	basis := b.Set.Basis(space)

	options := make([]choose.Option, len(request.Options))
	var group errgroup.Group
	group.SetLimit(judgedAtOnce)
	for i, alternative := range request.Options {
		group.Go(func() (err error) {
			option := &options[i]
			option.Name, option.Input = alternative.Name, input
			if option.Input.Draft, option.Journey, err = choose.Draft(alternative, s.Packs); err != nil {
				return contracts.Problemf(contracts.CodeInvalid, "option %d: %v", i+1, err)
			}
			option.Results, _, _ = s.receipts.Judge(ctx, receipt.Check{Space: space, Basis: basis, Input: option.Input})
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return answer, err
	}
	unread := b.Freshness.Behind > 0 || len(b.Freshness.Unread) > 0
	answer = choose.Among(ctx, options, s.Packs, unread)
	answer.Freshness, answer.Basis = b.Freshness, basis
	answer.Wish = wish.Offer(answer, request.Situation)
	answer.Premises = choose.Premises(answer.Options, func(id string) bool { return own[id] })
	return answer, ctx.Err()
}

func (s *service) needs(ctx context.Context, space string, request contracts.NeedsRequest) (contracts.NeedsResponse, error) {
	b, err := s.brief(ctx, space, request.Situation)
	if err != nil {
		return contracts.NeedsResponse{}, err
	}
	answer := needs.Missing(s.Packs, request, b.Set.Items)
	answer.Freshness = b.Freshness
	return answer, nil
}
