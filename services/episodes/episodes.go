// Package episodes keeps the turning points that a new instance of an agent resumes from.
package episodes

import (
	"context"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/episode"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

// pageBytes ends a page of long episodes early.
const pageBytes = 2 << 20

type service struct{ books *stage.Digest[*episode.Book] }

// Start runs the service until the Env stops.
func Start(_ context.Context, env *stage.Env) error {
	books, err := stage.NewDigest(env, episode.NewBook, func(b *episode.Book, f store.Folded) { b.Fold(f.Step, f.Outcome) })
	if err != nil {
		return err
	}
	s := service{books}
	return env.Serve("episodes", stage.ListEpisodes.To(s.list), stage.GetEpisode.To(s.get), stage.Resume.To(s.resume),
		stage.WriteEpisode.To(s.write), stage.StepEpisode.To(s.step))
}

func (s service) list(ctx context.Context, space string, request contracts.EpisodesRequest) (list contracts.Episodes, err error) {
	err = s.books.Read(ctx, space, func(b *episode.Book, page contracts.Page) error {
		list = contracts.Episodes{Page: page, Episodes: []contracts.Episode{}, Lapsed: b.Lapsed()}
		ids, err := stage.Paginate(b.Select(request), func(id *string) string { return *id }, request.PageRequest, &list.Page)
		for i, size := 0, 0; i < len(ids) && err == nil; i++ {
			if size > pageBytes {
				list.Next = ids[i-1]
				break
			}
			var one contracts.Episode
			one, err = b.Episode(ids[i])
			list.Episodes, size = append(list.Episodes, one), size+episode.Size(one.Record)
		}
		return err
	})
	return list, err
}

func (s service) get(ctx context.Context, space, id string) (found contracts.Episode, err error) {
	err = s.books.Read(ctx, space, func(b *episode.Book, _ contracts.Page) (err error) {
		found, err = b.Episode(id)
		return err
	})
	return found, err
}

func (s service) resume(ctx context.Context, space string, request contracts.ResumeRequest) (answer contracts.Resumption, err error) {
	err = s.books.Read(ctx, space, func(b *episode.Book, page contracts.Page) error {
		answer = b.Resume(request)
		answer.Revision, answer.Behind = page.Revision, page.Behind
		return nil
	})
	return answer, err
}

func (s service) write(ctx context.Context, space string, record contracts.EpisodeRecord) (contracts.EpisodeReceipt, error) {
	return s.enter(ctx, space, func(b *episode.Book, by episode.Actor) (*contracts.EpisodeEvent, string, error) {
		return b.Write(record, by)
	})
}

func (s service) step(ctx context.Context, space string, asked contracts.EpisodeEvent) (contracts.EpisodeReceipt, error) {
	return s.enter(ctx, space, func(b *episode.Book, by episode.Actor) (*contracts.EpisodeEvent, string, error) {
		event, err := b.Step(asked, by)
		return event, asked.Episode, err
	})
}

// decider returns the event to append, or else the episode that needs none.
type decider func(*episode.Book, episode.Actor) (event *contracts.EpisodeEvent, id string, err error)

func (s service) enter(ctx context.Context, space string, decide decider) (receipt contracts.EpisodeReceipt, err error) {
	caller, id := stage.CallerOf(ctx), ""
	stored, duplicate, err := s.books.Enter(ctx, space, contracts.EntryEpisode, func(b *episode.Book) (_ *contracts.Entry, err error) {
		var event *contracts.EpisodeEvent
		if event, id, err = decide(b, episode.Actor{Role: caller.Role, Speaker: caller.Speaker, Now: time.Now()}); event == nil || err != nil {
			return nil, err
		}
		return &contracts.Entry{Kind: contracts.EntryEpisode, Episode: event}, nil
	})
	if err != nil {
		return receipt, err
	}
	if stored.Episode != nil {
		id = episode.IDOf(stored)
	}
	receipt.Seq, receipt.Duplicate = stored.Seq, duplicate || stored.Seq == 0
	// The entry is stored by now, so a pipeline that is behind must not hide that.
	receipt.Episode, _ = s.get(ctx, space, id)
	if receipt.Episode.ID == "" {
		receipt.Episode = contracts.Episode{ID: id, Status: contracts.EpisodeDraft}
	}
	return receipt, nil
}
