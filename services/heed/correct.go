package main

import (
	"context"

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
	end := correction(contracts.ActionEnd, "end ID", "End an item, here or in its layer, or withdraw a decision", "end 12.1\n  heed end me:3.1", live.and(decisionIDs))
	end.Aliases = []string{"drop"} // as it is typed to a coding agent
	return []*cobra.Command{
		correction(contracts.ActionConfirm, "confirm ID", "Say that an item, or a decision under review, stands as it is", "confirm 12.1", live.and(decisionIDs)),
		correction(contracts.ActionKeep, "keep ITEM", "Keep an item for good, beyond its conversation or matter", "keep 12.1", live),
		end,
		correction(contracts.ActionMet, "met ID", "Mark an item met, or an open check done", "met 12.1", live.and(openCheckIDs)),
		correction(contracts.ActionRevive, "revive ITEM", "Undo a wrong replacement or ending", "revive 12.1", itemIDs(endedItem)),
		correction(contracts.ActionCloseMatter, "close MATTER", "Close a trip, order or ticket, and end its items", "close lisbon", matters),
		correction(contracts.ActionDismiss, "dismiss UTTERANCE", "Set aside words that no reader could read", "dismiss u-k3v7q2m4x6a5b2cd", unreadIDs),
	}
}
