package remote

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/reader/remote/standin"
	"github.com/heed-project/heed/pkg/llm"
)

func saying(act contracts.Act, quote string) linker.Said {
	return linker.Said{Draft: &contracts.Item{Quote: quote}, Span: contracts.Span{Cut: contracts.Cut{Act: act}, Quote: quote}}
}

var older = []*contracts.Item{{ID: "1.1", Quote: "an aisle seat"}, {ID: "1.2", Quote: "leave at six"}}

func TestArbiterAnswersForEachItem(t *testing.T) {
	client, server := serve(t, standin.Replies{"links": standin.Answer(fields{"1": "none", "2": "replaces"})})
	got, err := Arbiter(client)(t.Context(), saying(contracts.ActState, "seven is better"), older)
	if err != nil || !slices.Equal(got, []contracts.Relation{"", contracts.RelationReplaces}) {
		t.Fatalf("got %q, %v", got, err)
	}
	if data := server.Calls()[0].Data; !strings.Contains(data, `"2":{"quote":"leave at six"}`) || !strings.Contains(data, `"new":{"quote":"seven is better"}`) {
		t.Error(data)
	}
}

func TestArbiterRefusesAnAnswerThatDoesNotFit(t *testing.T) {
	for act, answer := range map[contracts.Act]fields{
		contracts.ActState: {"1": "replaces"}, contracts.ActRetract: {"1": "none", "2": "refines"}, contracts.ActKeep: {"1": "retracts", "2": "none"},
	} {
		client, _ := serve(t, standin.Replies{"links": standin.Answer(answer)})
		if _, err := Arbiter(client)(t.Context(), saying(act, "that one"), older); !errors.Is(err, llm.ErrBadAnswer) {
			t.Errorf("%s: %v", act, err)
		}
	}
}

func opinion(outcome, quote string) fields {
	return fields{"outcome": outcome, "quote": quote, "reason": "because"}
}

func TestJudgeMustQuoteTheDraft(t *testing.T) {
	client, _ := serve(t, standin.Replies{"opinions": standin.Answer(fields{
		"1": opinion("broken", "you fool"), "2": opinion("broken", "words that are not there"), "3": opinion("met", " "),
	})})
	items := []contracts.Item{{ID: "1.1"}, {ID: "1.2"}, {ID: "1.3", Tags: contracts.Tags{Strength: contracts.StrengthMust}}}
	got, err := Judge{client}.Judge(t.Context(), "reply", "Read the manual, you fool.", items)
	if want := []checker.Opinion{{Item: "1.3", Outcome: contracts.OutcomeBroken, Quote: "you fool", Reason: "because"}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestJudgeSendsNoSecret(t *testing.T) {
	secret := "ghp_" + strings.Repeat("a1", 15)
	client, server := serve(t, standin.Replies{"opinions": standin.Answer(fields{"1": opinion("broken", "echo ***")})})
	got, err := Judge{client}.Judge(t.Context(), "use "+secret, "echo "+secret, []contracts.Item{{ID: "1.1"}})
	if data := server.Calls()[0].Data; err != nil || strings.Contains(data, secret) || len(got) != 1 || got[0].Quote != "echo ghp" {
		t.Errorf("sent %s, got %+v, %v", data, got, err)
	}
}

func TestJudgeBoundsItsCalls(t *testing.T) {
	answer := fields{}
	for i := range itemsPerCall {
		answer[number(i)] = opinion("met", "Hello")
	}
	client, server := serve(t, standin.Replies{"opinions": standin.Answer(answer)})
	got, err := Judge{client}.Judge(t.Context(), "", "Hello", make([]contracts.Item, 1000))
	if err != nil || len(got) != maxJudged || len(server.Calls()) != maxJudged/itemsPerCall {
		t.Errorf("%d opinions from %d calls, %v", len(got), len(server.Calls()), err)
	}
}

func TestNothingTooLongIsSent(t *testing.T) {
	client, server := serve(t, nil)
	long := strings.Repeat("word ", 2000)
	_, linkErr := Arbiter(client)(t.Context(), saying(contracts.ActState, long), older)
	_, judgeErr := Judge{client}.Judge(t.Context(), "", long, []contracts.Item{{}})
	for _, err := range []error{linkErr, judgeErr} {
		if err == nil || !strings.Contains(err.Error(), "too long") || len(server.Calls()) > 0 {
			t.Errorf("%v after %d calls", err, len(server.Calls()))
		}
	}
}
