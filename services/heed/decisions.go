package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) decisions() *cobra.Command {
	var request contracts.ListRequest
	cmd := &cobra.Command{
		Use:   "decisions",
		Short: "List decisions, or record one",
		Example: `  heed decisions
  heed decisions add "Which database?" PostgreSQL --premise 3.1`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Decisions, error) {
			return space.Decisions(ctx, request)
		}, func(list contracts.Decisions) {
			var rows [][]screen.Span
			for _, d := range list.Decisions {
				marks := []string{labelled("by", d.By), labelled("among", d.Options...), labelled("rests on", d.Premises...), d.Switch, labelled("switch when", d.SwitchWhen)}
				if d.Irreversible {
					marks = append(marks, "cannot be undone")
				}
				words := marked(strings.TrimSpace(d.Question+" "+d.Choice.Choice), marks)
				rows = append(rows, screen.Row(screen.Name(d.ID), screen.Plain(spoken(d.Status)), screen.Plain(words)))
				for _, reason := range d.Review {
					rows = append(rows, screen.Row(screen.Span{}, screen.Warn("review"), screen.Plain(reason)))
				}
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(list.Decisions), "decision")
		}),
	}
	listFlags(cmd, &request)
	cmd.AddCommand(a.addDecision())
	return cmd
}

func (a *app) addDecision() *cobra.Command {
	var choice contracts.Choice
	cmd := &cobra.Command{
		Use:   "add QUESTION CHOICE",
		Short: "Record a decision, so that it is flagged when a premise changes",
		Example: `  heed decisions add "Which database?" PostgreSQL --option SQLite --option PostgreSQL --premise 3.1
  heed decisions add "Saturday?" "the coast walk" --switch "if it rains, the museum"`,
		Args: takes(2, 2), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			choice.Question, choice.Choice = args[0], args[1]
			return space.Waiting().Decide(ctx, choice)
		}, a.showReceipt),
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&choice.Options, "option", nil, "an option that was weighed (repeatable)")
	flags.StringSliceVar(&choice.Premises, "premise", nil, "`ids` of the items and decisions that it rests on")
	flags.StringVar(&choice.By, "by", "", "`name` of who chose")
	flags.StringVar(&choice.Switch, "switch", "", "when to switch, and to what")
	flags.StringVar(&choice.SwitchWhen, "switch-when", "", "the condition in `CEL`, over observations")
	flags.BoolVar(&choice.Irreversible, "irreversible", false, "it is paid for, or otherwise cannot be undone")
	_ = cmd.RegisterFlagCompletionFunc("premise", a.completeFlag(itemIDs(liveItem).and(decisionIDs)))
	return cmd
}
