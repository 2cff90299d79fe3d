package mcptools

import (
	"encoding/json"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestFitToolIsSmall(t *testing.T) {
	server := mcp.NewServer(&mcp.Implementation{Name: "heed"}, nil)
	fitTool()(server, Config{})
	near, far := mcp.NewInMemoryTransports()
	if _, err := server.Connect(t.Context(), far, nil); err != nil {
		t.Fatal(err)
	}
	host, err := mcp.NewClient(&mcp.Implementation{Name: "host"}, nil).Connect(t.Context(), near, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = host.Close() }()
	list, err := host.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	tool := list.Tools[0]
	written, err := json.Marshal([]any{tool.Name, tool.Description, tool.InputSchema})
	if tokens := len(written) * 10 / 37; err != nil || tokens >= 220 {
		t.Errorf("about %d tokens, %v", tokens, err)
	}
}
