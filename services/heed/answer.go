package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

func (a *app) answer() *cobra.Command {
	return &cobra.Command{
		Use:     "answer QUESTION OPTION",
		Short:   "Answer an open question",
		Example: "  heed answer q7.1 a",
		Args:    takes(2, 2), ValidArgsFunction: a.complete(questionIDs, optionKeys),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			return space.Waiting().Answer(ctx, args[0], args[1])
		}, a.showReceipt),
	}
}
