package services_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/reader/remote/standin"
	"github.com/heed-project/heed/services"
)

func TestReceiptSparesTheLLMUntilWhatAppliesChanges(t *testing.T) {
	opinion := standin.Fields{"quote": "yourself", "reason": "It is curt.", "outcome": "broken"}
	llm := standin.Start(t, standin.Replies{"opinions": standin.Answer(standin.Fields{"1": opinion})})
	h := start(t, services.Config{LLMURL: llm.URL, LLMModel: "m"})
	judged := func() int {
		return len(slices.DeleteFunc(llm.Calls(), func(c standin.Call) bool { return c.Name != "opinions" }))
	}
	h.say(required("You must always be gracious.", ""))
	request := object{"task": "Write a note", "draft": "Sort it out yourself.", "wait_ms": 120_000}
	first := call[json.RawMessage](h, "check", request)
	expectSameBytes(t, string(call[json.RawMessage](h, "check", request)), string(first))

	h.say(contracts.Utterance{Text: "Here is the note.", Role: contracts.RoleAssistant})
	id := call[contracts.CheckResponse](h, "check", request).Receipt
	receipt := call[contracts.CheckReceipt](h, "receipts/"+id, nil)
	expect(t, "the count of reuse", receipt.Reused, 2)
	expect(t, "the item's outcome", receipt.Outcomes["1.1"], contracts.OutcomeBroken)
	expect(t, "the count of the LLM's calls", judged(), 1)
	expect(t, "whether the model is named", strings.HasPrefix(receipt.Checker.LLM, "m@"), true)

	h.say(banned("Never use the word synergy."))
	expect(t, "whether a new item keeps the receipt", call[contracts.CheckResponse](h, "check", request).Receipt == id, false)
	expect(t, "the count of the LLM's calls", judged(), 2)
	h.in("other").refuses("receipts/"+id, nil, http.StatusNotFound, contracts.CodeNotFound, "no receipt")
}

func TestChooseRefusesFaultyOptionsAndUnreadWords(t *testing.T) {
	h := start(t, services.Config{})
	for cause, options := range map[string][]object{
		"two options are named":            {{"name": "a"}, {"name": "a"}},
		"has no name":                      {{"name": " "}},
		"option 1: the departure of leg 1": {{"name": "a", "journey": object{"legs": []object{{"mode": "bus", "departs": "soon", "arrives": "later"}}}}},
		"options":                          nil,
	} {
		h.refuses("choose", object{"options": options}, http.StatusUnprocessableEntity, contracts.CodeInvalid, cause)
	}
	request := object{"options": []object{{"name": "the ferry"}}, "wait_ms": 120_000}
	expect(t, "the best", call[contracts.ChooseResponse](h, "choose", request).Best, "the ferry")
	h.say(contracts.Utterance{Text: "Никогда не бронируй паром, меня укачивает."})
	expect(t, "the option", call[contracts.ChooseResponse](h, "choose", request).Options[0].Suitability, contracts.SuitabilityUnsure)
}

func askedFor(h heed, task string) string {
	var ids []string
	for _, q := range call[contracts.NeedsResponse](h, "needs", object{"task": task, "wait_ms": 120_000}).Questions {
		ids = append(ids, strings.TrimPrefix(q.ID, "trip."))
	}
	return strings.Join(ids, " ")
}

func TestNeedsAsksOnlyForWhatIsMissing(t *testing.T) {
	h := start(t, services.Config{})
	const all = "destination dates length budget party"
	for task, want := range map[string]string{
		"Plan a trip": all, "Fix the login": "", "Plan a five-day trip to Oaxaca for two people": "dates budget",
		"帮我安排下周五去成都旅游，三天，预算五千元": "party",
	} {
		expect(t, task, askedFor(h, task), want)
	}
	h.say(required("The hotel must cost under 150 euros a night.", "hotel"))
	h.say(claimed("I live in Oslo.", contracts.Claim{Kind: contracts.KindFact, Life: contracts.LifeLasting}))
	expect(t, "what is asked after words on other things", askedFor(h, "Plan a trip"), all)
	h.say(required("The trip must cost under 3,000 euros.", "trip"))
	call[contracts.Receipt](h, "needs/trip.length/answer", object{"option": "B"})
	own := call[contracts.Receipt](h, "needs/trip.destination/answer", object{"text": "Zanzibar"})
	expect(t, "the words recorded", call[contracts.StoredUtterance](h, "utterances/"+own.ID, nil).Text, "Zanzibar")
	expect(t, "what is asked after the answers", askedFor(h, "Plan a trip"), "dates party")
	h.correct(contracts.ActionEnd, "4.1")
	expect(t, "what is asked after an answer has ended", askedFor(h, "Plan a trip"), "dates length party")

	h.refuses("needs/trip.length/answer", object{"option": "z"}, http.StatusUnprocessableEntity, contracts.CodeInvalid, "choose one of a, b, c")
	h.refuses("needs/trip.length/answer", object{}, http.StatusUnprocessableEntity, contracts.CodeInvalid, "either an option or a text")
	h.refuses("needs/trip.colour/answer", object{"option": "a"}, http.StatusNotFound, contracts.CodeNotFound, "trip.colour")
}

func TestNeedsShippedAnswersBecomeItemsAsStrongAsThePackSays(t *testing.T) {
	h := start(t, services.Config{})
	needs := must(packs.Load("")).Needs("trip, book a hotel, gift, book a table, cut a release, schema migration")
	expect(t, "the count of needs", len(needs), 6)
	for _, need := range needs {
		for _, field := range need.Fields {
			for _, option := range field.Answers {
				for _, language := range []string{"en", "zh"} {
					own := h.in(strings.Join([]string{strings.ReplaceAll(field.ID, ".", "-"), option.Key, language}, "-"))
					call[contracts.Receipt](own, "needs/"+field.ID+"/answer", object{"option": option.Key, "language": language})
					items := call[contracts.Items](own, "items", nil).Items
					if len(items) != 1 || items[0].Quote != option.Say.In(language) || items[0].Strength.Hard() != option.Hard {
						t.Errorf("%s made %+v", own.space, items)
					}
				}
			}
		}
	}
}
