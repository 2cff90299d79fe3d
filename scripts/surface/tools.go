package main

import (
	"context"
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/internal/mcptools"
)

// ofTools lists the MCP tools, as a host would.
func ofTools(ctx context.Context) (surface, error) {
	near, far := mcp.NewInMemoryTransports()
	if _, err := mcptools.NewServer(mcptools.Config{}).Connect(ctx, far, nil); err != nil {
		return nil, err
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "surface"}, nil).Connect(ctx, near, nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = session.Close() }()
	w := wire{surface: surface{}}
	for tool, err := range session.Tools(ctx, nil) {
		if err != nil {
			return nil, err
		}
		var arguments schema
		described, err := json.Marshal(tool.InputSchema)
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(described, &arguments); err != nil {
			return nil, err
		}
		w.addObject(request, "tool "+tool.Name, &arguments)
	}
	return w.surface, nil
}
