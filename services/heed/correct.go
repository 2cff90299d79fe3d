package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

// corrections are the commands that differ only in their action.
func (a *app) corrections() []*cobra.Command {
	correction := func(action contracts.Action, use, short, example string, targets offer) *cobra.Command {
		return &cobra.Command{
			Use: use, Short: short, Example: "  heed " + example, Args: takes(1, 1), ValidArgsFunction: a.complete(targets),
			RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
				return space.Waiting().Correct(ctx, contracts.Correction{Action: action, Target: args[0]})
			}, a.showReceipt),
		}
	}
	live := itemIDs(liveItem)
	restore := correction(contracts.ActionRestore, "restore ITEM|FILE", "Undo a wrong replacement or ending, or bring in a backup",
		"restore 12.1\n  heed restore monday.heed --data ./new-folder", itemIDs(endedItem))
	restoreItem := restore.RunE
	restore.RunE = func(cmd *cobra.Command, args []string) error {
		if _, id := contracts.SplitLayer(args[0]); strings.Trim(id, "0123456789.") == "" {
			return restoreItem(cmd, args)
		}
		return a.restoreBackup(cmd, args[0])
	}
	return []*cobra.Command{
		correction(contracts.ActionConfirm, "confirm ID", "Say that an item, or a decision under review, stands as it is", "confirm 12.1", live.and(decisionIDs)),
		correction(contracts.ActionKeep, "keep ITEM", "Keep an item for good, beyond its conversation or matter", "keep 12.1", live),
		correction(contracts.ActionEnd, "end ID", "End an item, or withdraw a decision", "end 12.1", live.and(decisionIDs)),
		correction(contracts.ActionMet, "met ID", "Mark an item met, or an open check done", "met 12.1", live.and(openCheckIDs)),
		restore,
		correction(contracts.ActionCloseMatter, "close MATTER", "Close a trip, order or ticket, and end its items", "close lisbon", matters),
		correction(contracts.ActionDismiss, "dismiss UTTERANCE", "Set aside words that no reader could read", "dismiss u-k3v7q2m4x6a5b2cd", unreadIDs),
	}
}
