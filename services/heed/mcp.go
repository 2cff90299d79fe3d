package main

import (
	"cmp"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/mcptools"
)

func (a *app) mcp() *cobra.Command {
	var (
		role contracts.Access
		zone clock
	)
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve Heed's tools to an MCP host, on standard input and output",
		Long: `Serve Heed's tools to an MCP host, on standard input and output. A running server also has them at /mcp.

The model acts as an agent: what it relays cannot lift a stop or loosen a hard item until you confirm.
In a chat app with no hooks, --role person lets it speak and answer as you.`,
		Example: `  heed mcp
  heed mcp --role person --space home`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := a.openSpace(); err != nil {
				return err
			}
			if err := contracts.ValidateSpace(a.space); err != nil {
				return err
			}
			heed, _, err := a.connect(true)
			if err != nil {
				return err
			}
			config := mcptools.Config{Client: heed, Role: cmp.Or(role, contracts.AccessAgent), Space: a.space, Zone: zone.name()}
			return mcptools.NewServer(config).Run(cmd.Context(), &mcp.StdioTransport{})
		},
	}
	oneOf(cmd, &role, "role", "what the model may do (default: agent)", "read", "agent", "person")
	zone.bind(cmd)
	return cmd
}
