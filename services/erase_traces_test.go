package services_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

func startInFolder(t *testing.T) (h heed, dir string) {
	t.Parallel()
	dir = t.TempDir()
	return start(t, services.Config{Data: dir}), dir
}

func (h heed) promote(item, layer string) { must(h.keeper().Promote(h.t.Context(), item, layer)) }

func TestErasingFollowsAnItemUpItsLayers(t *testing.T) {
	h, dir := startInFolder(t)
	me, team := h.in("me"), h.in("team")
	me.say(banned("Never use emoji."))
	h.say(banned("Never call my cousin Bartholomew."))
	h.say(banned("Never force-push."))
	h.promote("1.1", "me")
	h.promote("2.1", "me")
	me.promote("2.1", "team")

	h.eraseOne("@1")
	expectInNoFile(t, dir, "Bartholomew")
	me.expectStatuses("1.1 active, 4.1 active")
	team.expectStatuses("")
	me.expectReplaySame()

	expect(t, "erasing the space is pending", must(h.keeper().Erase(t.Context())).Pending, false)
	expectInNoFile(t, dir, "force-push")
	me.expectStatuses("1.1 active")
}

func TestErasingFollowsAQuoteIntoALayer(t *testing.T) {
	h, dir := startInFolder(t)
	h.say(contracts.Utterance{Role: contracts.RoleAssistant, Text: "Shall I always book the Marzipan clinic?"})
	h.say(claimed("Yes, do that.", contracts.Claim{Act: contracts.ActAccept, Strength: contracts.StrengthMust}))
	h.promote("2.1", "me")
	h.eraseOne("@1")
	expectInNoFile(t, dir, "Marzipan")
}

func TestAnErasureThatNobodyWaitsForReachesTheLayer(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h, watcher := c.start(allBut("upkeep")...), c.connect().Conn
	h.say(banned("Never call my cousin Bartholomew."))
	h.promote("1.1", "me")
	expect(t, "with no upkeep, it is pending", must(h.keeper().EraseUtterance(t.Context(), "@1")).Pending, true)
	finished := must(watcher.SubscribeSync("heed.finished.me.>"))
	_ = watcher.Flush()
	c.start("upkeep")
	must(finished.NextMsg(time.Minute))
	expectInNoFile(t, c.folder(), "Bartholomew")
}

func TestErasingLeavesWhatAnotherSaidInALayer(t *testing.T) {
	h, _ := startInFolder(t)
	rule := banned("Never deploy on a Friday.")
	colleague := h.clientWithKey(contracts.KeyTerms{Name: "colleague", Role: contracts.AccessPerson})
	h.say(rule)
	must(colleague.Space("team").Say(t.Context(), rule))
	call[contracts.Receipt](h, "layers", contracts.Layering{Spaces: []string{"team"}})
	h.correct(contracts.ActionEnd, "1.1")
	h.eraseOne("@1")
	h.in("team").expectStatuses("1.1 active")
}

func TestErasingAFittingTakesItsStepsAndItsItem(t *testing.T) {
	h, dir := startInFolder(t)
	ctx, space := t.Context(), h.keeper()
	f := must(space.StartFitting(ctx, contracts.FittingRequest{Request: "sort out Ottoline's debts"}))
	f = must(space.AnswerFitting(ctx, f.ID, contracts.FittingReply{Text: "Ottoline owes the bank"}))
	must(space.ConfirmFitting(ctx, f.ID, contracts.FittingChoice{Round: f.Round, Text: "Ring Ottoline"}))
	other := must(space.StartFitting(ctx, contracts.FittingRequest{Request: "make it nicer"}))

	expect(t, "the receipt", fmt.Sprint(must(space.EraseEntry(ctx, 1))), "{home 6 1 [] [2 3 4] [] false}")
	expectInNoFile(t, dir, "Ottoline")
	h.expectStatuses("")
	expect(t, "the other fitting", must(space.Fitting(ctx, other.ID)).Request, "make it nicer")
	h.expectReplaySame()
}

func TestErasingAWishTakesItsAnswers(t *testing.T) {
	h, dir := startInFolder(t)
	wish := call[contracts.Receipt](h, "wishes", contracts.WishRequest{Text: "See Zanzibar", When: `obs["Zanzibar fare"] < 400`})
	call[contracts.Receipt](h, "wishes/"+wish.ID+"/answer", contracts.WishAnswer{Answer: contracts.AnswerLater, When: `obs["Zanzibar fare"] < 300`})
	must(h.keeper().EraseEntry(t.Context(), wish.Seq))
	expectInNoFile(t, dir, "Zanzibar")
}

func TestErasingAnEpisodeTakesItsSteps(t *testing.T) {
	h, dir := startInFolder(t)
	var record contracts.EpisodeRecord
	record.Memory.Shared.Event, record.Memory.Shared.Understanding = "We changed the supplier.", "Use Snodgrass"
	written := call[contracts.EpisodeReceipt](h, "episodes", record)
	call[contracts.EpisodeReceipt](h, "episodes/"+written.Episode.ID+"/correct", contracts.EpisodeCorrection{Correction: "Use another.", Reason: "Too dear."})
	must(h.keeper().EraseEntry(t.Context(), written.Seq))
	expectInNoFile(t, dir, "Snodgrass")
	expect(t, "the count of episodes", call[contracts.Episodes](h, "episodes?all=true", nil).Total, 0)
}

func TestErasingReachesAConfirmedDraftAndAMeeting(t *testing.T) {
	h, dir := startInFolder(t)
	call[contracts.EncounterReceipt](h, "encounter/corrections", contracts.Utterance{Text: "From now on, never book flights, because of Ottoline."})
	draft := call[contracts.Episodes](h, "episodes", nil).Episodes[0]
	call[contracts.EpisodeReceipt](h, "episodes/"+draft.ID+"/confirm", contracts.EpisodeConfirmation{})
	call[contracts.EncounterFrame](h, "encounter", object{"task": "What do you know about me?"})
	h.eraseOne("@1")
	expectInNoFile(t, dir, "Ottoline")
}

func TestErasingARepeatTakesItsWordsFromTheRepair(t *testing.T) {
	h, dir := startInFolder(t)
	h.say(banned("Never use jargon."))
	h.check("We leverage synergies.")
	h.say(banned("Never use jargon."))
	signal := call[contracts.Signals](h, "signals", nil).Signals[0]
	call[contracts.Receipt](h, "signals/"+signal.ID+"/repair", contracts.RepairRequest{Rule: `!draft.contains("Wolpertinger")`})
	h.eraseOne("@2")
	expectInNoFile(t, dir, "Wolpertinger")
	h.expectStatuses("1.1 active")
	h.expectReplaySame()
}
