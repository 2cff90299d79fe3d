// Package fitting narrows a vague wish by asking.
package fitting

import (
	"context"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/fit"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/pkg/llm"
)

type service struct {
	*stage.Env
	books *stage.Digest[*fit.Book]
}

// Start runs the service until the Env stops.
func Start(_ context.Context, env *stage.Env) error {
	books, err := stage.NewDigest(env, fit.NewBook, func(book *fit.Book, folded store.Folded) { book.Fold(folded.Entry) }, contracts.EntryFitting)
	if err != nil {
		return err
	}
	s := service{env, books}
	return env.Serve("fitting",
		stage.StartFitting.To(s.begin), stage.AnswerFitting.To(s.answer), stage.ConfirmFitting.To(s.confirm), stage.ShiftFitting.To(s.shift),
		stage.GetFitting.To(s.get), stage.ListFittings.To(s.list), stage.ListFittingPairs.To(s.pairs), stage.SetFitting.To(s.set))
}

// enter appends the event that decide makes, if it makes one.
func (s service) enter(ctx context.Context, space string, decide func(*fit.Book) (*contracts.FittingEvent, error)) (contracts.Entry, error) {
	stored, _, err := s.books.Enter(ctx, space, contracts.EntryFitting, func(book *fit.Book) (*contracts.Entry, error) {
		event, err := decide(book)
		if event == nil || err != nil {
			return nil, err
		}
		return &contracts.Entry{Kind: contracts.EntryFitting, Fitting: event}, book.Admit(*event)
	})
	return stored, err
}

// step is enter for a fitting that exists. It returns the fitting as it is afterwards.
func (s service) step(ctx context.Context, space, id string, decide func(*fit.Book, *fit.Fitting) (*contracts.FittingEvent, error)) (contracts.Fitting, error) {
	_, err := s.enter(ctx, space, func(book *fit.Book) (*contracts.FittingEvent, error) {
		f, err := book.Find(id)
		if err != nil {
			return nil, err
		}
		return decide(book, f)
	})
	if err != nil {
		return contracts.Fitting{}, err
	}
	return s.get(ctx, space, id)
}

func (s service) applying(ctx context.Context, space, task, conversation string, scope contracts.Scope) ([]contracts.Applied, error) {
	const everything = 1 << 20 // a soft item answers a question as well as a hard one
	answer, err := stage.Apply.Do(ctx, s.Env, space, contracts.ApplyRequest{
		Situation: contracts.Situation{Task: task, Now: time.Now().UTC(), Conversation: conversation, Scope: scope}, BudgetTokens: everything,
	})
	return answer.Items, err
}

func (s service) begin(ctx context.Context, space string, request contracts.FittingRequest) (contracts.Fitting, error) {
	items, err := s.applying(ctx, space, request.Request, request.Conversation, request.Scope)
	if err != nil {
		return contracts.Fitting{}, err
	}
	event, err := s.opening(ctx, request, items)
	if err != nil {
		return contracts.Fitting{}, err
	}
	stored, err := s.enter(ctx, space, func(*fit.Book) (*contracts.FittingEvent, error) { return &event, nil })
	if err != nil {
		return contracts.Fitting{}, err
	}
	return s.get(ctx, space, fit.ID(stored.Seq))
}

// opening takes the caller's directions, or else the LLM's, or else a pack's.
func (s service) opening(ctx context.Context, request contracts.FittingRequest, items []contracts.Applied) (contracts.FittingEvent, error) {
	if len(request.Directions)+len(request.Questions) > 0 {
		return fit.Begin(request, fit.Supply{FittingGuesses: request.FittingGuesses, Source: contracts.FittingFromCaller}, items)
	}
	var notes []string
	language := words.Language(request.Language, request.Request)
	if s.LLM != nil {
		guesses, err := suggest(ctx, s.LLM, brief{Request: request.Request, Language: language, Known: quotesOf(items), FirstNumber: 1})
		if err == nil {
			if event, unusable := fit.Begin(request, fit.Supply{FittingGuesses: guesses, Source: contracts.FittingFromLLM}, items); unusable == nil {
				return event, nil
			}
			err = llm.ErrBadAnswer
		}
		notes = append(notes, "the directions are a pack's: "+err.Error())
	}
	event, err := fit.Begin(request, fit.Supply{FittingGuesses: s.Packs.VagueWish(request.Request).Guesses(language), Source: contracts.FittingFromPack}, items)
	event.Notes = notes
	return event, err
}

func (s service) answer(ctx context.Context, space string, in stage.OnFitting[contracts.FittingReply]) (view contracts.Fitting, err error) {
	var next int
	err = s.read(ctx, space, in.ID, func(f *fit.Fitting) { view, next = f.View(), f.NextDirection() })
	if err != nil {
		return view, err
	}
	help := fit.Help{Spare: s.Packs.VagueWish("").Guesses(view.Language).Directions}
	if help.Items, err = s.applying(ctx, space, view.Request, view.Conversation, view.Scope); err != nil {
		return view, err
	}
	var failure error
	if reply := in.Body; s.LLM != nil && fit.Misses(reply) && len(reply.Directions) == 0 && reply.Round == view.Round {
		help.Suggested, failure = suggest(ctx, s.LLM, brief{
			Request: view.Request, Language: view.Language, Known: quotesOf(help.Items), FirstNumber: next,
			Directions: view.Directions, Asked: view.Questions, Answers: reply.Answers, Remark: reply.Text,
		})
	}
	return s.step(ctx, space, in.ID, func(_ *fit.Book, f *fit.Fitting) (*contracts.FittingEvent, error) {
		event, err := f.Answer(in.Body, help)
		if err != nil && len(help.Suggested.Directions) > 0 {
			failure, help.Suggested = llm.ErrBadAnswer, contracts.FittingGuesses{}
			event, err = f.Answer(in.Body, help)
		}
		if failure != nil {
			event.Notes = []string{"the LLM added no direction: " + failure.Error()}
		}
		return &event, err
	})
}

func (s service) confirm(ctx context.Context, space string, in stage.OnFitting[contracts.FittingChoice]) (contracts.Fitting, error) {
	return s.step(ctx, space, in.ID, func(book *fit.Book, f *fit.Fitting) (*contracts.FittingEvent, error) {
		return f.Confirm(in.Body, book.Settings)
	})
}

func (s service) shift(ctx context.Context, space string, in stage.OnFitting[contracts.FittingStatus]) (contracts.Fitting, error) {
	return s.step(ctx, space, in.ID, func(_ *fit.Book, f *fit.Fitting) (*contracts.FittingEvent, error) { return f.Shift(in.Body) })
}

func (s service) set(ctx context.Context, space string, settings contracts.FittingSettings) (contracts.FittingSettings, error) {
	_, err := s.enter(ctx, space, func(*fit.Book) (*contracts.FittingEvent, error) {
		return &contracts.FittingEvent{Settings: &settings}, nil
	})
	return settings, err
}
