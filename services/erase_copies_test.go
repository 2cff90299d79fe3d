package services_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/spool"
	"github.com/heed-project/heed/pkg/client"
)

const cousinRule = "Never call my cousin Bartholomew."

func expectCopies(t *testing.T, receipt contracts.ErasureReceipt, want ...contracts.PromotedCopy) {
	t.Helper()
	expect(t, "the erasure is pending", receipt.Pending, false)
	expect(t, "the copies", fmt.Sprintf("%+v", receipt.Copies), fmt.Sprintf("%+v", want))
}

// erasedCopy has always blanked the next entry, with which the promotion set the item's tags.
func erasedCopy(layer string, entry uint64, quotes ...uint64) contracts.PromotedCopy {
	return contracts.PromotedCopy{Space: layer, Entry: entry, Blanked: append([]uint64{entry + 1}, quotes...)}
}

// limitedTo returns the space as a person sees it whose key reaches only that and some others.
func (h heed) limitedTo(others ...string) client.Space {
	return h.clientWithKey(contracts.KeyTerms{Role: contracts.AccessPerson, Spaces: append(others, h.space)}).Space(h.space)
}

func TestTheReceiptListsCopiesInEveryLayer(t *testing.T) {
	h, dir := startInFolder(t)
	h.say(banned(cousinRule))
	h.promote("1.1", "me")
	h.in("me").promote("1.1", "team")
	h.in("team").say(contracts.Utterance{Role: contracts.RoleAssistant, Text: "Noted: " + cousinRule})
	receipt := must(h.keeper().Erase(t.Context()))
	expectCopies(t, receipt, erasedCopy("me", 1), erasedCopy("team", 1, 3))
	expectCopies(t, must(h.keeper().Erase(t.Context())), receipt.Copies...)
	expectInNoFile(t, dir, "Bartholomew")
}

// A promotion that breaks off leaves its copy and no end. Erasing the end and the layers entry leaves less than that.
func TestACopyIsFoundWithNoTraceOfItsPromotion(t *testing.T) {
	h, dir := startInFolder(t)
	h.say(banned(cousinRule))
	h.promote("1.1", "me")
	expectCopies(t, must(h.keeper().EraseEntry(t.Context(), 3)))
	expectCopies(t, must(h.keeper().EraseEntry(t.Context(), 2)))
	expectCopies(t, h.eraseOne("@1"), erasedCopy("me", 1))
	expectInNoFile(t, dir, "Bartholomew")
}

func TestTheSameWordsAreNoCopy(t *testing.T) {
	h, _ := startInFolder(t)
	me, blog := h.in("me"), h.in("blog")
	h.say(banned(cousinRule))
	me.say(banned(cousinRule))
	blog.say(banned("Never use emoji."))
	blog.promote("1.1", "me")
	call[contracts.Receipt](h, "layers", contracts.Layering{Spaces: []string{"me"}})
	h.correct(contracts.ActionEnd, "1.1")
	claimsOrigin := object{"text": "Never shout.", "promoted_from": contracts.Origin{Space: h.space, Item: "1.1", Entry: 1}}
	me.refuses("utterances", claimsOrigin, http.StatusUnprocessableEntity, contracts.CodeInvalid, "promoted_from")

	expectCopies(t, h.eraseOne("@1"))
	me.expectStatuses("1.1 active, 2.1 active")
}

func TestALimitedKeyErasesOnlyTheCopyOfItsOwnWords(t *testing.T) {
	h, _ := startInFolder(t)
	ctx, team, limited := t.Context(), h.in("team"), h.limitedTo()
	must(limited.Say(ctx, banned(cousinRule)))
	h.say(banned("Never force-push."))
	h.promote("1.1", "team")
	h.promote("2.1", "team")
	again := team.say(banned(cousinRule))

	expectCopies(t, must(limited.EraseEntry(ctx, 1)), erasedCopy("team", 1))
	expect(t, "what another said", call[contracts.Utterance](team, "utterances/"+again.ID, nil).Text, cousinRule)
	team.expectStatuses("3.1 active, 5.1 active")

	expectCopies(t, must(limited.Erase(ctx)), contracts.PromotedCopy{Space: "team", Entry: 3, Kept: true})
	team.expectStatuses("3.1 active, 5.1 active")
	team.expectReplaySame()
}

func TestALimitedKeyIsHeldToItsReachInEachLayer(t *testing.T) {
	h, dir := startInFolder(t)
	ctx, me, limited := t.Context(), h.in("me"), h.limitedTo("me")
	must(limited.Say(ctx, banned(cousinRule)))
	h.say(banned("Never force-push."))
	h.promote("1.1", "me")
	h.promote("2.1", "me")
	me.promote("1.1", "team")
	me.promote("3.1", "team")

	expectCopies(t, must(limited.Erase(ctx)),
		erasedCopy("me", 1), erasedCopy("team", 1),
		erasedCopy("me", 3), contracts.PromotedCopy{Space: "team", Entry: 3, Kept: true})
	expectInNoFile(t, dir, "Bartholomew")
	h.in("team").expectStatuses("3.1 active")
}

func TestErasingACopyLosesNothingThatWaitsForTheLayer(t *testing.T) {
	h, dir := startInFolder(t)
	h.say(banned(cousinRule))
	h.promote("1.1", "me")
	waiting := banned("Never use emoji.")
	waiting.ID = "waiting"
	if err := spool.In(home.Dir(dir), "me").Add(waiting); err != nil {
		t.Fatal(err)
	}
	h.eraseOne("@1")
	h.in("me").expectStatuses("3.1 active")
}
