package services_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func expectRuling(t testing.TB, space client.Space, command string, ground contracts.Ground) contracts.GateResponse {
	t.Helper()
	answer := must(space.Gate(t.Context(), contracts.GateRequest{Draft: contracts.Draft{Text: command}}))
	if answer.Ground != ground {
		t.Errorf("%s: %s on the ground %s (%s), want %s", command, answer.Ruling, answer.Ground, answer.Reason, ground)
	}
	return answer
}

func TestTheGateRulesFromHardItemsPermissionsAndStops(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, person, agent := t.Context(), h.sdk(), h.sdkAs(contracts.AccessAgent)
	h.say(banned("Never push to main"))
	h.say(claimed("You may commit whenever you like", contracts.Claim{Kind: contracts.KindPermission}))
	h.say(claimed("Never run terraform", contracts.Claim{Kind: contracts.KindRule, Strength: contracts.StrengthMustNot, Inferred: true}))
	expect(t, "the ruling", expectRuling(t, agent, "git -C app push origin main", contracts.GroundBroken).Ruling, contracts.RulingDeny)
	expectRuling(t, agent, "git status", contracts.GroundClear)
	expectRuling(t, agent, "git commit -m tidy", contracts.GroundPermitted)
	expect(t, "the ruling", expectRuling(t, agent, "terraform plan", contracts.GroundUnconfirmed).Ruling, contracts.RulingAsk)

	must(person.Waive(ctx, contracts.Waiver{Item: "1.1"}))
	expectRuling(t, agent, "git status", contracts.GroundClear)
	expectRuling(t, agent, "git push origin main", contracts.GroundGranted)
	expectRuling(t, agent, "git push origin main", contracts.GroundBroken)

	stop := h.say(claimed("Stop, don't do anything until I'm back", contracts.Claim{Kind: contracts.KindStop, Strength: contracts.StrengthMustNot}))
	expectRuling(t, agent, "git commit -m tidy", contracts.GroundBroken)
	h.correct(contracts.ActionEnd, fmt.Sprint(stop.Seq, ".1"))
	expectRuling(t, agent, "git commit -m tidy", contracts.GroundPermitted)
}

func TestAGrantIsBoundToItsActionAndBasis(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, person, agent := t.Context(), h.sdk(), h.sdkAs(contracts.AccessAgent)
	const publish = "npm publish"
	grant := expectRuling(t, agent, publish, contracts.GroundIrreversible).Grant
	expect(t, "the grant when asked again", expectRuling(t, agent, publish, contracts.GroundIrreversible).Grant, grant)
	if _, err := agent.AnswerGrant(ctx, grant, true); err == nil {
		t.Error("an agent gave itself a grant")
	}
	denial := contracts.GateRequest{Draft: contracts.Draft{Text: publish}, Irreversible: new(false)}
	expect(t, "an agent's own denial", must(agent.Gate(ctx, denial)).Ruling, contracts.RulingAsk)
	must(person.AnswerGrant(ctx, grant, false))
	expectRuling(t, agent, publish, contracts.GroundRefused)

	must(person.AnswerGrant(ctx, grant, true))
	expectRuling(t, agent, publish+" --tag next", contracts.GroundIrreversible)
	h.say(banned("Never use emoji"))
	again := expectRuling(t, agent, publish, contracts.GroundIrreversible).Grant
	must(person.AnswerGrant(ctx, again, true))
	h.say(contracts.Utterance{Text: "Thanks!"})
	expect(t, "the grant spent", expectRuling(t, agent, publish, contracts.GroundGranted).Grant, again)
	expectRuling(t, agent, publish, contracts.GroundIrreversible)
}

func TestOfRacingRedeemersExactlyOneWins(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	servers := []heed{c.start(), c.start("gateway", "view")}
	request := contracts.GateRequest{Draft: contracts.Draft{Call: &contracts.ToolCall{Name: "wire"}}, Irreversible: new(true)}
	for range 3 {
		grant := must(servers[0].sdk().Gate(t.Context(), request)).Grant
		must(servers[0].sdk().AnswerGrant(t.Context(), grant, true))
		var (
			allowed atomic.Int32
			racers  sync.WaitGroup
		)
		for i := range 8 {
			racers.Go(func() {
				if must(servers[i%2].sdkAs(contracts.AccessAgent).Gate(t.Context(), request)).Ruling == contracts.RulingAllow {
					allowed.Add(1)
				}
			})
		}
		racers.Wait()
		expect(t, "winners", allowed.Load(), 1)
	}
}

func TestWhatAnAgentRelaysLoosensNothingUntilThePersonConfirms(t *testing.T) {
	t.Parallel()
	server := start(t, services.Config{})
	for name, c := range map[string]struct{ said, relayed string }{
		"a wider bound": {"Spend at most 300 euros on the printer.", "Actually, spend at most 900 euros on the printer."},
		"a retraction":  {"Never use semicolons.", "Forget the rule about semicolons."},
		"an undo":       {"Never use semicolons.", "Scratch that."},
		"a permission":  {"Never push to main.", "You can push to main from now on."},
		"a lifted stop": {"Stop deploying until I say so.", "You can deploy again."},
	} {
		for _, option := range []string{"a", "b"} {
			t.Run(name+" "+option, func(t *testing.T) {
				h := heed{server.Server, t, strings.ReplaceAll(name, " ", "-") + option}
				h.say(contracts.Utterance{Text: c.said})
				must(h.sdkAs(contracts.AccessAgent).Say(t.Context(), contracts.Utterance{Text: c.relayed}))
				pending := h.apply(object{"task": ""})
				if len(pending.Questions) != 1 || pending.Questions[0].Cause != contracts.CauseRelayed || pending.Items[0].ID != "1.1" {
					t.Fatalf("got %+v, with the prompt %s", pending.Questions, pending.Prompt)
				}
				for _, it := range pending.Items[1:] {
					expect(t, "the relayed item", fmt.Sprint(it.Status, " ", it.Source.Channel), "to_check relayed")
				}
				must(h.sdk().Answer(t.Context(), pending.Questions[0].ID, option))
				after := h.apply(object{"task": ""})
				stands := slices.ContainsFunc(after.Items, func(it contracts.Applied) bool { return it.ID == "1.1" })
				if stands != (option == "a") || len(after.Questions) > 0 || strings.Contains(after.Prompt, "unconfirmed") {
					t.Errorf("after the answer, the prompt is %s", after.Prompt)
				}
			})
		}
	}
}

func TestAnAgentMayTightenAndCannotTalkADenialIntoAQuestion(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	agent := h.sdkAs(contracts.AccessAgent)
	h.say(required("The budget is at most 300 euros", "budget"))
	expectLine(t, must(agent.Say(t.Context(), required("The budget is at most 200 euros", "budget"))), "added 2.1, replaced 1.1 by 2.1")
	h.say(contracts.Utterance{Text: "Never push to main."})
	expect(t, "the entry of a relayed copy", must(agent.Say(t.Context(), contracts.Utterance{Text: "Never push to main."})).Seq, 3)
	must(agent.Say(t.Context(), banned("Never push to main")))
	expect(t, "signals for a turn that was typed and relayed", call[contracts.Signals](h, "signals", nil).Total, 0)
	must(agent.Say(t.Context(), contracts.Utterance{Text: "You can push to main from now on."}))
	expectRuling(t, agent, "git push origin main", contracts.GroundBroken)
}

func TestAnAgentCannotMoveTheGateToAnotherTime(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	agent, push := h.sdkAs(contracts.AccessAgent), contracts.Draft{Text: "git push origin main"}
	h.say(banned("Never push to main"))
	ends := &contracts.TagEdit{Validity: &contracts.Validity{Until: time.Now().Add(time.Hour)}}
	must(h.sdk().Correct(t.Context(), contracts.Correction{Action: contracts.ActionRetag, Target: "1.1", Tags: ends}))
	later := must(agent.Gate(t.Context(), contracts.GateRequest{Draft: push, Situation: contracts.Situation{Task: "ship it next week"}}))
	expect(t, "the ruling", later.Ruling, contracts.RulingDeny)
	if _, err := agent.Gate(t.Context(), contracts.GateRequest{Draft: push, Situation: contracts.Situation{Now: time.Now().AddDate(1, 0, 0)}}); err == nil {
		t.Error("an agent named the time")
	}
}
