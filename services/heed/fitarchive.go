package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) fitList() *cobra.Command {
	var request contracts.ListRequest
	cmd := &cobra.Command{
		Use: "list", Short: "List fittings, with the correction rate", Example: "  heed fit list --all", Args: takes(0, 0),
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Fittings, error) {
			return space.Fittings(ctx, request)
		}, func(list contracts.Fittings) {
			var rows [][]screen.Span
			for _, f := range list.Fittings {
				text := f.Request
				if f.Outcome != nil {
					text += " → " + f.Outcome.Text
				}
				rows = append(rows, screen.Row(screen.Name(f.ID), screen.Faint(string(f.Status)), screen.Plain(text)))
			}
			a.out.Rows(rows...)
			if list.Next != "" {
				a.out.Line(screen.Faint("for the next page add --after " + list.Next))
			}
			a.out.Line(screen.Plain(fitRate(list.Stats)))
			if list.Settings.NoItems {
				a.out.Line(screen.Faint("confirmations make no items"))
			}
			a.warnBehind(list.Behind)
		}),
	}
	listFlags(cmd, &request)
	return cmd
}

func fitRate(stats contracts.FittingStats) string {
	judged := stats.Accepted + stats.Corrected
	if judged == 0 {
		return "correction rate: no proposal has been judged yet"
	}
	return fmt.Sprintf("correction rate %.0f%%: %d of %s corrected", 100*stats.CorrectionRate, stats.Corrected, counted(judged, "proposal"))
}

func (a *app) fitExport() *cobra.Command {
	return &cobra.Command{
		Use: "export", Short: "Write preference pairs, one JSON object a line", Example: "  heed fit export > pairs.jsonl", Args: takes(0, 0),
		RunE: asks(a, fitAllPairs, func(all contracts.FittingPairs) {
			for _, pair := range all.Pairs {
				line, _ := json.Marshal(pair)          // strings cannot fail
				_, _ = a.out.Write(append(line, '\n')) // the screen keeps the error
			}
			a.notes.Line(screen.Plain(counted(len(all.Pairs), "pair") + "; " + fitRate(all.Stats)))
			a.warnBehind(all.Behind)
		}),
	}
}

func fitAllPairs(ctx context.Context, space client.Space, _ []string) (contracts.FittingPairs, error) {
	all := contracts.FittingPairs{Pairs: []contracts.FittingPair{}}
	for page, err := range client.Pages(ctx, space.FittingPairs, contracts.PageRequest{}) {
		if err != nil {
			return all, err
		}
		page.Pairs = append(all.Pairs, page.Pairs...)
		all = page
	}
	return all, nil
}

func (a *app) fitItems() *cobra.Command {
	return &cobra.Command{
		Use: "items on|off", Short: "Say whether confirmations in this space make items", Example: "  heed fit items off",
		Args: takes(1, 1), ValidArgs: []string{"on", "off"},
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.FittingSettings, error) {
			if args[0] != "on" && args[0] != "off" {
				return contracts.FittingSettings{}, errors.New("choose on or off")
			}
			return space.SetFittingSettings(ctx, contracts.FittingSettings{NoItems: args[0] == "off"})
		}, func(settings contracts.FittingSettings) {
			if settings.NoItems {
				a.out.Line(screen.Plain("confirmations make no items"))
			} else {
				a.out.Line(screen.Plain("confirmations make items"))
			}
		}),
	}
}
