package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) openChecks() *cobra.Command {
	var request contracts.ListRequest
	cmd := &cobra.Command{
		Use:   "open-checks",
		Short: "List what was used before it was verified, or record such a thing",
		Example: `  heed open-checks
  heed open-checks add "The ferry runs on Sundays" --due 48h`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.OpenChecks, error) {
			return space.OpenChecks(ctx, request)
		}, func(list contracts.OpenChecks) {
			var rows [][]screen.Span
			for _, c := range list.OpenChecks {
				standing := screen.Plain(spoken(c.Status))
				if c.Status == contracts.StandingOpen && c.Due.Before(time.Now()) {
					standing = screen.Warn("overdue")
				}
				words := marked(c.Text, []string{"due " + stamp(c.Due), labelled("concerns", c.Concerns...)})
				rows = append(rows, screen.Row(screen.Name(c.ID), standing, screen.Plain(words)))
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(rows), "open check")
		}),
	}
	listFlags(cmd, &request)
	cmd.AddCommand(a.addOpenCheck())
	return cmd
}

func (a *app) addOpenCheck() *cobra.Command {
	var (
		unverified contracts.Unverified
		times      clock
		due        string
	)
	cmd := &cobra.Command{
		Use:   "add TEXT --due TIME",
		Short: "Record something to verify; `heed met` marks it done",
		Example: `  heed open-checks add "The ferry runs on Sundays" --due 48h
  heed open-checks add "The quote includes tax" --due 2031-05-04 --concerns d9.1`,
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			unverified.Text = args[0]
			if wait, err := time.ParseDuration(due); err == nil {
				unverified.Due = time.Now().Add(wait).Truncate(time.Second)
			} else if unverified.Due, err = times.parse("due", due); err != nil {
				return contracts.Receipt{}, err
			}
			return space.Waiting().OpenCheck(ctx, unverified)
		}, a.showReceipt),
	}
	cmd.Flags().StringVar(&due, "due", "", "a `time`, or how long from now, such as 48h")
	cmd.Flags().StringSliceVar(&unverified.Concerns, "concerns", nil, "`ids` of the items and decisions that depend on it")
	times.bind(cmd)
	_ = cmd.MarkFlagRequired("due")
	_ = cmd.RegisterFlagCompletionFunc("concerns", a.completeFlag(itemIDs(liveItem).and(decisionIDs)))
	return cmd
}
