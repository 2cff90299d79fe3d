package mcptools

import (
	"encoding/json"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestEpisodeToolIsUnder220Tokens(t *testing.T) {
	server := mcp.NewServer(&mcp.Implementation{Name: "heed"}, nil)
	episodeTool()(server, Config{})
	near, far := mcp.NewInMemoryTransports()
	if _, err := server.Connect(t.Context(), far, nil); err != nil {
		t.Fatal(err)
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), near, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = session.Close() }()
	list, err := session.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	listed := list.Tools[0]
	data, err := json.Marshal(map[string]any{"name": listed.Name, "description": listed.Description, "inputSchema": listed.InputSchema})
	tokens := len(data) * 10 / 37
	if t.Logf("about %d tokens", tokens); err != nil || tokens >= 220 {
		t.Errorf("%d tokens, %v", tokens, err)
	}
}
