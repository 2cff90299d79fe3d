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
		Short:   "List what someone had to say twice, which step failed, and its repair",
		Example: "  heed signals",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Signals, error) {
			return space.Signals(ctx, request)
		}, func(list contracts.Signals) {
			for _, signal := range list.Signals {
				a.showSignal(signal)
			}
			a.showPage(list.Page, len(list.Signals), "signal")
		}),
	}
	pageFlags(cmd, &request)
	return cmd
}

func (a *app) showSignal(signal contracts.Signal) {
	title, repair := spoken(signal.Kind), signal.Repair
	if signal.Item != "" {
		title += " of " + signal.Item
	}
	stands, next := string(repair.Status), ""
	if repair.Summary != "" {
		stands += ": " + repair.Summary
	}
	switch repair.Status {
	case contracts.RepairProposed:
		next = "`heed repair " + signal.ID + "` makes it; add --decline to say no"
	case contracts.RepairMade:
		next = "`heed repair " + signal.ID + " --undo` takes it back"
	default:
	}
	a.out.Line(screen.Name(signal.ID), screen.Warn("  "+title), screen.Faint("  "+stamp(signal.At)))
	a.out.Rows(fields{}.with("  first", signal.Original).with("  again", signal.Quote).
		with("  step", spoken(signal.Step)).with("  evidence", signal.Evidence).
		with("  repair", stands).with("  advice", repair.Advice).with("  next", next)...)
	if repair.Status == contracts.RepairManual {
		a.showTrimCandidates(signal.Candidates)
	}
}

func (a *app) repair() *cobra.Command {
	var request contracts.RepairRequest
	var undo, decline bool
	cmd := &cobra.Command{
		Use:   "repair SIGNAL",
		Short: "Say yes to a signal's repair, decline it or undo it",
		Long:  "Say yes to the repair that `heed signals` shows. It changes the item that was said first, and never adds a second.",
		Example: `  heed repair s14.1
  heed repair s14.1 --undo
  heed repair s14.1 --rule '!draft.contains("TBD")'`,
		Args: takes(1, 1), ValidArgsFunction: a.complete(repairableSignals),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			switch {
			case undo:
				request.Act = contracts.RepairUndo
			case decline:
				request.Act = contracts.RepairDecline
			}
			return space.Waiting().Repair(ctx, args[0], request)
		}, func(receipt contracts.Receipt) {
			if decline {
				a.out.Line(screen.Plain("declined the repair of "), screen.Name(receipt.ID))
				return
			}
			a.showReceipt(receipt)
		}),
	}
	cmd.Flags().BoolVar(&undo, "undo", false, "take back a repair that was made")
	cmd.Flags().BoolVar(&decline, "decline", false, "say no to it")
	cmd.Flags().StringVar(&request.Rule, "rule", "", "attach this CEL `expression` as the item's check, in place of the proposed repair")
	cmd.MarkFlagsMutuallyExclusive("undo", "decline", "rule")
	return cmd
}

func repairableSignals(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
	list, _ := space.Signals(ctx, longList.PageRequest)
	for _, signal := range list.Signals {
		if repair := signal.Repair; repair.Summary != "" && repair.Status != contracts.RepairMoot {
			add(signal.ID, string(repair.Status)+": "+repair.Summary)
		}
	}
}
