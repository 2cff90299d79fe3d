package learn

import (
	"cmp"
	"context"
	"maps"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/lessons"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/internal/zone"
)

const defaultBuckets = 12

func (s *service) signals(ctx context.Context, space string, request contracts.PageRequest) (list contracts.Signals, err error) {
	due := false
	page := func(m *lessons.Memory, page contracts.Page) error {
		list.Page, due = page, len(m.Due()) > 0
		stored, err := stage.Paginate(m.Signals(), store.Signals.ID, request, &list.Page)
		list.Signals = make([]contracts.Signal, len(stored))
		for i, signal := range stored {
			list.Signals[i] = m.Current(signal)
		}
		return err
	}
	// A repair that is made at once shows as made. If it cannot be, it shows as due.
	if err = s.read(ctx, space, page); err == nil && due && list.Behind == 0 && s.mend(ctx, space) == nil {
		err = s.read(ctx, space, page)
	}
	return list, err
}

func (s *service) stats(ctx context.Context, space string, request contracts.StatsRequest) (stats contracts.RepeatStats, err error) {
	period := lessons.Period{Days: 7, Last: cmp.Or(request.Last, defaultBuckets)}
	if stats.By = cmp.Or(request.By, "week"); stats.By == "day" {
		period.Days = 1
	}
	if period.Zone, err = zone.Load(request.Zone); err != nil {
		return stats, err
	}
	var messages lessons.Messages
	err = s.messages.Read(ctx, space, func(counted lessons.Messages, _ contracts.Page) error {
		messages = maps.Clone(counted)
		return nil
	})
	if err != nil {
		return stats, err
	}
	err = s.read(ctx, space, func(m *lessons.Memory, page contracts.Page) error {
		stats.Revision, stats.Behind, stats.Standing = page.Revision, page.Behind, m.Standing()
		stats.Total, stats.Buckets = lessons.Rates(messages, m.Signals(), period)
		return nil
	})
	return stats, err
}
