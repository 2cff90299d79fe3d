package main

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) reread() *cobra.Command {
	var apply bool
	one := asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Rereading, error) {
		return space.Reread(ctx, args[0], apply)
	}, func(r contracts.Rereading) { a.showRereadings([]contracts.Rereading{r}) })
	all := asks(a, func(ctx context.Context, space client.Space, _ []string) ([]contracts.Rereading, error) {
		ids, err := allUtterances(ctx, space)
		rereadings := make([]contracts.Rereading, len(ids))
		bar := a.notes.Bar()
		defer bar.Clear()
		for i := 0; i < len(ids) && err == nil; i++ {
			bar.Show("reading again", int64(i), int64(len(ids)))
			rereadings[i], err = space.Reread(ctx, ids[i], apply)
		}
		return rereadings, err
	}, a.showRereadings)

	cmd := &cobra.Command{
		Use:   "reread [UTTERANCE]",
		Short: "Compare stored readings with today's, and adopt them if asked",
		Long: `Read one utterance again, or all of them, and show where today's reader differs.

A stored reading never changes by itself, so this is how a newer release or model reaches old words.`,
		Example: `  heed reread
  heed reread u-k3v7q2m4x6a5b2cd --apply`,
		Args: takes(0, 1), ValidArgsFunction: a.complete(offer(utteranceIDs).and(unreadIDs)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return all(cmd, args)
			}
			return one(cmd, args)
		},
	}
	cmd.Flags().BoolVar(&apply, "apply", false, "adopt each reading that differs, as a new entry")
	return cmd
}

func (a *app) showRereadings(rereadings []contracts.Rereading) {
	differing, adopted := 0, 0
	for _, r := range rereadings {
		if !r.Differs {
			continue
		}
		differing++
		a.out.Line(screen.Name(r.Utterance))
		a.out.Rows(append(onlyIn(r.Before, r.After, screen.Warn("-")), onlyIn(r.After, r.Before, screen.Good("+"))...)...)
		if r.Receipt != nil {
			adopted++
			a.showReceipt(*r.Receipt)
		}
		a.out.Line()
	}
	line := fmt.Sprintf("read %s again: %d different, %d adopted", counted(len(rereadings), "utterance"), differing, adopted)
	if differing > adopted {
		line += "; add --apply to adopt them"
	}
	a.out.Line(screen.Plain(line))
}

// onlyIn lists the spans of a reading that the other lacks.
func onlyIn(reading, other contracts.Reading, sign screen.Span) (rows [][]screen.Span) {
	if reading.Failed && !other.Failed {
		rows = append(rows, screen.Row(sign, screen.Plain("failed"), screen.Plain("the words could not be read")))
	}
	for _, span := range reading.Spans {
		if slices.ContainsFunc(other.Spans, func(twin contracts.Span) bool {
			twin.Confidence = span.Confidence
			return reflect.DeepEqual(twin, span)
		}) {
			continue
		}
		tags := span.Tags
		words := marked(described(&contracts.Item{Quote: span.Quote, Tags: tags}),
			[]string{string(tags.Kind), spoken(tags.Strength), string(tags.Life), labelled("about", tags.About)})
		rows = append(rows, screen.Row(sign, screen.Plain(string(span.Act)), screen.Plain(words)))
	}
	return rows
}
