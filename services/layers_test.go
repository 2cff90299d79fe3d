package services_test

import (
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
