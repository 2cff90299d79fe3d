package main

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) observe() *cobra.Command {
	var (
		figure contracts.Figure
		times  clock
		at     string
		fresh  time.Duration
	)
	cmd := &cobra.Command{
		Use:   "observe NAME [VALUE]",
		Short: "Record a figure from a tool, with its source and grade",
		Example: `  heed observe ferry_fare "42 EUR" --source ferries.example --fresh 6h
  heed observe taxi_fare "30 EUR" --grade estimate
  heed observe ferry_fare --result unreachable`,
		Args: takes(1, 2), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (receipt contracts.Receipt, err error) {
			if fresh < time.Second {
				return receipt, errors.New("--fresh must be at least 1s")
			}
			figure.Name, figure.Value, figure.FreshSeconds = args[0], strings.Join(args[1:], ""), int(fresh.Seconds())
			if figure.ObservedAt, err = times.parse("at", at); err != nil {
				return receipt, err
			}
			return space.Waiting().Observe(ctx, figure)
		}, a.showReceipt),
	}
	flags := cmd.Flags()
	flags.StringVar(&figure.Source, "source", "", "where it came from")
	oneOf(cmd, &figure.Grade, "grade", "how far it can be trusted", "live", "shared_experience", "estimate")
	oneOf(cmd, &figure.Result, "result", "how the lookup ended", "found", "not_found", "malformed", "unreachable")
	flags.DurationVar(&fresh, "fresh", 24*time.Hour, "how long it keeps its grade")
	flags.StringVar(&at, "at", "", "`time` at which it was observed (default: now)")
	flags.BoolVar(&figure.Authoritative, "authoritative", false, "it comes from the system of record, and outranks a remembered fact")
	flags.StringVar(&figure.Fact, "fact", "", "`id` of that fact, if its words do not hold the name")
	times.bind(cmd)
	return cmd
}

func (a *app) observations() *cobra.Command {
	var request contracts.PageRequest
	cmd := &cobra.Command{
		Use: "observations", Short: "List the latest figure for each name", Example: "  heed observations",
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Observations, error) {
			return space.Observations(ctx, request)
		}, func(list contracts.Observations) {
			var rows [][]screen.Span
			for _, o := range list.Observations {
				rows = append(rows, screen.Row(screen.Name(o.ID), screen.Faint(stamp(o.ObservedAt)), screen.Plain(ledger.Reported(o))))
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(rows), "observation")
		}),
	}
	pageFlags(cmd, &request)
	return cmd
}
