package main

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) feedback() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "feedback helped|unhelpful BASIS|ITEM...",
		Short: "Say whether an answer, or some items, helped",
		Long: `Say whether an answer helped, by the basis that ` + "`heed apply --json`" + ` gave, or whether some items did.
Under a budget, feedback orders items of like relevance. It never lowers a hard item.`,
		Example: `  heed feedback helped 12.1 14.2
  heed feedback unhelpful 5f2b9c0d41e7a6b38c19d04e7f6a2b15`,
		Args: takes(2, math.MaxInt),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return []cobra.Completion{"helped", "unhelpful"}, cobra.ShellCompDirectiveNoFileComp
			}
			return a.completeFlag(itemIDs(liveItem))(cmd, args, typed)
		},
	}
	cmd.RunE = asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
		if args[0] != "helped" && args[0] != "unhelpful" {
			return contracts.Receipt{}, fmt.Errorf("say helped or unhelpful first, not %.40q", args[0])
		}
		feedback := contracts.Feedback{Helped: args[0] == "helped", Items: args[1:]}
		if len(args) == 2 && !strings.Contains(args[1], ".") {
			feedback.Basis, feedback.Items = args[1], nil
		}
		return space.Waiting().Feedback(ctx, feedback)
	}, a.showReceipt)
	return cmd
}

func (a *app) uses() *cobra.Command {
	var request contracts.PageRequest
	cmd := &cobra.Command{
		Use:     "uses ITEM",
		Short:   "Show what the latest applies and checks did with an item",
		Example: "  heed uses 12.1\n  heed uses 12.1 --limit 1",
		Args:    takes(1, 1), ValidArgsFunction: a.complete(itemIDs(liveItem)),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.ItemUses, error) {
			return space.ItemUses(ctx, args[0], request)
		}, func(list contracts.ItemUses) {
			var rows [][]screen.Span
			for _, use := range list.Uses {
				what := screen.Good("delivered")
				switch {
				case use.Outcome != "":
					what = screen.Plain("checked: " + spoken(use.Outcome))
				case use.LeftOut != "":
					what = screen.Warn("left out: " + spoken(use.LeftOut))
				}
				rows = append(rows, screen.Row(screen.Faint(stamp(use.At)), what, screen.Faint(marked("basis "+use.Basis, []string{labelled("in", use.Conversation)}))))
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(list.Uses), "recent use")
		}),
	}
	pageFlags(cmd, &request)
	return cmd
}
