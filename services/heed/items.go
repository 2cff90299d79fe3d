package main

import (
	"context"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) items() *cobra.Command {
	var request contracts.ItemsRequest
	cmd := &cobra.Command{
		Use:   "items [WORDS]",
		Short: "List the items in force, or those that hold some words",
		Example: `  heed items
  heed items hotel --all
  heed items --kind rule --as-of 12`,
		Args: takes(0, math.MaxInt), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Items, error) {
			asOf, err := new(clock).asOf(request.AsOf)
			if err != nil {
				return contracts.Items{}, err
			}
			if request.Search = strings.Join(args, " "); !asOf.Time.IsZero() {
				request.AsOf = asOf.Time.Format(time.RFC3339Nano)
			}
			return space.Items(ctx, request)
		}, func(list contracts.Items) {
			var rows [][]screen.Span
			for i := range list.Items {
				rows = append(rows, itemRow(&list.Items[i]))
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(rows), "item")
		}),
	}
	listFlags(cmd, &request.ListRequest)
	oneOf(cmd, &request.Status, "status", "only this status", "active", "to_check", "replaced", "ended", "expired", "met")
	oneOf(cmd, &request.Kind, "kind", "only this kind", kinds...)
	cmd.Flags().StringVar(&request.Subject, "subject", "", "only items about this `person`")
	cmd.Flags().StringVarP(&request.Conversation, "conversation", "c", "", "only items said in the conversation with this `id`")
	cmd.Flags().StringVar(&request.AsOf, "as-of", "", "list an earlier `revision` or time")
	return cmd
}
