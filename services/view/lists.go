package view

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/internal/words"
)

func (s *service) items(ctx context.Context, space string, request contracts.ItemsRequest) (list contracts.Items, err error) {
	m := present
	if m.asOf, err = contracts.ParseAsOf(request.AsOf); err != nil {
		return list, contracts.Problemf(contracts.CodeInvalid, "%v", err)
	}
	var matching []*contracts.Item
	err = s.read(ctx, space, m, func(st state, r reach) error {
		list.Page = r.page()
		now := cmp.Or(m.asOf.Time, time.Now())
		for _, it := range st.Items() {
			if it = aged(it, now); matches(it, request) {
				matching = append(matching, it)
			}
		}
		return nil
	})
	if err != nil {
		return list, err
	}
	page, err := stage.Paginate(matching, func(it **contracts.Item) string { return (*it).ID }, request.PageRequest, &list.Page)
	list.Items = make([]contracts.Item, len(page))
	for i, it := range page {
		list.Items[i] = *it
	}
	return list, err
}

// aged shows an item whose time has run out as expired. The stored one stays, for tasks about that time.
func aged(it *contracts.Item, now time.Time) *contracts.Item {
	if !ledger.Lapsed(it, now) {
		return it
	}
	expired := *it
	expired.Status = contracts.StatusExpired
	return &expired
}

func matches(it *contracts.Item, r contracts.ItemsRequest) bool {
	return (it.Status == r.Status || r.Status == "" && (r.All || it.Status.Live())) &&
		(r.Kind == "" || it.Kind == r.Kind) &&
		(r.Subject == "" || strings.EqualFold(it.Subject, r.Subject)) &&
		(r.Conversation == "" || it.Source.Conversation == r.Conversation) &&
		(r.Search == "" || words.Contains(it.Quote, r.Search))
}

func (s *service) changes(ctx context.Context, space string, request contracts.PageRequest) (list contracts.Changes, err error) {
	after, err := strconv.ParseUint(cmp.Or(request.After, "0"), 10, 62)
	if err != nil {
		return list, contracts.Problemf(contracts.CodeInvalid, "after %.40q is not a revision", request.After)
	}
	if list.Page, err = s.watch.Page(ctx, space); err != nil {
		return list, err
	}
	upTo := min(list.Revision, after+uint64(cmp.Or(request.Limit, stage.PageSize)))
	if list.Total = int(list.Revision); upTo < list.Revision {
		list.Next = strconv.FormatUint(upTo, 10)
	}
	list.Changes, err = store.Changes.Between(ctx, s.Store, space, after, upTo)
	return list, err
}

// awaitChange returns an entry's change line, or nil if it is not settled in time.
func (s *service) awaitChange(ctx context.Context, space string, seq uint64) (*contracts.Change, error) {
	if _, err := s.watch.Reach(ctx, space, seq, stage.DefaultWait); err != nil {
		return nil, err
	}
	changes, err := store.Changes.Between(ctx, s.Store, space, seq-1, seq)
	if len(changes) == 0 {
		return nil, err
	}
	return &changes[0], err
}

func (s *service) questions(ctx context.Context, space string, request contracts.ListRequest) (list contracts.Questions, err error) {
	list.Questions, err = agendaPage(ctx, s, space, request, &list.Page, store.Questions, (*ledger.Dependents).Questions)
	return list, err
}

func (s *service) openChecks(ctx context.Context, space string, request contracts.ListRequest) (list contracts.OpenChecks, err error) {
	list.OpenChecks, err = agendaPage(ctx, s, space, request, &list.Page, store.OpenChecks, (*ledger.Dependents).Checks)
	return list, err
}

func (s *service) decisions(ctx context.Context, space string, request contracts.ListRequest) (list contracts.Decisions, err error) {
	list.Decisions, err = agendaPage(ctx, s, space, request, &list.Page, store.Decisions,
		func(d *ledger.Dependents) []contracts.Decision { return d.Reviewed(d.Decisions()) })
	if err != nil {
		return list, err
	}
	layering, err := s.layers(ctx, space, struct{}{})
	for i := 0; i < len(layering.Spaces) && err == nil; i++ {
		err = s.read(ctx, layering.Spaces[i], present, func(st state, _ reach) error {
			st.LoseLayerPremises(layering.Spaces[i], list.Decisions)
			return nil
		})
	}
	return list, err
}

// agendaPage lists what is open from memory, and the rest, if asked for, from the projection.
func agendaPage[T any](ctx context.Context, s *service, space string, request contracts.ListRequest, page *contracts.Page,
	table store.Table[T], open func(*ledger.Dependents) []T,
) ([]T, error) {
	var records []T
	err := s.read(ctx, space, present, func(st state, r reach) error {
		*page, records = r.page(), open(st.agenda)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if request.All {
		all, err := table.Between(ctx, s.Store, space, 0, page.Revision)
		if err != nil {
			return nil, err
		}
		records = append(records, all...)
		slices.SortStableFunc(records, func(a, b T) int { return ledger.CompareIDs(table.ID(&a), table.ID(&b)) })
		records = slices.CompactFunc(records, func(a, b T) bool { return table.ID(&a) == table.ID(&b) })
	}
	return stage.Paginate(records, table.ID, request.PageRequest, page)
}
