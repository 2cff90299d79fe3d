package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) stats() *cobra.Command {
	var (
		request contracts.StatsRequest
		stats   contracts.RepeatStats
		zone    clock
		strict  bool
	)
	show := asks(a, func(ctx context.Context, space client.Space, _ []string) (_ contracts.RepeatStats, err error) {
		request.Zone = zone.name()
		stats, err = space.Stats(ctx, request)
		return stats, err
	}, a.showStats)
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show repeats per hundred messages, and the size of what is always loaded",
		Long: `Show repeats per hundred messages over time, by the step that failed, and the size of what is always loaded.
With --strict the exit code is 1 while that is over the standing budget, and 3 while entries are still being read.`,
		Example: `  heed stats
  heed stats --by day --last 30
  heed stats --strict`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch err := show(cmd, args); {
			case err != nil || !strict:
				return err
			case stats.Standing.Over > 0:
				return exitFail
			case stats.Behind > 0:
				return exitUnknown
			}
			return nil
		},
	}
	oneOf(cmd, &request.By, "by", "the length of a row (default: week)", "day", "week")
	cmd.Flags().IntVar(&request.Last, "last", 0, "how many `rows` (default 12)")
	cmd.Flags().BoolVar(&strict, "strict", false, "exit with 1 while over the standing budget")
	zone.bind(cmd)
	return cmd
}

func (a *app) showStats(stats contracts.RepeatStats) {
	rows := [][]screen.Span{screen.Row(screen.Faint(stats.By), screen.Faint("messages"), screen.Faint("repeats"), screen.Faint("per 100"), screen.Faint("failed step"))}
	for _, bucket := range stats.Buckets {
		rows = append(rows, repeatRateRow(bucket.Start, bucket.RepeatRate))
	}
	a.out.Rows(append(rows, repeatRateRow("in all", stats.Total))...)
	a.showStandingLoad(stats.Standing)
	a.warnBehind(stats.Behind)
}

func repeatRateRow(label string, rate contracts.RepeatRate) []screen.Span {
	steps := slices.SortedFunc(maps.Keys(rate.Steps), func(a, b string) int {
		return cmp.Or(cmp.Compare(rate.Steps[b], rate.Steps[a]), cmp.Compare(a, b))
	})
	for i, step := range steps {
		steps[i] = fmt.Sprintf("%d %s", rate.Steps[step], spoken(step))
	}
	return screen.Row(screen.Name(label), screen.Plain(strconv.Itoa(rate.Messages)), screen.Plain(strconv.Itoa(rate.Repeats)),
		screen.Plain(fmt.Sprintf("%.1f", rate.PerHundred)), screen.Plain(strings.Join(steps, ", ")))
}

func (a *app) showStandingLoad(load contracts.StandingLoad) {
	size := screen.Plain(fmt.Sprintf("always loaded: %s, %s; ", counted(load.Items, "item"), counted(load.Tokens, "token")))
	switch {
	case load.Budget == 0:
		a.out.Line(size, screen.Faint("`heed budget TOKENS` sets a budget"))
	case load.Over == 0:
		a.out.Line(size, screen.Good(fmt.Sprintf("within the budget of %d", load.Budget)))
	default:
		a.out.Line(size, screen.Bad(fmt.Sprintf("%d over the budget of %d", load.Over, load.Budget)))
		a.showTrimCandidates(load.Candidates)
		a.out.Line(screen.Faint("`heed end ITEM` retires one; `heed retag ITEM --scope` loads it only where it is needed"))
	}
}

func (a *app) showTrimCandidates(candidates []contracts.TrimCandidate) {
	var rows [][]screen.Span
	for _, c := range candidates {
		rows = append(rows, screen.Row(screen.Warn("  "+c.Action), screen.Name(c.Item), screen.Plain(counted(c.Tokens, "token")), screen.Plain(marked(c.Quote, []string{c.Why}))))
	}
	a.out.Rows(rows...)
}

func (a *app) budget() *cobra.Command {
	return &cobra.Command{
		Use:   "budget [TOKENS]",
		Short: "Set the budget for what is always loaded; it can then only fall",
		Long: `Set the budget for what is always loaded: the lasting items with no scope and no end, rule files included.
It can never be raised again. Going over it loses nothing, but raises a signal and makes ` + "`heed stats --strict`" + ` fail.
With no number, show the size and the budget.`,
		Example: "  heed budget 800\n  heed budget",
		Args:    takes(0, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.StandingLoad, error) {
			if len(args) == 1 {
				tokens, err := strconv.Atoi(args[0])
				if err != nil || tokens < 1 {
					return contracts.StandingLoad{}, fmt.Errorf("the budget is a whole number of tokens above 0, not %.40q", args[0])
				}
				if _, err := space.SetBudget(ctx, tokens); err != nil {
					return contracts.StandingLoad{}, err
				}
			}
			stats, err := space.Stats(ctx, contracts.StatsRequest{Last: 1})
			return stats.Standing, err
		}, a.showStandingLoad),
	}
}
