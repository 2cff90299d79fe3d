package services_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func TestABatchAnswersForEachUtterance(t *testing.T) {
	space := client.New(start(t, services.Config{}).URL(), token).Space("home")
	answer := must(space.SayAll(t.Context(), []contracts.Utterance{
		{ID: "a", Text: "Use tabs."}, {ID: "b", Text: " "}, {ID: "a", Text: "Use tabs."}, {ID: "a", Text: "Use spaces."},
		{ID: "c", Text: strings.Repeat("a", contracts.MaxUtteranceBytes+1)}, {ID: "d", Text: "Sort imports."},
	})).Results
	for i, code := range map[int]contracts.Code{1: contracts.CodeInvalid, 3: contracts.CodeConflict, 4: contracts.CodeTooLarge} {
		if answer[i].Receipt != nil || answer[i].Problem.Code != code {
			t.Errorf("utterance %d: got %+v, want %s", i, answer[i], code)
		}
	}
	if answer[0].Receipt.Seq != 1 || !answer[2].Receipt.Duplicate || answer[5].Receipt.Seq != 2 {
		t.Errorf("got %+v", answer)
	}
}

func TestBatchesWaitForALongBacklog(t *testing.T) {
	space := client.New(newCluster(t).start("gateway").URL(), token).Space("home")
	batch := slices.Repeat([]contracts.Utterance{{Text: "Hello."}}, contracts.MaxBatch)
	must(space.SayAll(t.Context(), batch))
	must(space.SayAll(t.Context(), batch))
	_, err := space.SayAll(t.Context(), batch)
	if problem, ok := errors.AsType[*contracts.Problem](err); !ok || problem.Status != 503 || problem.RetryAfter == 0 {
		t.Errorf("got %v", err)
	}
	must(space.Say(t.Context(), contracts.Utterance{Text: "A person is still heard."}))
}
