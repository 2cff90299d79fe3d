package main

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) log() *cobra.Command {
	var request contracts.PageRequest
	cmd := &cobra.Command{
		Use:   "log",
		Short: "List what each entry changed, oldest first",
		Example: `  heed log
  heed log --after 200 --limit 20`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Changes, error) {
			return space.Changes(ctx, request)
		}, func(list contracts.Changes) {
			var rows [][]screen.Span
			for _, change := range list.Changes {
				line := change.Line
				if len(change.Effects) > 0 && change.Effects[0].Words != "" {
					line += ": " + change.Effects[0].Words
				}
				rows = append(rows, changeRow(change, marked(line, change.Notes)))
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(rows), "entry")
		}),
	}
	pageFlags(cmd, &request)
	return cmd
}

func changeRow(change contracts.Change, line string) []screen.Span {
	tone := screen.Plain
	if len(change.Effects) == 0 {
		tone = screen.Faint
	}
	return screen.Row(screen.Name(strconv.FormatUint(change.Seq, 10)), screen.Faint(stamp(change.ReceivedAt)), screen.Faint(spoken(change.Kind)), tone(line))
}

// allUtterances returns the ids of a space's utterances, oldest first.
func allUtterances(ctx context.Context, space client.Space) (ids []string, err error) {
	for request := (contracts.PageRequest{Limit: 1000}); ; {
		page, err := space.Changes(ctx, request)
		for _, change := range page.Changes {
			if change.Kind == contracts.EntryUtterance {
				ids = append(ids, change.Utterance)
			}
		}
		if request.After = page.Next; err != nil || page.Next == "" {
			return ids, err
		}
	}
}
