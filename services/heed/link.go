package main

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) link() *cobra.Command {
	var life time.Duration
	cmd := &cobra.Command{
		Use:   "link ID",
		Short: "Make a one-time link that answers a question or a grant",
		Long: `Make a one-time link to a page that answers an open question, or a write that waits for a grant.

Whoever holds the link answers as the person, so never pass it through an agent.`,
		Example: `  heed link q7.1
  heed link g12.1 --for 10m`,
		Args: takes(1, 1), ValidArgsFunction: a.complete(questionIDs),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.OneTimeLink, error) {
			if life < time.Second || life > keys.MaxTicketLife {
				return contracts.OneTimeLink{}, errors.New("--for must be between 1s and 168h")
			}
			return space.Link(ctx, contracts.LinkRequest{Target: args[0], Seconds: int(life.Seconds())})
		}, func(link contracts.OneTimeLink) {
			a.notes.Line(screen.Faint("This link answers " + link.Target + " once, until " + stamp(link.ExpiresAt) + "."))
			a.out.Line(screen.Plain(link.URL))
		}),
	}
	cmd.Flags().DurationVar(&life, "for", time.Hour, "how long the link works")
	return cmd
}
