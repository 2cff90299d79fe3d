package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) shouldRun() *cobra.Command {
	var (
		request contracts.ShouldRunRequest
		times   clock
		now     string
	)
	cmd := &cobra.Command{
		Use:   "should-run",
		Short: "Ask whether there is a reason to speak to the person, and the right to",
		Long: `Ask whether a wish has become possible, a check is due or a question is open, and whether the budget and the
quiet hours allow an interruption. The decision is run, not_now, nothing_new, waiting or finished.
The answer run is given once for each topic, and counts against the budget.`,
		Example: `  heed should-run
  [ "$(heed should-run --json | jq -r .decision)" = run ] && ./wake-the-agent`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (answer contracts.ShouldRunResponse, err error) {
			if request.Now, err = times.parse("now", now); err != nil {
				return answer, err
			}
			return space.ShouldRun(ctx, request)
		}, func(answer contracts.ShouldRunResponse) {
			reason := ": " + answer.Reason
			if !answer.NextAt.IsZero() {
				reason += " (" + stamp(answer.NextAt) + ")"
			}
			a.out.Line(screen.Strong(string(answer.Decision)), screen.Plain(reason))
			for _, topic := range answer.Topics {
				a.out.Line(screen.Name(topic.ID), screen.Plain("  "+topic.Text))
			}
		}),
	}
	cmd.Flags().BoolVar(&request.Peek, "peek", false, "only look, and spend nothing")
	cmd.Flags().StringVar(&now, "now", "", "the `time` to decide for (default: now)")
	oneOf(cmd, &request.Language, "language", "of the reason", "en", "zh")
	times.bind(cmd)
	return cmd
}

func (a *app) interruptions() *cobra.Command {
	var request contracts.PageRequest
	cmd := &cobra.Command{
		Use:   "interruptions",
		Short: "Show how often you were interrupted and what came of it, or set the limits",
		Example: `  heed interruptions
  heed interruptions limit 2 --per 24h --quiet 22:00-07:30`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Interruptions, error) {
			return space.Interruptions(ctx, request)
		}, func(list contracts.Interruptions) {
			var rows [][]screen.Span
			for _, interruption := range list.Interruptions {
				for _, topic := range interruption.Topics {
					rows = append(rows, screen.Row(screen.Faint(stamp(interruption.At)), screen.Name(topic.ID), screen.Plain(topic.Outcome), screen.Plain(topic.Text)))
				}
			}
			a.out.Rows(rows...)
			a.showPolicy(list.Policy)
			a.showPage(list.Page, len(list.Interruptions), "interruption")
		}),
	}
	pageFlags(cmd, &request)
	cmd.AddCommand(a.limitInterruptions())
	return cmd
}

func (a *app) limitInterruptions() *cobra.Command {
	var (
		period time.Duration
		quiet  string
		times  clock
	)
	cmd := &cobra.Command{
		Use: "limit COUNT", Short: "Set the budget of interruptions, and the quiet hours",
		Example: "  heed interruptions limit 2 --per 24h --quiet 22:00-07:30",
		Args:    takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (policy contracts.InterruptionPolicy, err error) {
			if policy.Budget, err = strconv.Atoi(args[0]); err != nil || period%time.Hour != 0 {
				return policy, errors.New("COUNT must be a number, and --per whole hours")
			}
			policy.PeriodHours, policy.Zone = int(period.Hours()), times.name()
			policy.QuietFrom, policy.QuietUntil, _ = strings.Cut(quiet, "-")
			_, err = space.SetInterruptionPolicy(ctx, policy)
			return policy, err
		}, a.showPolicy),
	}
	cmd.Flags().DurationVar(&period, "per", 24*time.Hour, "the period")
	cmd.Flags().StringVar(&quiet, "quiet", "", "`hours` with no interruption, such as 22:00-07:30")
	times.bind(cmd)
	return cmd
}

func (a *app) showPolicy(policy contracts.InterruptionPolicy) {
	line := fmt.Sprintf("at most %d in %s", policy.Budget, counted(policy.PeriodHours, "hour"))
	if policy.QuietFrom != "" {
		line += fmt.Sprintf(", and none from %s to %s (%s)", policy.QuietFrom, policy.QuietUntil, cmp.Or(policy.Zone, "UTC"))
	}
	a.out.Line(screen.Faint(line))
}
