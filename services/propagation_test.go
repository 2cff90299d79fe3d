package services_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func (h heed) sdk() client.Space { return client.New(h.URL(), token).Space(h.space).Waiting() }

func (h heed) sdkAs(role contracts.Access) client.Space {
	return client.New(h.URL(), token).As(role).Space(h.space).Waiting()
}

func expectLine(t testing.TB, receipt contracts.Receipt, want string) {
	t.Helper()
	if receipt.Change == nil || receipt.Change.Line != want {
		t.Errorf("entry %d changed %+v, want %q", receipt.Seq, receipt.Change, want)
	}
}

func TestAChangeReachesDecisionsAndResultsThroughEachOther(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, space := t.Context(), h.sdk()
	h.say(claimed("The van must seat 7 people", contracts.Claim{Strength: contracts.StrengthMust, Scope: contracts.Scope{"place": "depot"}}))
	van := must(space.Decide(ctx, contracts.Choice{Question: "Which van?", Choice: "the long one", Premises: []string{"1.1"}, Irreversible: true}))
	route := must(space.Decide(ctx, contracts.Choice{Question: "Which road?", Choice: "the motorway", Premises: []string{van.ID}}))
	situation := contracts.Situation{Task: "Draw the map", Scope: contracts.Scope{"place": "office"}}
	basis := must(space.Apply(ctx, contracts.ApplyRequest{Situation: situation})).Basis
	drawn := must(space.Submit(ctx, contracts.Work{Name: "map", Basis: basis, Situation: situation, Premises: []string{route.ID}}))
	must(space.Submit(ctx, contracts.Work{Name: "leaflet", Basis: basis, Situation: situation, Premises: []string{drawn.ID}}))
	must(space.Submit(ctx, contracts.Work{Name: "legend", Basis: basis, Situation: situation}))

	expectLine(t, h.correct(contracts.ActionEnd, "1.1"), "ended 1.1, asked q7.1, flagged d2.1, flagged d3.1, voided r4.1, voided r5.1")
	expect(t, "decisions kept", must(space.Decisions(ctx, contracts.ListRequest{})).Total, 2)
	expect(t, "the result that stands", must(space.Results(ctx, contracts.ListRequest{})).Results[0].Name, "legend")
	expectLine(t, must(space.Say(ctx, banned("Never use red ink"))), "added 8.1, voided r6.1")
}

func TestANewDecisionIsHeldToEveryHardItem(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.say(banned(`Never use the word "synergy"`))
	expectLine(t, must(h.sdk().Decide(t.Context(), contracts.Choice{Question: "Title?", Choice: "Synergy at work"})), "decided d2.1, flagged d2.1")
	expectLine(t, must(h.sdk().Decide(t.Context(), contracts.Choice{Question: "Subtitle?", Choice: "A short guide"})), "decided d3.1")
}

func TestAResultOnAChangedBasisIsRefusedWithWhatChanged(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, space := t.Context(), h.sdk()
	h.say(required("The budget is at most 300 euros", "budget"))
	situation := contracts.Situation{Task: "Pick a printer"}
	before := must(space.Apply(ctx, contracts.ApplyRequest{Situation: situation}))
	h.say(contracts.Utterance{Text: "Noted.", Role: contracts.RoleAssistant})
	must(space.Submit(ctx, contracts.Work{Name: "pick", Basis: before.Basis, Situation: situation}))
	h.say(required("The budget is at most 200 euros", "budget"))
	for _, revision := range []uint64{0, before.Revision} {
		_, err := space.Submit(ctx, contracts.Work{Name: "pick", Basis: before.Basis, Revision: revision, Situation: situation})
		problem, _ := errors.AsType[*contracts.Problem](err)
		if problem == nil || problem.Code != contracts.CodeBasisChanged || len(problem.Changed) != 2 || problem.Changed[1].By != "4.1" {
			t.Errorf("with revision %d, got %+v", revision, problem)
		}
	}
	expect(t, "entries", h.entries(), 4)
}

func TestSwitchConditionsFireOnce(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, space := t.Context(), h.sdk()
	must(space.Say(ctx, contracts.Utterance{Text: "We'll take the 8:40; if it snows, a taxi."}))
	must(space.Decide(ctx, contracts.Choice{Question: "Crossing?", Choice: "the ferry", SwitchWhen: "wind > 40"}))
	expectLine(t, must(space.Observe(ctx, contracts.Figure{Name: "wind", Value: "25"})), "observed o3.1")
	expectLine(t, must(space.Observe(ctx, contracts.Figure{Name: "wind", Value: "55"})), "observed o4.1, switched d2.1")
	expectLine(t, must(space.Observe(ctx, contracts.Figure{Name: "wind", Value: "60"})), "observed o5.1")
	expectLine(t, must(space.Say(ctx, claimed("It is snowing in town", contracts.Claim{Kind: contracts.KindFact}))), "added 6.1, switched d1.1")
	expect(t, "switches in the prompt", strings.Count(h.apply(nil).Prompt, "the time to switch has come"), 2)
	h.refuses("decisions", object{"question": "a", "choice": "b", "switch_when": "wind >"}, 422, contracts.CodeInvalid, "switch_when")
}

func TestTimersFireOnceAcrossReplicasAndARestart(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	first := c.start()
	ctx := t.Context()
	first.say(required("Use the side door", "door"))
	must(first.sdk().Decide(ctx, contracts.Choice{Question: "Sign?", Choice: "an arrow", Premises: []string{"1.1"}}))
	var due time.Time
	// On a slow machine the time may pass before the entry is stored, and then no timer is needed.
	for lead, armed := time.Second, false; !armed; lead *= 2 {
		due = time.Now().Add(lead)
		edit := contracts.Correction{Action: contracts.ActionRetag, Target: "1.1", Tags: &contracts.TagEdit{Validity: &contracts.Validity{Until: due}}}
		must(client.New(first.URL(), token).Space("home").Correct(ctx, edit))
		armed = must(first.sdk().OpenCheck(ctx, contracts.Unverified{Text: "Is it unlocked?", Due: due})).Change.ReceivedAt.Before(due)
	}
	_ = first.Close()
	second, _ := c.start(), c.start("propagate")
	seen := map[contracts.EffectKind]int{}
	for change, err := range second.sdk().Follow(ctx, 0) {
		if err != nil {
			t.Fatal(err)
		}
		if change.Kind != contracts.EntryTimer || change.ReceivedAt.Before(due.Truncate(time.Microsecond)) {
			continue
		}
		for _, effect := range change.Effects {
			seen[effect.Kind]++
		}
		if seen[contracts.EffectDue] > 0 && seen[contracts.EffectExpired] > 0 {
			break
		}
	}
	_ = second.Close()
	timers := 0
	for _, change := range must(c.start().sdk().Changes(ctx, contracts.PageRequest{})).Changes {
		if change.Kind == contracts.EntryTimer && !change.ReceivedAt.Before(due.Truncate(time.Microsecond)) {
			timers++
		}
	}
	expect(t, "timer entries", timers, 2)
	expect(t, "decisions flagged by the expiry", seen[contracts.EffectFlagged], 1)
}

func TestASubscriberResumesFromARevision(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	for _, text := range []string{"No tabs", "No emoji", "No jokes"} {
		h.say(banned(text))
	}
	var got []uint64
	for change, err := range h.sdk().Follow(t.Context(), 1) {
		if got = append(got, must(change, err).Seq); change.Seq == 3 {
			h.say(banned("No puns"))
		} else if change.Seq == 4 {
			break
		}
	}
	expect(t, "revisions", fmt.Sprint(got), "[2 3 4]")
	h.refuses("events?after=9", nil, 422, contracts.CodeInvalid, "ahead of the log")
}
