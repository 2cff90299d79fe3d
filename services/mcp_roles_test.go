package services_test

import (
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

// toolRoles has at least one call for every tool, with the role that it needs.
var toolRoles = []struct {
	tool      string
	arguments object
	needs     contracts.Access
}{
	{"say", object{"text": "Hello."}, "agent"},
	{"apply", object{"task": "Write a note"}, "read"},
	{"check", object{"draft": "A note."}, "read"},
	{"check", object{"draft": "ls", "gate": true}, "agent"},
	{"record", object{"kind": "observation", "name": "fare", "value": "12 EUR"}, "agent"},
	{"lookup", object{"item": "1.1"}, "read"},
	{"lookup", object{}, "read"},
	{"record", object{"kind": "decision", "name": "Which day?", "value": "Friday"}, "agent"},
	{"wish", object{}, "agent"},
	{"wish", object{"text": "A sail", "when": "wind < 20"}, "agent"},
	{"episode", object{"do": "resume", "agent": "scribe", "human": "user"}, "read"},
	{"encounter", object{}, "read"},
	{"encounter", object{"said": "What can you do?", "shown": true}, "agent"},
	{"encounter", object{"said": "Too formal.", "correction": true}, "agent"},
	{"fit", object{"id": "f99.1", "abandon": true}, "agent"},
	{"ask", object{"id": "q1.1"}, "read"},
}

func TestRolesOnEveryTool(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.doubtfulQuestion()
	hosts := map[contracts.Access]mcpHost{}
	for _, role := range rolesInOrder {
		hosts[role] = h.mcpHost(h.issueKey(contracts.KeyTerms{Role: role}).Token, nil)
	}
	foreignKey := h.issueKey(contracts.KeyTerms{Role: contracts.AccessPerson, Spaces: []string{"other"}}).Token
	foreign, nowhere := h.mcpHost(foreignKey, nil), h.in("never-used").mcpHost(foreignKey, nil)

	tried := map[string]bool{}
	for _, c := range toolRoles {
		tried[c.tool] = true
		params := &mcp.CallToolParams{Name: c.tool, Arguments: c.arguments}
		for role, host := range hosts {
			text, result := host.try(params)
			refused := rankOfRole[role] < rankOfRole[c.needs]
			failed := result.IsError && !strings.HasPrefix(text, "not_found") // the id of no fitting gets past the role
			if failed != refused || refused && !strings.HasPrefix(text, "forbidden") {
				t.Errorf("%s needs %s, and gave %s this: %s", c.tool, c.needs, role, text)
			}
		}
		text, result := foreign.try(params)
		unused, _ := nowhere.try(params)
		if !result.IsError || !strings.HasPrefix(text, "forbidden") || text != unused {
			t.Errorf("%s gave a foreign key %q, and %q for a space that does not exist", c.tool, text, unused)
		}
	}
	for _, tool := range must(foreign.ListTools(t.Context(), nil)).Tools {
		expect(t, "there being a case in toolRoles for "+tool.Name, tried[tool.Name], true)
	}
}

func personChooses(option string) func(string) *mcp.ElicitResult {
	return func(string) *mcp.ElicitResult {
		return &mcp.ElicitResult{Action: "accept", Content: object{"option": option}}
	}
}

func TestMCPTakesAnAnswerOnlyFromThePerson(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	id := h.doubtfulQuestion()
	choice := object{"id": id, "option": "a"}
	agentKey := h.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent}).Token

	h.mcpHost(token, nil).use("ask", choice, "is pending")
	h.mcpHost(token, func(string) *mcp.ElicitResult { return &mcp.ElicitResult{Action: "decline"} }).use("ask", choice, "is pending")
	agent := h.mcpHost(agentKey, personChooses("a"))
	agent.use("ask", choice, "is pending")
	text, _ := agent.try(&mcp.CallToolParams{
		Name: "ask", Arguments: choice, RequestState: `{"pending": ["` + id + `"]}`, InputResponses: mcp.InputResponseMap{id: personChooses("a")("")},
	})
	expect(t, "refusing an answer that an agent's key made up", strings.HasPrefix(text, "forbidden"), true)
	expect(t, "the count of entries", h.entries(), 1)

	h.mcpHost(token, personChooses("a")).use("ask", object{"id": id}, "chose a", "answered "+id)
	expect(t, "the answer's role", call[contracts.Changes](h, "changes", nil).Changes[1].By.Role, contracts.AccessPerson)

	lent := h.in("lent")
	lent.mcpHost(h.issueKey(contracts.KeyTerms{Role: contracts.AccessPerson}).Token, nil).
		use("ask", object{"id": lent.doubtfulQuestion(), "option": "a"}, "answered")
}
