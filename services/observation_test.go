package services_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/services"
)

func TestObservationsKeepTheirGradesAndFailures(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, space := t.Context(), h.sdk()
	earlier := time.Now().Add(-2 * time.Hour)
	for _, figure := range []contracts.Figure{
		{Name: "fare", Value: "40 EUR"},
		{Name: "Fare", Value: "35 EUR", ObservedAt: earlier},
		{Name: "fare", Result: contracts.LookupUnreachable},
		{Name: "queue", Value: "20 min", ObservedAt: earlier, FreshSeconds: 60},
		{Name: "seats", Result: contracts.LookupMalformed},
		{Name: "seats", Value: "3"},
		{Name: "menu", Result: contracts.LookupNotFound},
	} {
		must(space.Observe(ctx, figure))
	}
	var got []string
	for _, o := range must(space.Observations(ctx, contracts.PageRequest{})).Observations {
		got = append(got, ledger.Reported(o))
	}
	expect(t, "observations", strings.Join(got, "; "), "fare: 40 EUR (live); fare: unreachable; queue: 20 min (shared experience, stale); seats: 3 (live); menu: not found")
	h.refuses("observations", object{"name": "fare"}, 422, contracts.CodeInvalid, "value is empty")
	h.refuses("observations", object{"name": "fare", "value": "1", "result": "not_found"}, 422, contracts.CodeInvalid, "no value")
	h.refuses("observations", object{"name": "fare", "value": "1", "fact": "1.1"}, 404, contracts.CodeNotFound, "no fact")
}

func TestOnlyAnAuthoritativeObservationOutranksAFact(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, space := t.Context(), h.sdk()
	h.say(claimed("Our train leaves from platform 4", contracts.Claim{Kind: contracts.KindFact}))
	must(space.Decide(ctx, contracts.Choice{Question: "Where to meet?", Choice: "the north stairs", Premises: []string{"1.1"}}))
	must(space.Observe(ctx, contracts.Figure{Name: "train_platform", Value: "9"}))
	expectItems(t, h.apply(nil), "1.1")
	expectLine(t, must(space.Observe(ctx, contracts.Figure{Name: "train_platform", Value: "7", Authoritative: true})), "observed o4.1, flagged d2.1")
	answer := h.apply(nil)
	expectItems(t, answer)
	if !strings.Contains(answer.Prompt, "train_platform: 7 (live)") || answer.LeftOut[contracts.ReasonObserved] != 1 {
		t.Errorf("left out %v, with the prompt %s", answer.LeftOut, answer.Prompt)
	}
}

func TestAnEstimateInAPlanOpensOneCheckUntilItIsObserved(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, space := t.Context(), h.sdk()
	must(space.Observe(ctx, contracts.Figure{Name: "taxi", Value: "30 EUR", Grade: contracts.GradeEstimate}))
	request := contracts.CheckRequest{Draft: contracts.Draft{Plan: &contracts.Plan{Steps: []contracts.Step{
		{Title: "Taxi to the pier", Cost: new(30.0), Currency: "EUR"}, {Title: "Lunch (live price)", Cost: new(18.0), Currency: "EUR"},
	}}}}
	expect(t, "the check that a reader opens", must(h.sdkAs(contracts.AccessRead).Check(ctx, request)).Figures[0].OpenCheck, "")
	for range 2 {
		figures := must(space.Check(ctx, request)).Figures
		expect(t, "labels", fmt.Sprint(figures[0].Label, " ", figures[0].OpenCheck, " ", figures[1].Label), "estimate c2.1 unobserved")
	}
	expectLine(t, must(space.Observe(ctx, contracts.Figure{Name: "taxi", Value: "30 EUR"})), "met c2.1, observed o3.1")
	expect(t, "the label", must(space.Check(ctx, request)).Figures[0].Label, contracts.GradeLive)
}
