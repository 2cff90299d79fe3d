package gateway

import (
	"context"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/internal/mcptools"
)

const defaultMCPSpace = "default"

type mcpServerKey struct{}

// mountMCP serves MCP with no sessions, so any gateway can answer any request.
func (g *gateway) mountMCP(mux *http.ServeMux) {
	protocol := mcp.NewStreamableHTTPHandler(func(r *http.Request) *mcp.Server {
		server, _ := r.Context().Value(mcpServerKey{}).(*mcp.Server)
		return server
	}, &mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, MaxRequestBodyBytes: maxBody, PropagateRequestCancellation: true})

	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		writeProblem(w, contracts.Problemf(contracts.CodeForbidden, "a page of another origin may not call /mcp"))
	}))
	mux.Handle("/mcp", origins.Handler(g.guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		key, query := keyOf(r.Context()), r.URL.Query()
		config := mcptools.Config{
			Client: g.ownClient(bearerToken(r)), Role: mcpRole(key.Role), Space: query.Get("space"), Zone: query.Get("tz"), Stateless: true,
		}
		if config.Space == "" {
			config.Space = homeSpace(key)
		}
		protocol.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), mcpServerKey{}, mcptools.NewServer(config))))
	}))))
}

// mcpRole takes an admin's key for an agent's: it is the one that is at hand, and no sign that the person lends their role.
func mcpRole(role contracts.Access) contracts.Access {
	if role == contracts.AccessAdmin {
		return contracts.AccessAgent
	}
	return role
}

// homeSpace is empty for a key that has only a prefix.
func homeSpace(key contracts.Key) string {
	switch {
	case len(key.Spaces) > 0:
		return key.Spaces[0]
	case !keys.Limited(key.KeyTerms):
		return defaultMCPSpace
	}
	return ""
}
