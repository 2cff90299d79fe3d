package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) results() *cobra.Command {
	var request contracts.ListRequest
	cmd := &cobra.Command{
		Use:   "results",
		Short: "List stored results, or store one on its basis",
		Example: `  heed results --all
  heed results add itinerary plan.md --task "plan Saturday" --basis 4be1c0d2`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.StoredResults, error) {
			return space.Results(ctx, request)
		}, func(list contracts.StoredResults) {
			var rows [][]screen.Span
			for _, result := range list.Results {
				rows = append(rows, screen.Row(screen.Name(result.ID), screen.Plain(spoken(result.Status)), screen.Plain(marked(result.Name, result.Voided))))
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(rows), "result")
		}),
	}
	listFlags(cmd, &request)
	cmd.AddCommand(a.addResult())
	return cmd
}

func (a *app) addResult() *cobra.Command {
	var (
		work  contracts.Work
		flags situationFlags
	)
	cmd := &cobra.Command{
		Use:   "add NAME [FILE] --basis BASIS",
		Short: "Store a result, unless what it was made on has changed",
		Long: `Store a result, unless what it was made on has changed. It is voided when that changes later.
Give the task and flags of the apply that it was made on, and the basis from its --json.`,
		Example: `  heed results add itinerary plan.md --task "plan Saturday" --basis 4be1c0d2 --premise d9.1`,
		Args:    takes(1, 2),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (receipt contracts.Receipt, err error) {
			if work.Situation, err = flags.situation(); err != nil {
				return receipt, err
			}
			var draft contracts.Draft
			if len(args) > 1 {
				if err := readDraft(&draft, args[1], "text"); err != nil {
					return receipt, err
				}
			}
			work.Name, work.Text = args[0], draft.Text
			return space.Waiting().Submit(ctx, work)
		}, a.showReceipt),
	}
	flags.bindPresent(cmd)
	cmd.Flags().StringVarP(&flags.Task, "task", "t", "", "what the result is for")
	cmd.Flags().StringVar(&work.Basis, "basis", "", "`hash` from the apply that it was made on")
	cmd.Flags().StringSliceVar(&work.Premises, "premise", nil, "`ids` of the decisions, results and observations that it also rests on")
	_ = cmd.MarkFlagRequired("basis")
	return cmd
}
