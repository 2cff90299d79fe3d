package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) failed() *cobra.Command {
	var retry bool
	var request contracts.PageRequest
	list := asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.FailedEntries, error) {
		return space.Failed(ctx, request)
	}, func(list contracts.FailedEntries) {
		var rows [][]screen.Span
		for _, words := range list.Failed {
			rows = append(rows, screen.Row(screen.Faint(fmt.Sprint(words.Entry)), screen.Name(words.Utterance), screen.Plain(words.Text)))
		}
		a.out.Rows(rows...)
		a.showPage(list.Page, len(list.Failed), "failed utterance")
	})
	again := asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Retries, error) {
		return space.RetryFailed(ctx, contracts.RetryRequest{Utterance: strings.Join(args, "")})
	}, func(retries contracts.Retries) {
		for _, receipt := range retries.Retries {
			a.showReceipt(receipt)
		}
		a.out.Line(screen.Plain("read " + counted(len(retries.Retries), "utterance") + " again"))
	})
	cmd := &cobra.Command{
		Use:   "failed [UTTERANCE]",
		Short: "List the utterances that a stage failed on, or read them again",
		Long: `An utterance that keeps failing goes on unread, so that its space never stalls.
With --retry, each is read again as a new entry.`,
		Example: `  heed failed
  heed failed --retry
  heed failed --retry u-k3v7q2m4x6a5b2cd`,
		Args: takes(0, 1), ValidArgsFunction: a.complete(unreadIDs),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case retry:
				return again(cmd, args)
			case len(args) > 0:
				return errors.New("an utterance is named only with --retry")
			}
			return list(cmd, args)
		},
	}
	cmd.Flags().BoolVar(&retry, "retry", false, "read them again")
	pageFlags(cmd, &request)
	return cmd
}
