package services_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

// mcpHeaders is a transport that adds what a host's settings would.
type mcpHeaders map[string]string

func (m mcpHeaders) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	for name, value := range m {
		r.Header.Set(name, value)
	}
	return http.DefaultTransport.RoundTrip(r)
}

// mcpHost is a client of /mcp.
type mcpHost struct {
	*mcp.ClientSession
	t testing.TB
}

// mcpHost connects with a key. With a person, it can elicit.
func (h heed) mcpHost(key string, person func(message string) *mcp.ElicitResult) mcpHost {
	h.t.Helper()
	var options mcp.ClientOptions
	if person != nil {
		options.ElicitationHandler = func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return person(request.Params.Message), nil
		}
	}
	session := must(mcp.NewClient(&mcp.Implementation{Name: "test"}, &options).Connect(h.t.Context(), &mcp.StreamableClientTransport{
		Endpoint: h.URL() + "/mcp?space=" + h.space, HTTPClient: &http.Client{Transport: mcpHeaders{"Authorization": "Bearer " + key}},
	}, nil))
	h.t.Cleanup(func() { _ = session.Close() })
	return mcpHost{session, h.t}
}

func (m mcpHost) try(params *mcp.CallToolParams) (text string, result *mcp.CallToolResult) {
	result = must(m.CallTool(m.t.Context(), params))
	return result.Content[0].(*mcp.TextContent).Text, result
}

// use calls a tool, expects its text to hold some phrases, and returns the structured content.
func (m mcpHost) use(tool string, arguments object, phrases ...string) object {
	m.t.Helper()
	text, result := m.try(&mcp.CallToolParams{Name: tool, Arguments: arguments})
	if result.IsError {
		m.t.Fatalf("%s: %s", tool, text)
	}
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			m.t.Errorf("%s does not say %q:\n%s", tool, phrase, text)
		}
	}
	return result.StructuredContent.(object)
}

func (h heed) channelOf(item string) contracts.Channel {
	return call[contracts.Why](h, "items/"+item, nil).Item.Source.Channel
}

func TestMCPSaysAppliesAndChecks(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	host := h.mcpHost(token, nil)
	host.use("apply", object{"task": "Write a note"}, "Nothing on record")
	host.use("say", object{"text": "Never use emoji.", "speaker": "Noor", "tz": "Asia/Tokyo"}, "added 1.1")
	host.use("say", object{"text": "Right, brevity matters.", "reading": []object{{"quote": "brevity matters", "strength": "prefer"}}}, `"brevity matters"`)
	expect(t, "what applies", fmt.Sprint(host.use("apply", object{"task": "Write a note"}, "Never use emoji")["items"]), "[1.1 2.1]")
	expect(t, "the verdict", host.use("check", object{"task": "Write a note", "draft": "Done 🎉"}, "broken 1.1")["verdict"], "fail")
	host.use("lookup", object{"item": "1.1"}, "said by Noor", "(relayed)")
	host.use("lookup", object{"search": "brevity"}, "Items: 1", "2.1")
	host.use("record", object{"kind": "decision", "name": "Which format?", "value": "Plain text", "premises": []string{"1.1"}}, "decided d3.1")
	host.use("lookup", object{"space": "elsewhere"}, "Items: 0", "Open questions: 0")
	text, result := host.try(&mcp.CallToolParams{Name: "say", Arguments: object{"text": "Hello.", "tz": "Mars/Olympus"}})
	expect(t, "a bad zone's error", result.IsError && strings.Contains(text, "IANA"), true)

	h.mcpHost(h.issueKey(contracts.KeyTerms{Role: contracts.AccessPerson}).Token, nil).use("say", object{"text": "Always sign with my initials."})
	expect(t, "the channel under a person's key", h.channelOf("4.1"), contracts.ChannelTyped)
}

// TestMCPFitsItsBudget counts 3.7 bytes a token, which is fewer than these schemas take.
func TestMCPFitsItsBudget(t *testing.T) {
	t.Parallel()
	host := start(t, services.Config{Only: []string{"gateway"}}).mcpHost(token, nil)
	tools, size := must(host.ListTools(t.Context(), nil)).Tools, len(host.InitializeResult().Instructions)
	for _, tool := range tools {
		size += len(must(json.Marshal(object{"name": tool.Name, "description": tool.Description, "inputSchema": tool.InputSchema, "outputSchema": tool.OutputSchema})))
	}
	tokens := size * 10 / 37
	if t.Logf("%d tools, %d bytes, about %d tokens", len(tools), size, tokens); len(tools) > 10 || tokens >= 2500 {
		t.Error("the limits are 10 tools and 2,500 tokens")
	}
}

func TestMCPDoor(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	own := h.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent, Spaces: []string{"home"}}).Token
	tenant := h.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent, Prefix: "acme-"}).Token
	for _, c := range []struct {
		key, origin string
		status      int
	}{{"", "", 401}, {own, "https://elsewhere.example", 403}, {own, h.URL(), 200}} {
		request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, h.URL()+"/mcp", strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"tools/list"}`)))
		response, err := mcpHeaders{"Authorization": "Bearer " + c.key, "Origin": c.origin, "Accept": "application/json, text/event-stream"}.RoundTrip(request)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		expect(t, "the status from origin "+c.origin, response.StatusCode, c.status)
	}

	h.in("").mcpHost(own, nil).use("say", object{"text": "Never use emoji."})
	expect(t, "the count of entries in the key's space", h.entries(), 1)
	text, _ := h.in("").mcpHost(tenant, nil).try(&mcp.CallToolParams{Name: "lookup"})
	expect(t, "asking a tenant for a space", strings.Contains(text, "no default space"), true)
}
