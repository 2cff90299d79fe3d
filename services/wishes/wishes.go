// Package wishes keeps what cannot be done yet, and says when to speak. Nothing is pushed to an
// agent: a wish is looked at again when someone asks, with all that was observed by then.
package wishes

import (
	"context"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/internal/wish"
	"github.com/heed-project/heed/pkg/client"
)

type service struct {
	*stage.Env
	books *stage.Digest[*wish.Book]
}

// Start runs the service until the Env stops.
func Start(_ context.Context, env *stage.Env) error {
	books, err := stage.NewDigest(env, wish.New, func(b *wish.Book, folded store.Folded) { b.Fold(folded.Entry) }, contracts.EntryWish)
	if err != nil {
		return err
	}
	s := service{env, books}
	return env.Serve("wishes", stage.EnterWish.To(s.enter), stage.ListWishes.To(s.list), stage.ShouldRun.To(s.shouldRun), stage.ListInterruptions.To(s.interruptions))
}

// wishes returns every wish as it stands now, with the whole feasibility check run on each whose conditions are met.
func (s service) wishes(ctx context.Context, space string, now time.Time) (all []contracts.Wish, page contracts.Page, err error) {
	var observations []contracts.Observation
	for list, err := range client.Pages(ctx, stage.ListObservations.For(s.Env, space), contracts.PageRequest{}) {
		if err != nil {
			return nil, page, err
		}
		observations = append(observations, list.Observations...)
	}
	err = s.books.Read(ctx, space, func(b *wish.Book, at contracts.Page) error {
		all, page = b.Wishes(observations, now), at
		return nil
	})
	for i := 0; i < len(all) && err == nil; i++ {
		if all[i].Status != contracts.WishPossible {
			continue
		}
		var choice contracts.ChooseResponse
		if choice, err = stage.Choose.Do(ctx, s.Env, space, wish.Feasibility(all[i], now)); err == nil {
			all[i] = wish.Judged(all[i], choice.Options[0])
		}
	}
	return all, page, err
}

func closed(w contracts.Wish) bool {
	return w.Status == contracts.WishDone || w.Status == contracts.WishDropped
}

func (s service) list(ctx context.Context, space string, request contracts.ListRequest) (list contracts.Wishes, err error) {
	if list.Wishes, list.Page, err = s.wishes(ctx, space, time.Now()); err != nil {
		return list, err
	}
	if !request.All {
		list.Wishes = slices.DeleteFunc(list.Wishes, closed)
	}
	list.Wishes, err = stage.Paginate(list.Wishes, func(w *contracts.Wish) string { return w.ID }, request.PageRequest, &list.Page)
	return list, err
}

// enter records a wish, an answer to one, or a policy.
func (s service) enter(ctx context.Context, space string, event contracts.WishEvent) (contracts.Receipt, error) {
	var refusal error
	if event.Answer != nil {
		all, _, err := s.wishes(ctx, space, time.Now())
		if err != nil {
			return contracts.Receipt{}, err
		}
		i := slices.IndexFunc(all, func(w contracts.Wish) bool { return w.ID == event.Target && !closed(w) })
		switch {
		case i < 0:
			refusal = contracts.Problemf(contracts.CodeNotFound, "there is no open wish %.40q", event.Target)
		case event.Answer.Answer == contracts.AnswerLater && event.Answer.When == "" && len(all[i].Observed) == 0:
			refusal = contracts.Problemf(contracts.CodeInvalid, "wish %s has no figure that could change; give it new conditions", event.Target)
		default:
			event.Seen = wish.Seen(all[i])
		}
	}
	entry, duplicate, err := s.books.Enter(ctx, space, contracts.EntryWish, func(*wish.Book) (*contracts.Entry, error) {
		return &contracts.Entry{Kind: contracts.EntryWish, Wish: &event}, refusal
	})
	// Interruptions are entries of the same kind.
	if duplicate && entry.Wish.Interruption != nil {
		return contracts.Receipt{}, contracts.Problemf(contracts.CodeConflict, "that idempotency key belongs to entry %d, which is an interruption", entry.Seq)
	}
	receipt := contracts.Receipt{ID: event.Target, Seq: entry.Seq, Duplicate: duplicate}
	if event.Wish != nil {
		receipt.ID = ledger.ID(ledger.PrefixWish, entry.Seq, 1)
	}
	return receipt, err
}
