package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/version"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

type versions struct {
	Version string                  `json:"version"`
	Server  *contracts.ServerStatus `json:"server,omitempty"`
}

func (a *app) version() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version, and the server's if one is running",
		Example: "  heed version",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, cancel := context.WithTimeout(cmd.Context(), 2*time.Second)
			defer cancel()
			found := versions{Version: version.String()}
			if heed, _, err := a.connect(false); err == nil {
				if status, err := heed.Status(ctx); err == nil {
					found.Server = &status
				}
			}
			return output(a, found, func(v versions) {
				if a.out.Line(screen.Plain("heed " + v.Version)); v.Server != nil {
					a.out.Line(screen.Faint(fmt.Sprintf("server %s, process %d", v.Server.Version, v.Server.PID)))
				}
			})
		},
	}
}
