// Package encounter recalls what has passed between a person and an agent. View, which holds the
// items, makes a frame of that.
package encounter

import (
	"context"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/encounter"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

type service struct {
	*stage.Env
	books *stage.Digest[*encounter.Book]
	tails *stage.Mirror[*encounter.Tail]
}

// Start runs the service until the Env stops.
func Start(_ context.Context, env *stage.Env) error {
	fold := func(b *encounter.Book, folded store.Folded) { b.Fold(folded.Entry) }
	books, err := stage.NewDigest(env, encounter.NewBook, fold, contracts.EntryEncounter)
	if err != nil {
		return err
	}
	s := &service{Env: env, books: books}
	s.tails = stage.NewMirror(func() *encounter.Tail { return new(encounter.Tail) }, s.catchUp)
	return env.Serve("encounter", stage.RecallMeetings.To(s.recall))
}

// catchUp reads only the end of the log, so that a long one costs no more than a short one.
func (s *service) catchUp(ctx context.Context, tail *encounter.Tail, space string, from, to uint64) error {
	folds, err := s.Store.Folded(ctx, space, max(from, to-min(to, encounter.TailLength)), to)
	for _, folded := range folds {
		tail.Fold(folded.Entry)
	}
	return err
}

func (s *service) recall(ctx context.Context, space string, query encounter.Query) (history encounter.History, err error) {
	var revision uint64
	err = s.books.Read(ctx, space, func(b *encounter.Book, page contracts.Page) error {
		history, revision = b.Recall(query), page.Revision
		return nil
	})
	if err != nil {
		return history, err
	}
	err = s.tails.Read(ctx, space, revision, func(tail *encounter.Tail, _ uint64) error {
		tail.Complete(&history, query)
		return nil
	})
	return history, err
}
