package learn

import (
	"context"
	"errors"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lessons"
	"github.com/heed-project/heed/internal/stage"
)

// enter appends the entry of a kind that decide makes from the memory. If another of its kind came in meanwhile, it decides again.
func (s *service) enter(ctx context.Context, space string, kind contracts.EntryKind, decide func(*lessons.Memory) (contracts.Entry, error)) (contracts.Receipt, error) {
	for {
		var entry contracts.Entry
		retried := false
		basis := stage.Basis{Upsets: func(later contracts.Entry) bool {
			return later.Kind == kind && kind != contracts.EntryFeedback // feedback only adds up
		}}
		err := s.read(ctx, space, func(m *lessons.Memory, page contracts.Page) (err error) {
			if page.Behind > 0 {
				return stage.Behind(page.Behind)
			}
			if entry, retried, err = s.Retried(ctx, space, kind); !retried && err == nil {
				basis.Revision = page.Revision
				entry, err = decide(m)
			}
			return err
		})
		if err == nil && !retried {
			entry, retried, err = s.Append(ctx, journal.Record{Space: space, Entry: entry}, basis)
		}
		if !errors.Is(err, stage.ErrOvertaken) {
			return contracts.Receipt{Seq: entry.Seq, Duplicate: retried}, err
		}
	}
}

func (s *service) repair(ctx context.Context, space string, answer stage.SignalAnswer) (contracts.Receipt, error) {
	// Heed's own repair goes first, so that it can be undone from the moment that the repeat is said.
	if err := s.mend(ctx, space); err != nil {
		return contracts.Receipt{}, err
	}
	return s.enter(ctx, space, contracts.EntryRepair, func(m *lessons.Memory) (contracts.Entry, error) {
		repair, err := m.Answer(answer.Signal, answer.RepairRequest)
		return contracts.Entry{Kind: contracts.EntryRepair, Repair: repair}, err
	})
}

func (s *service) setBudget(ctx context.Context, space string, budget contracts.StandingBudget) (contracts.Receipt, error) {
	return s.enter(ctx, space, contracts.EntryBudget, func(m *lessons.Memory) (contracts.Entry, error) {
		return contracts.Entry{Kind: contracts.EntryBudget, Budget: &budget}, m.RefuseBudget(budget.Tokens)
	})
}

func (s *service) feedback(ctx context.Context, space string, feedback contracts.Feedback) (contracts.Receipt, error) {
	named := feedback.Items
	if feedback.Basis != "" {
		var err error
		if named, err = s.carried(ctx, space, feedback.Basis); err != nil {
			return contracts.Receipt{}, err
		}
	}
	return s.enter(ctx, space, contracts.EntryFeedback, func(m *lessons.Memory) (entry contracts.Entry, err error) {
		var ids []string
		for _, id := range named {
			if it := m.Item(id); it != nil && it.Status.Live() {
				ids = append(ids, id)
			} else if feedback.Basis == "" {
				return entry, contracts.Problemf(contracts.CodeNotFound, "no item %.40q is in force", id)
			}
		}
		if len(ids) == 0 {
			return entry, contracts.Problemf(contracts.CodeConflict, "that answer carried no item that is in force in this space")
		}
		slices.SortFunc(ids, ledger.CompareIDs)
		feedback.Items = slices.Compact(ids)
		return contracts.Entry{Kind: contracts.EntryFeedback, Feedback: &feedback}, nil
	})
}
