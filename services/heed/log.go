package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) log() *cobra.Command {
	var (
		request contracts.PageRequest
		follow  bool
	)
	list := asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Changes, error) {
		return space.Changes(ctx, request)
	}, func(list contracts.Changes) {
		var rows [][]screen.Span
		for _, change := range list.Changes {
			rows = append(rows, logRow(change))
		}
		a.out.Rows(rows...)
		a.showPage(list.Page, len(rows), "entry")
	})
	cmd := &cobra.Command{
		Use:   "log",
		Short: "List what each entry changed, oldest first",
		Example: `  heed log
  heed log --after 200 --limit 20
  heed log --follow`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if follow {
				return a.followLog(cmd.Context(), request.After)
			}
			return list(cmd, args)
		},
	}
	pageFlags(cmd, &request)
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "go on printing each change as it settles")
	return cmd
}

func (a *app) followLog(ctx context.Context, after string) error {
	revision, err := strconv.ParseUint(cmp.Or(after, "0"), 10, 63)
	if err != nil {
		return fmt.Errorf("--after %q is not a revision", after)
	}
	space, err := a.openSpace()
	if err != nil {
		return err
	}
	for change, err := range space.Follow(ctx, revision) {
		if err == nil {
			err = output(a, change, func(change contracts.Change) { a.out.Rows(logRow(change)) })
		}
		if err = cmp.Or(err, a.out.Err()); err != nil {
			return err
		}
	}
	return nil
}

func logRow(change contracts.Change) []screen.Span {
	line := change.Line
	if len(change.Effects) > 0 && change.Effects[0].Words != "" {
		line += ": " + change.Effects[0].Words
	}
	return changeRow(change, marked(line, change.Notes))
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
	for page, err := range client.Pages(ctx, space.Changes, contracts.PageRequest{}) {
		if err != nil {
			return nil, err
		}
		for _, change := range page.Changes {
			if change.Kind == contracts.EntryUtterance {
				ids = append(ids, change.Utterance)
			}
		}
	}
	return ids, nil
}
