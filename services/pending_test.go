package services_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

// linkToPending makes a link for what a tool left pending.
func (h heed) linkToPending(reply object) string {
	h.t.Helper()
	ids, _ := reply["pending"].([]any)
	if len(ids) != 1 {
		h.t.Fatalf("one thing should be pending: %v", reply)
	}
	return call[contracts.OneTimeLink](h, "links", object{"target": ids[0]}).URL
}

func TestPendingWordsHoldUntilThePersonConfirms(t *testing.T) {
	t.Parallel()
	server := start(t, services.Config{})
	agentKey := server.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent}).Token
	looser := object{"text": "Actually, the budget must stay under 900 euros."}
	limited := func(space string) heed {
		h := server.in(space)
		h.say(contracts.Utterance{Text: "The budget must stay under 300 euros."})
		return h
	}
	stillHolds := func(h heed) bool {
		return strings.Contains(h.apply(object{"task": "Plan the budget"}).Items[0].Quote, "300")
	}

	for option, holds := range map[string]bool{"a": true, "b": false} {
		h := limited("elicited-" + option)
		h.mcpHost(token, func(message string) *mcp.ElicitResult {
			expect(t, "showing both statements", strings.Contains(message, "900") && strings.Contains(message, "300"), true)
			return personChooses(option)(message)
		}).use("say", looser, "chose "+option)
		expect(t, "the limit's holding after "+option, stillHolds(h), holds)
		expect(t, "the count of entries", h.entries(), 3)
	}

	h := limited("linked")
	link := h.linkToPending(h.mcpHost(agentKey, personChooses("b")).use("say", looser, "is pending"))
	expect(t, "the limit's holding meanwhile", stillHolds(h), true)
	expect(t, "the link's status", chooseOnLink(t, link, "b"), http.StatusOK)
	expect(t, "the limit's holding after the link", stillHolds(h), false)
}

func TestPendingWriteIsGrantedByElicitationOrLink(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	push := func(branch string) object { return object{"draft": "git push --force origin " + branch, "gate": true} }
	for option, want := range map[string]string{"allow": "allow", "refuse": "deny"} {
		host := h.mcpHost(token, func(message string) *mcp.ElicitResult {
			expect(t, "showing the action", strings.Contains(message, "git push --force origin "+option), true)
			return personChooses(option)(message)
		})
		expect(t, "the ruling after "+option, host.use("check", push(option))["ruling"], any(want))
	}

	agent := h.mcpHost(h.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent}).Token, nil)
	disguised := push("dev\u202e")
	link := h.linkToPending(agent.use("check", disguised))
	_, page := h.send(http.MethodGet, strings.TrimPrefix(link, h.URL()), nil, "")
	expect(t, "spelling out a change of direction", strings.Contains(string(page), `origin dev\u202e`), true)
	expect(t, "the link's status", chooseOnLink(t, link, "allow"), http.StatusOK)
	expect(t, "the ruling", agent.use("check", disguised)["ruling"], "allow")
	expect(t, "the ruling a second time", agent.use("check", disguised)["ruling"], "ask")
}

func TestMCPRefusesAResultOnAnOldBasis(t *testing.T) {
	t.Parallel()
	host := start(t, services.Config{}).mcpHost(token, nil)
	result := object{"kind": "result", "name": "note", "value": "Hello.", "task": "Write a note"}
	host.use("say", object{"text": "Always sign with my initials."})
	applied := host.use("apply", object{"task": "Write a note"})
	result["basis"], result["revision"] = applied["basis"], applied["revision"]
	host.use("record", result, "stored")
	host.use("say", object{"text": "Never use emoji."})
	if text, _ := host.try(&mcp.CallToolParams{Name: "record", Arguments: result}); !strings.HasPrefix(text, "basis_changed") || !strings.Contains(text, "emoji") {
		t.Errorf("the refusal does not say what changed: %s", text)
	}
}
