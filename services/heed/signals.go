package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) signals() *cobra.Command {
	var request contracts.PageRequest
	cmd := &cobra.Command{
		Use:     "signals",
		Short:   "List what someone had to say twice, and which step failed",
		Example: "  heed signals",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Signals, error) {
			return space.Signals(ctx, request)
		}, func(list contracts.Signals) {
			for _, signal := range list.Signals {
				a.out.Line(screen.Name(signal.ID), screen.Warn("  "+signal.Kind+" of "+signal.Item), screen.Faint("  "+stamp(signal.At)))
				a.out.Rows(fields{}.with("  first", signal.Original).with("  again", signal.Quote).
					with("  step", signal.Step).with("  evidence", signal.Evidence)...)
			}
			a.showPage(list.Page, len(list.Signals), "signal")
		}),
	}
	pageFlags(cmd, &request)
	return cmd
}
