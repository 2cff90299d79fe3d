package mcptools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

// tool adds itself to a server.
type tool func(*mcp.Server, Config)

// about describes a tool.
type about struct {
	name, description string
	readOnly          bool
	// everyTurn keeps a host from hiding the tool behind a search.
	everyTurn bool
}

// inSpace is part of every tool's input.
type inSpace struct {
	Space string `json:"space,omitempty"`
}

func (in inSpace) spaceName() string { return in.Space }

// call is what a tool works with.
type call struct {
	space client.Space
	role  contracts.Access
	zone  string
}

// reply is what a tool returns.
type reply struct {
	Text string         `json:"text"`
	Data map[string]any `json:"data"`
	// Pending names the questions and grants to put to the person before the call returns.
	Pending []string `json:"pending"`
	// Again runs the tool once more after they have been put.
	Again bool `json:"again"`
}

// define makes a tool. Its schema comes from the tags of In: json, jsonschema for a description, and enum.
func define[In interface{ spaceName() string }](about about, run func(context.Context, call, In) (reply, error)) tool {
	described := &mcp.Tool{
		Name: about.name, Description: about.description, InputSchema: schemaOf[In](),
		Annotations: &mcp.ToolAnnotations{ReadOnlyHint: about.readOnly, DestructiveHint: new(false), OpenWorldHint: new(false)},
	}
	if about.everyTurn {
		described.Meta = mcp.Meta{"anthropic/alwaysLoad": true}
	}
	return func(server *mcp.Server, config Config) {
		mcp.AddTool(server, described, func(ctx context.Context, request *mcp.CallToolRequest, in In) (*mcp.CallToolResult, any, error) {
			space := cmp.Or(in.spaceName(), config.Space)
			if space == "" {
				return nil, nil, errors.New("this key has no default space, so name one in space")
			}
			c := call{space: config.Client.As(config.Role).Space(space).Waiting(), role: config.Role, zone: config.Zone}
			result, err := asker{config, request, space}.around(ctx, func() (reply, error) { return run(ctx, c, in) })
			return result, nil, explained(err)
		})
	}
}

// result repeats the text in the structured content, since some hosts show a model only that.
func (r reply) result() *mcp.CallToolResult {
	text := strings.TrimSpace(r.Text)
	structured := map[string]any{"text": text}
	maps.Copy(structured, r.Data)
	if len(r.Pending) > 0 {
		structured["pending"] = r.Pending
	}
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}, StructuredContent: structured}
}

// explained puts a problem's code, and what changed, where a model can read them.
func explained(err error) error {
	if problem, ok := errors.AsType[*contracts.Problem](err); ok && problem.Code != "" {
		return fmt.Errorf("%s: %w%s", problem.Code, problem, effectLines(problem.Changed))
	}
	return err
}
