package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/local"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) stop() *cobra.Command {
	return &cobra.Command{
		Use:   "stop",
		Short: "Stop the server, and wait until it has ended",
		Example: `  heed stop
  heed stop --data ./ledger`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			heed, server, err := a.connect(false)
			if err != nil {
				return err
			}
			status, err := heed.Stop(cmd.Context())
			switch {
			case errors.Is(err, local.ErrNoServer):
				return output(a, struct{}{}, func(struct{}) { a.out.Line(screen.Plain(err.Error())) })
			case err != nil:
			case server != nil:
				err = server.Gone(cmd.Context(), status.PID)
			default:
				err = remoteGone(cmd.Context(), a.remote())
			}
			if err != nil {
				return err
			}
			return output(a, status, func(status contracts.ServerStatus) {
				a.out.Line(screen.Plain(fmt.Sprintf("stopped process %d", status.PID)))
			})
		},
	}
}

// remoteGone asks with no token, since the port may soon be someone else's.
func remoteGone(ctx context.Context, url string) error {
	heed := client.New(url, "")
	for deadline := time.Now().Add(15 * time.Second); heed.Ready(ctx) == nil; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			return errors.New("the server was asked to stop, but HEED_URL still answers")
		}
	}
	return nil
}
