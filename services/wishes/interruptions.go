package wishes

import (
	"context"
	"strconv"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/wish"
	"github.com/heed-project/heed/pkg/client"
)

// checksAndQuestions adds those to an agenda: the open ones, or all.
func (s service) checksAndQuestions(ctx context.Context, space string, all bool, agenda *wish.Agenda) error {
	request := contracts.ListRequest{All: all}
	for page, err := range client.Pages(ctx, stage.ListChecks.For(s.Env, space), request) {
		if err != nil {
			return err
		}
		agenda.Checks = append(agenda.Checks, page.OpenChecks...)
	}
	for page, err := range client.Pages(ctx, stage.ListQuestions.For(s.Env, space), request) {
		if err != nil {
			return err
		}
		agenda.Questions = append(agenda.Questions, page.Questions...)
	}
	return nil
}

// shouldRun records the interruption before it answers run, so of several who ask at once, one is told.
func (s service) shouldRun(ctx context.Context, space string, request contracts.ShouldRunRequest) (answer contracts.ShouldRunResponse, err error) {
	var agenda wish.Agenda
	if agenda.Wishes, _, err = s.wishes(ctx, space, request.Now); err == nil {
		err = s.checksAndQuestions(ctx, space, false, &agenda)
	}
	if err != nil {
		return answer, err
	}
	entry, retried, err := s.books.Enter(ctx, space, contracts.EntryWish, func(b *wish.Book) (*contracts.Entry, error) {
		if answer = b.ShouldRun(agenda, request.Now, request.Language); answer.Decision != contracts.RunNow || request.Peek {
			return nil, nil
		}
		interruption := &contracts.Interruption{At: request.Now}
		for _, topic := range answer.Topics {
			interruption.Topics = append(interruption.Topics, contracts.Topic{ID: topic.ID})
		}
		return &contracts.Entry{Kind: contracts.EntryWish, Wish: &contracts.WishEvent{Interruption: interruption}}, nil
	})
	if retried && entry.Wish.Interruption == nil {
		return answer, contracts.Problemf(contracts.CodeConflict, "that idempotency key belongs to entry %d, which is no interruption", entry.Seq)
	} else if retried {
		answer = wish.Run(agenda, entry.Wish.Interruption.Topics, request.Now, request.Language)
	}
	return answer, err
}

func (s service) interruptions(ctx context.Context, space string, request contracts.PageRequest) (list contracts.Interruptions, err error) {
	var agenda wish.Agenda
	if err := s.checksAndQuestions(ctx, space, true, &agenda); err != nil {
		return list, err
	}
	known := map[string]contracts.Topic{}
	for _, check := range agenda.Checks {
		known[check.ID] = contracts.Topic{Text: check.Text, Outcome: string(check.Status)}
	}
	for _, question := range agenda.Questions {
		known[question.ID] = contracts.Topic{Text: question.Text, Outcome: string(question.Status)}
	}
	err = s.books.Read(ctx, space, func(b *wish.Book, page contracts.Page) error {
		list.Page, list.Policy = page, b.Policy()
		list.Interruptions, list.Outcomes = b.Interruptions(known)
		return nil
	})
	if err == nil {
		number := func(i *contracts.Interruption) string { return strconv.FormatUint(i.Entry, 10) }
		list.Interruptions, err = stage.Paginate(list.Interruptions, number, request, &list.Page)
	}
	return list, err
}
