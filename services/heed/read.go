package main

import (
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) read() *cobra.Command {
	var flags utteranceFlags
	cmd := &cobra.Command{
		Use:   "read TEXT",
		Short: "Show how some words would be read, and store nothing",
		Example: `  heed read "No meetings before ten, except on Fridays."
  heed read - < message.txt`,
		Args: takes(1, math.MaxInt), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Reading, error) {
			said, err := flags.utterance(args)
			if err != nil {
				return contracts.Reading{}, err
			}
			return space.Read(ctx, said)
		}, a.showReading),
	}
	flags.bind(cmd)
	return cmd
}

func (a *app) showReading(reading contracts.Reading) {
	var rows fields
	for _, span := range reading.Spans {
		rows = append(rows, screen.Row(screen.Name(string(span.Act)), screen.Strong(span.Quote)))
		rows = rows.withTags(span.Tags).with("confidence", fmt.Sprintf("%.2f", span.Confidence))
		for _, doubt := range span.Doubts {
			rows = rows.with("doubt", marked(doubt.Words, []string{spoken(doubt.Cause)}))
		}
		rows = append(rows, screen.Row(screen.Span{}))
	}
	for _, note := range reading.Notes {
		rows = rows.with("note", note)
	}
	if len(reading.Spans) == 0 {
		a.out.Line(screen.Plain("nothing here to keep"))
	}
	a.out.Rows(rows.with("read by", reading.Reader)...)
}
