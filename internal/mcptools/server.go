// Package mcptools is Heed's MCP server. It is a client of the HTTP API, so a tool can do only what its key may.
package mcptools

import (
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/version"
	"github.com/heed-project/heed/pkg/client"
)

// tools lists every tool. A new one is a file like apply.go, and a line here.
var tools = sync.OnceValue(func() []tool {
	return []tool{
		sayTool(),
		applyTool(),
		checkTool(),
		lookupTool(),
		recordTool(),
		askTool(),
		wishTool(),
		episodeTool(),
		fitTool(),
		encounterTool(),
	}
})

var schemaCache = sync.OnceValue(mcp.NewSchemaCache)

const instructions = "Heed keeps what the person requires of you. When they state or change a requirement, call say. " +
	"Call apply before each task, and check before you answer or act."

// Config says whom the tools act for.
type Config struct {
	// Client has the key's whole role. Only an answer that the host got from the person is entered with that.
	Client *client.Client
	// Role is what a model's own calls are lowered to.
	Role contracts.Access
	// Space and Zone are used where a call names none. Either may be empty.
	Space, Zone string
	// Stateless says that there is no session over which a client of an older protocol could be asked.
	Stateless bool
}

// NewServer returns a server with every tool. It is cheap enough to make one for each request.
func NewServer(config Config) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "heed", Version: version.String()}, &mcp.ServerOptions{
		Instructions: instructions, SchemaCache: schemaCache(),
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	for _, add := range tools() {
		add(server, config)
	}
	return server
}
