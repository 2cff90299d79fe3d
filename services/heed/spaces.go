package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) spaces() *cobra.Command {
	var request contracts.SpacesRequest
	cmd := &cobra.Command{
		Use:   "spaces [PREFIX]",
		Short: "List the spaces that you may reach",
		Example: `  heed spaces
  heed spaces acme-`,
		Args: takes(0, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asksServer(a, func(ctx context.Context, heed *client.Client, args []string) (contracts.Spaces, error) {
			request.Prefix = strings.Join(args, "")
			return heed.Spaces(ctx, request)
		}, func(list contracts.Spaces) {
			var rows [][]screen.Span
			for _, space := range list.Spaces {
				rows = append(rows, screen.Row(screen.Name(space.Name), screen.Plain(fmt.Sprint("revision ", space.Entries))))
			}
			a.out.Rows(rows...)
			a.showServerPage(list.Page, len(list.Spaces), "space")
		}),
	}
	pageFlags(cmd, &request.PageRequest)
	return cmd
}

func spaceNames(ctx context.Context, heed *client.Client) (names []string, err error) {
	for page, err := range client.Pages(ctx, heed.Spaces, contracts.SpacesRequest{}) {
		if err != nil {
			return nil, err
		}
		for _, space := range page.Spaces {
			names = append(names, space.Name)
		}
	}
	return names, nil
}
