package stage

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/heed-project/heed/internal/journal"
)

const (
	sweepEvery = 15 * time.Second
	// sweepPage is how many entries are looked at together.
	sweepPage = 2048
	// maxLagging halts the walk until some of those spaces have caught up.
	maxLagging = 50_000
)

// sweeper finds the work whose message was lost, and rebuilds a projection that was. It walks LOG once, and
// remembers only the spaces that lag, so its cost follows the new entries and not the number of spaces.
type sweeper struct {
	env    *Env
	stage  string
	places func(ctx context.Context, after uint64, limit int) ([]journal.Place, error)
	// visit folds what it can of a space.
	visit func(ctx context.Context, space string) error

	walked, marked uint64
	lagging        map[string]*lag
	// caughtUp is set once a walk has reached the end. Until then the work is old, and is not left to its messages.
	caughtUp bool
}

// lag is a space whose cursor stands before an entry that the walk has passed.
type lag struct {
	head   uint64 // the last such entry
	since  uint64 // a position before all of them
	cursor uint64 // at the last sweep
}

func (s *sweeper) run(ctx context.Context) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for {
		if err := s.sweep(ctx); err != nil && ctx.Err() == nil {
			s.env.Log.Warn("sweep failed", "stage", s.stage, "error", err)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// sweep visits each space that lags and has not moved since the last sweep.
func (s *sweeper) sweep(ctx context.Context) error {
	mark, err := s.env.Store.Swept(ctx, s.stage)
	if err != nil {
		return err
	}
	if s.lagging == nil || mark < s.marked { // the database has gone back in time
		s.lagging, s.walked, s.caughtUp = map[string]*lag{}, 0, false
	}
	s.walked, s.marked = max(s.walked, mark), mark
	err = errors.Join(s.review(ctx, s.lagging, true), s.walk(ctx))

	mark = s.walked
	for _, l := range s.lagging {
		mark = min(mark, l.since)
	}
	if mark <= s.marked {
		return err
	}
	if failed := s.env.Store.MarkSwept(ctx, s.stage, mark); failed != nil {
		return errors.Join(err, failed)
	}
	s.marked = mark
	return err
}

// walk adds the spaces that lag behind the entries which it has not seen yet.
func (s *sweeper) walk(ctx context.Context) (err error) {
	for len(s.lagging) < maxLagging {
		places, failed := s.places(ctx, s.walked, sweepPage)
		found := map[string]*lag{}
		for _, place := range places {
			if s.lagging[place.Space] == nil {
				s.lagging[place.Space] = &lag{since: s.walked}
				found[place.Space] = s.lagging[place.Space]
			}
			s.lagging[place.Space].head, s.walked = place.Seq, place.Position
		}
		err = errors.Join(err, failed, s.review(ctx, found, false))
		if failed != nil {
			break
		}
		if len(places) < sweepPage {
			s.caughtUp = true
			break
		}
	}
	return err
}

// review forgets those of some spaces that have caught up, and visits those that stand still.
func (s *sweeper) review(ctx context.Context, some map[string]*lag, seenBefore bool) error {
	spaces := slices.Sorted(maps.Keys(some))
	cursors, err := s.env.Store.Cursors(ctx, s.stage, spaces...)
	if err != nil {
		return err
	}
	var visited []string
	for _, space := range spaces {
		l := some[space]
		still := seenBefore && l.cursor == cursors[space]
		if l.cursor = cursors[space]; l.cursor >= l.head {
			delete(s.lagging, space)
		} else if ctx.Err() == nil && (still || !s.caughtUp) {
			err, visited = errors.Join(err, s.visit(ctx, space)), append(visited, space)
		}
	}
	cursors, failed := s.env.Store.Cursors(ctx, s.stage, visited...)
	for space, cursor := range cursors {
		if cursor >= some[space].head {
			delete(s.lagging, space)
		}
	}
	return errors.Join(err, failed)
}
