package fitting_test

import (
	"errors"
	"log/slog"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/reader/remote/standin"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func start(t *testing.T, config services.Config) (*services.Server, *client.Client) {
	t.Helper()
	config.Encoder, config.Log = "off", slog.New(slog.DiscardHandler)
	server := must(services.Start(t.Context(), config))
	t.Cleanup(func() { _ = server.Close() })
	return server, client.New(server.URL(), server.Token())
}

func refusal(t *testing.T, code contracts.Code, cause string) func(any, error) {
	return func(_ any, err error) {
		t.Helper()
		if problem, ok := errors.AsType[*contracts.Problem](err); !ok || problem.Code != code || !strings.Contains(problem.Detail, cause) {
			t.Errorf("got %v, want %s naming %q", err, code, cause)
		}
	}
}

// narrow answers as one who wants a direction, until nothing more is asked.
func narrow(t *testing.T, space client.Space, f contracts.Fitting, direction string) contracts.Fitting {
	for len(f.Questions) > 0 {
		reply := contracts.FittingReply{Round: f.Round}
		for _, q := range f.Questions {
			at := slices.IndexFunc(q.Options, func(o contracts.FittingOption) bool { return slices.Contains(o.For, direction) })
			reply.Answers = append(reply.Answers, contracts.FittingAnswer{Question: q.ID, Option: q.Options[at].Key})
		}
		f = must(space.AnswerFitting(t.Context(), f.ID, reply))
	}
	return f
}

func TestFromWishToItemAcrossARestart(t *testing.T) {
	t.Parallel()
	ctx, config := t.Context(), services.Config{Data: t.TempDir()}
	server, heed := start(t, config)
	must(heed.Space("s").Say(ctx, contracts.Utterance{Text: "Always write in a formal tone."}))
	f := must(heed.As(contracts.AccessAgent).Space("s").StartFitting(ctx, contracts.FittingRequest{Request: "improve this email"}))
	if known := f.Rounds[0].Known; len(known) != 1 || known[0].Item != "1.1" {
		t.Errorf("the ledger answers %+v", known)
	}
	if err := server.Close(); err != nil {
		t.Fatal(err)
	}

	_, heed = start(t, config)
	person, agent := heed.Space("s"), heed.As(contracts.AccessAgent).Space("s")
	if again := must(agent.Fitting(ctx, f.ID)); !reflect.DeepEqual(again, f) {
		t.Errorf("after a restart: %+v\nbefore: %+v", again, f)
	}
	f = narrow(t, agent, f, "d5")
	choice := contracts.FittingChoice{Round: f.Round}
	refusal(t, contracts.CodeForbidden, "person")(agent.ConfirmFitting(ctx, f.ID, choice))
	refusal(t, contracts.CodeConflict, "show its weights")(person.ConfirmFitting(ctx, f.ID, contracts.FittingChoice{}))
	if items := must(person.Items(ctx, contracts.ItemsRequest{})); items.Total != 1 {
		t.Errorf("before the confirmation: %+v", items)
	}
	must(person.ConfirmFitting(ctx, f.ID, choice))
	f = must(person.ConfirmFitting(ctx, f.ID, choice))
	items := must(person.Items(ctx, contracts.ItemsRequest{})).Items
	if len(items) != 2 || items[1].Quote != "Make the text more persuasive." || items[1].Status != contracts.StatusActive || f.Outcome.Verdict != contracts.FittingAccepted {
		t.Errorf("after confirming twice: %+v, %+v", items, f.Outcome)
	}

	must(person.SetFittingSettings(ctx, contracts.FittingSettings{NoItems: true}))
	f = narrow(t, agent, must(agent.StartFitting(ctx, contracts.FittingRequest{Request: "代码不太行"})), "d2")
	must(person.ConfirmFitting(ctx, f.ID, contracts.FittingChoice{Round: f.Round, Text: "必须补上文档。"}))
	pairs := must(person.FittingPairs(ctx, contracts.PageRequest{}))
	if must(person.Items(ctx, contracts.ItemsRequest{})).Total != 2 || len(pairs.Pairs) != 9 || pairs.Stats.CorrectionRate != 0.5 {
		t.Errorf("with no items: %+v", pairs)
	}
}

func TestOneAsksAtATime(t *testing.T) {
	t.Parallel()
	_, heed := start(t, services.Config{Data: t.TempDir()})
	ctx, space, wish := t.Context(), heed.Space("s"), contracts.FittingRequest{Request: "make it nicer"}
	var group sync.WaitGroup
	var started atomic.Int32
	for range 4 {
		group.Go(func() {
			if _, err := space.StartFitting(ctx, wish); err == nil {
				started.Add(1)
			}
		})
	}
	if group.Wait(); started.Load() != 1 {
		t.Fatalf("%d fittings started at once", started.Load())
	}
	must(space.PauseFitting(ctx, "f1"))
	refusal(t, contracts.CodeConflict, "paused")(space.AnswerFitting(ctx, "f1", contracts.FittingReply{Text: "hm"}))
	second := must(space.StartFitting(ctx, wish))
	refusal(t, contracts.CodeConflict, second.ID+" is still asking")(space.ResumeFitting(ctx, "f1"))
	must(space.AbandonFitting(ctx, second.ID))
	if resumed := must(space.ResumeFitting(ctx, "f1")); len(resumed.Questions) < 2 {
		t.Errorf("resumed as %+v", resumed)
	}
	refusal(t, contracts.CodeInvalid, "not a question of this round")(space.AnswerFitting(ctx, "f1", contracts.FittingReply{Answers: []contracts.FittingAnswer{{Question: "q99", Option: "a"}}}))
	refusal(t, contracts.CodeInvalid, "proposes nothing")(space.ConfirmFitting(ctx, "f1", contracts.FittingChoice{}))
	refusal(t, contracts.CodeNotFound, "f77")(space.Fitting(ctx, "f77"))
	wish.Directions = []contracts.FittingDirection{{Text: "Paint it.", LooksLike: "Red."}}
	refusal(t, contracts.CodeInvalid, "3 to 5")(space.StartFitting(ctx, wish))
	wish.Delegated = true
	refusal(t, contracts.CodeForbidden, "delegated")(space.StartFitting(ctx, wish))
}

func TestErasedWordsLeaveTheTrace(t *testing.T) {
	t.Parallel()
	_, heed := start(t, services.Config{Data: t.TempDir()})
	ctx, space := t.Context(), heed.Space("s")
	const private = "sort out my sister's debts"
	must(space.Say(ctx, contracts.Utterance{ID: "u", Text: private}))
	f := must(space.StartFitting(ctx, contracts.FittingRequest{Request: private}))
	must(space.EraseUtterance(ctx, "u"))
	f = narrow(t, space, must(space.Fitting(ctx, f.ID)), "d2")
	must(space.ConfirmFitting(ctx, f.ID, contracts.FittingChoice{Round: f.Round}))
	if pairs := must(space.FittingPairs(ctx, contracts.PageRequest{})).Pairs; f.Request != strings.Repeat("*", len(private)) || len(pairs) > 0 {
		t.Errorf("the request is %q, and the pairs are %v", f.Request, pairs)
	}
}

func TestLLMSuggestsAndThePackStandsIn(t *testing.T) {
	t.Parallel()
	guesses := func(serves string, texts ...string) http.HandlerFunc {
		var directions []standin.Fields
		for _, text := range texts {
			directions = append(directions, standin.Fields{"text": text, "looks_like": "As after: " + text})
		}
		options := []standin.Fields{{"text": "Indoors", "for": []string{serves}}, {"text": "Outdoors", "for": []string{"d2"}}}
		return standin.Answer(standin.Fields{"directions": directions, "questions": []standin.Fields{{"text": "Where?", "options": options}}})
	}
	replies := []http.HandlerFunc{guesses("d1", "Paint it.", "Move it.", "Sell it."), guesses("d4", "Lend it."), guesses("d9", "Paint it.", "Move it.", "Sell it.")}
	var calls atomic.Int32
	endpoint := standin.Start(t, standin.Replies{"directions": func(w http.ResponseWriter, r *http.Request) { replies[calls.Add(1)-1](w, r) }})
	_, heed := start(t, services.Config{Data: t.TempDir(), LLMURL: endpoint.URL, LLMModel: "m"})
	ctx, space, wish := t.Context(), heed.Space("s"), contracts.FittingRequest{Request: "deal with the piano"}

	f := must(space.StartFitting(ctx, wish))
	f = must(space.AnswerFitting(ctx, f.ID, contracts.FittingReply{Text: "a friend plays"}))
	if len(f.Directions) != 4 || f.Directions[3].Text != "Lend it." || f.Directions[0].Source != contracts.FittingFromLLM {
		t.Errorf("from the LLM: %+v", f.Directions)
	}
	f = must(heed.Space("other").StartFitting(ctx, wish))
	if f.Directions[0].Source != contracts.FittingFromPack || len(f.Notes) != 1 {
		t.Errorf("after a bad answer: %+v", f)
	}
}
