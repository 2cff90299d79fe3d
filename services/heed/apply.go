package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) apply() *cobra.Command {
	var (
		flags   situationFlags
		request contracts.ApplyRequest
		meeting contracts.Meeting
		framed  bool
	)
	cmd := &cobra.Command{
		Use:   "apply TASK",
		Short: "Print what governs a task, as a prompt",
		Long: `Print what governs a task, as a prompt for a model. With - for TASK, read standard input.

Standard output has the prompt alone. What was left out is counted on standard error.`,
		Example: `  heed apply "add a test"
  heed apply "book a hotel" --scope matter=lisbon --budget 300
  heed apply "add a test" --as-of 12 --explain`,
		Args: takes(1, math.MaxInt), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.ApplyResponse, error) {
			situation, badFlag := flags.situation()
			task, badTask := textOf(args)
			if err := cmp.Or(badFlag, badTask); err != nil {
				return contracts.ApplyResponse{}, err
			}
			request.Situation, request.Task = situation, task
			if framed {
				request.Encounter = &meeting
			}
			return space.Apply(ctx, request)
		}, a.showPrompt),
	}
	flags.bind(cmd)
	cmd.Flags().IntVar(&request.BudgetTokens, "budget", 0, "the most `tokens` that the prompt may take")
	oneOf(cmd, &request.Depth, "depth", "how much is wanted", "full", "quick")
	cmd.Flags().BoolVar(&request.Explain, "explain", false, "name each item that was left out, and why")
	cmd.Flags().BoolVar(&framed, "encounter", false, "also ask for the frame of this meeting, which --json prints")
	partyFlags(cmd, &meeting.EncounterParties)
	return cmd
}

func (a *app) showPrompt(answer contracts.ApplyResponse) {
	if answer.Prompt == "" {
		a.notes.Line(screen.Faint("Nothing on record in space " + a.space + " applies."))
	}
	for line := range strings.Lines(answer.Prompt) {
		switch item, isItem := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "- "); {
		case a.out.Terminal() && isItem:
			a.out.Rows(screen.Row(screen.Faint("-"), screen.Plain(item)))
		case a.out.Terminal() && strings.HasSuffix(item, ":") && item[0] != ' ':
			a.out.Line(screen.Strong(item))
		default:
			_, _ = fmt.Fprint(a.out, line)
		}
	}
	var counts []string
	for _, reason := range slices.Sorted(maps.Keys(answer.LeftOut)) {
		counts = append(counts, fmt.Sprintf("%d %s", answer.LeftOut[reason], cmp.Or(reasons[reason], string(reason))))
	}
	if len(counts) > 0 {
		a.notes.Line(screen.Faint(labelled("Left out:", counts...) + "."))
	}
	var rows [][]screen.Span
	for _, out := range answer.Explained {
		rows = append(rows, screen.Row(screen.Name(out.ID), screen.Faint(cmp.Or(reasons[out.Reason], string(out.Reason)))))
	}
	a.notes.Rows(rows...)
	if frame := answer.Encounter; frame != nil && frame.Mode != contracts.EncounterNone {
		a.notes.Line(screen.Faint("A frame is due (" + string(frame.Mode) + "); `heed encounter` prints it."))
	}
	a.warnBehind(answer.Behind)
}

var reasons = map[contracts.Reason]string{
	contracts.ReasonSubject:      "about someone else",
	contracts.ReasonScope:        "out of scope",
	contracts.ReasonConversation: "from another conversation",
	contracts.ReasonValidity:     "for another time",
	contracts.ReasonOverridden:   "overridden here",
}
