package services_test

import (
	"fmt"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

// An apply with explain goes through every item, and one without takes a shortlist.
func TestALargeSpaceAnswersFromAShortlistAsFromAllItems(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	space := client.New(h.URL(), token).Space(h.space)
	var lines []contracts.Utterance
	for i := range 300 {
		said := contracts.Utterance{Text: fmt.Sprintf(`Never use the word "zq%dx".`, i)}
		if i%2 == 0 {
			said.Scope = contracts.Scope{contracts.ScopePath: fmt.Sprint("part", i%3)}
		}
		lines = append(lines, said)
	}
	must(space.SayAll(t.Context(), lines))

	for _, news := range []string{`Always mark the "items":[] of a ferry <booking>.`, "The ferry must cost under 90 euros.", "Actually, the ferry must cost under 70 euros."} {
		h.say(contracts.Utterance{Text: news, Scope: contracts.Scope{contracts.ScopeChannel: "email"}})
		request := contracts.ApplyRequest{Situation: contracts.Situation{Task: "book the ferry", Scope: contracts.Scope{contracts.ScopePath: "part0"}}, BudgetTokens: 60}
		short := must(space.Apply(t.Context(), request))
		request.Explain = true
		whole := must(space.Apply(t.Context(), request))
		expect(t, "the first item", fmt.Sprint(short.Items[0]), fmt.Sprint(whole.Items[0]))
		expect(t, "what it depends on", fmt.Sprint(short.Items[0].DependsOn), "[channel]")
		expect(t, "the basis", short.Basis, whole.Basis)
		expect(t, "what is left out", fmt.Sprint(short.LeftOut), fmt.Sprint(whole.LeftOut))
		expect(t, "the count of all that apply", len(short.Items)+len(short.Omitted)+short.Unlisted, len(whole.Items)+len(whole.Omitted))
		expect(t, "some are unlisted, but not with explain", [2]bool{short.Unlisted > 0, whole.Unlisted > 0}, [2]bool{true, false})
	}
}
