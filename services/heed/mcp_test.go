package main

import (
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/contracts"
)

func TestMCPOnStandardInput(t *testing.T) {
	t.Parallel()
	dir := newLedger(t)
	for want, args := range map[contracts.Channel][]string{
		contracts.ChannelRelayed: {"mcp", "-s", "relayed"},
		contracts.ChannelTyped:   {"mcp", "-s", "typed", "--role", "person"},
	} {
		session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: dir.command(args...)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "say", Arguments: map[string]any{"text": "Never push to main."}})
		if err != nil || result.IsError {
			t.Fatalf("say gave %+v, %v", result, err)
		}
		if err := session.Close(); err != nil {
			t.Errorf("heed %s did not end well: %v", strings.Join(args, " "), err)
		}
		if got := decoded[contracts.Why](t, dir, "why", "1.1", "-s", string(want)).Item.Source.Channel; got != want {
			t.Errorf("heed %s recorded the channel %s", strings.Join(args, " "), got)
		}
	}
}
