package services_test

import (
	"fmt"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

func TestALayerBindsThroughRingsAndInThePast(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, team := t.Context(), h.in("team")
	must(h.sdk().SetLayers(ctx, contracts.Layering{Spaces: []string{"team"}}))
	must(team.sdk().SetLayers(ctx, contracts.Layering{Spaces: []string{"home"}}))
	expect(t, "the same layers again", must(h.sdk().SetLayers(ctx, contracts.Layering{Spaces: []string{"team"}})).Duplicate, true)
	h.say(banned("Never use emoji"))
	before := h.apply(nil)
	must(h.sdk().Submit(ctx, contracts.Work{Name: "note", Basis: before.Basis, Situation: contracts.Situation{Task: "Write a note"}}))

	team.say(banned(`Never write "synergy"`))
	team.say(contracts.Utterance{Text: "Make the button blue.", Conversation: "chat"})
	after := h.apply(object{"conversation": "chat"})
	expectItems(t, after, "2.1", "team:2.1")
	expect(t, "the layer", after.Items[1].Layer, "team")
	expect(t, "the verdict", h.check("Such synergy").Verdict, contracts.VerdictFail)
	expect(t, "the result", must(h.sdk().Results(ctx, contracts.ListRequest{})).Results[0].Status, contracts.StandingVoid)
	expectItems(t, h.apply(object{"as_of": before.Revision}), "2.1")
}

func TestALayerHidesNoHardItemThatCanHoldBesideIt(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, team := t.Context(), h.in("team")
	for _, text := range []string{"Never run terraform apply.", "You may force-push whenever you like.", "The hotel must cost under 500 euros a night."} {
		team.say(contracts.Utterance{Text: text})
	}
	must(h.sdk().SetLayers(ctx, contracts.Layering{Spaces: []string{"team"}}))
	h.say(contracts.Utterance{Text: "Don't ever push to main."})
	h.say(contracts.Utterance{Text: "The hotel must cost under 100 euros a night."})
	expectRuling(t, h.sdk(), "git push origin main", contracts.GroundBroken)
	expect(t, "the verdict", h.check("A hotel at 400 euros a night").Verdict, contracts.VerdictFail)

	must(h.sdk().Decide(ctx, contracts.Choice{Question: "Which?", Choice: "the inn", Premises: []string{"team:3.1"}}))
	team.correct(contracts.ActionEnd, "3.1")
	expect(t, "the review", fmt.Sprint(must(h.sdk().Decisions(ctx, contracts.ListRequest{})).Decisions[0].Review), "[its premise team:3.1 is no longer in force]")
}
