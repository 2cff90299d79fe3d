package learn

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lessons"
	"github.com/heed-project/heed/internal/quickjson"
	"github.com/heed-project/heed/internal/stage"
)

// An answer does not wait for its use to be stored, so whoever needs the use waits a little.
const (
	useWait  = 250 * time.Millisecond
	useTries = 4
)

func (s *service) record(ctx context.Context, m bus.Message) error {
	var use ledger.Use
	if err := quickjson.Unmarshal(m.Data, &use); err != nil {
		return err
	}
	return s.keep(ctx, stage.SpaceOf(m.Subject), use)
}

// uses returns a space's latest uses, newest first.
func (s *service) uses(ctx context.Context, space string) ([]ledger.Use, error) {
	select {
	case <-s.Bus.JetStream.PublishAsyncComplete():
	case <-time.After(useWait):
	}
	// The last use may not have reached the projection yet.
	last, err := s.Journal.LastUse(ctx, space)
	if err != nil {
		return nil, err
	}
	s.flush()
	uses, err := s.Store.Uses(ctx, space)
	if len(last) > 0 && !slices.ContainsFunc(uses, func(use ledger.Use) bool { return use.ID == last[0].ID }) {
		uses = append(last, uses...)
	}
	return uses, err
}

// carried returns the items that the latest apply with a basis delivered or, failing that, that a check judged.
func (s *service) carried(ctx context.Context, space, basis string) ([]string, error) {
	for range useTries {
		uses, err := s.uses(ctx, space)
		if err != nil {
			return nil, err
		}
		uses = slices.DeleteFunc(uses, func(use ledger.Use) bool { return use.Basis != basis })
		if at := slices.IndexFunc(uses, func(use ledger.Use) bool { return len(use.Outcomes) == 0 }); at >= 0 {
			return uses[at].Delivered, nil
		}
		if len(uses) > 0 {
			return slices.Collect(maps.Keys(uses[0].Outcomes)), nil
		}
		select {
		case <-time.After(useWait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return nil, contracts.Problemf(contracts.CodeNotFound, "no recent answer had the basis %.40q; name the items instead", basis)
}

func (s *service) itemUses(ctx context.Context, space string, request stage.ItemUsesRequest) (list contracts.ItemUses, err error) {
	err = s.read(ctx, space, func(m *lessons.Memory, page contracts.Page) error {
		if list.Page = page; m.Item(request.Item) == nil {
			return contracts.Problemf(contracts.CodeNotFound, "there is no item %.40q", request.Item)
		}
		return nil
	})
	if err != nil {
		return list, err
	}
	uses, err := s.uses(ctx, space)
	if err != nil {
		return list, err
	}
	list.Uses = []contracts.ItemUse{}
	for _, use := range uses {
		if met := ledger.UseOf(request.Item, use); met.Delivered || met.Outcome != "" || met.LeftOut != "" {
			list.Uses = append(list.Uses, met)
		}
	}
	list.Total = len(list.Uses)
	after := slices.IndexFunc(list.Uses, func(use contracts.ItemUse) bool { return use.ID == request.After })
	if after < 0 && request.After != "" {
		return list, contracts.Problemf(contracts.CodeInvalid, "after %.40q is not the next of a page, or that use is no longer kept", request.After)
	}
	list.Uses = list.Uses[after+1:]
	if limit := cmp.Or(request.Limit, stage.PageSize); len(list.Uses) > limit {
		list.Uses, list.Next = list.Uses[:limit], list.Uses[limit-1].ID
	}
	return list, nil
}
