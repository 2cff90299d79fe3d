package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) grants() *cobra.Command {
	var request contracts.ListRequest
	cmd := &cobra.Command{
		Use:   "grants",
		Short: "List the actions that wait for your word, and give or refuse it",
		Example: `  heed grants
  heed grants give g12.1`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Grants, error) {
			return space.Grants(ctx, request)
		}, func(list contracts.Grants) {
			var rows [][]screen.Span
			for _, grant := range list.Grants {
				words := marked(cmp.Or(grant.Action, "one breach of "+grant.Item), []string{grant.Why})
				rows = append(rows, screen.Row(screen.Name(grant.ID), screen.Plain(spoken(grant.Status)), screen.Plain(words)))
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(rows), "grant")
		}),
	}
	listFlags(cmd, &request)
	answer := func(verb, short string, allow bool) *cobra.Command {
		return &cobra.Command{
			Use: verb + " GRANT", Short: short, Example: "  heed grants " + verb + " g12.1",
			Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
			RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
				return space.Waiting().AnswerGrant(ctx, args[0], allow)
			}, a.showReceipt),
		}
	}
	cmd.AddCommand(answer("give", "Let the action through once, while what applies to it stays the same", true), answer("refuse", "Refuse the action", false))
	return cmd
}
