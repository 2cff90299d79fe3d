package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) retention() *cobra.Command {
	var yes bool
	var request contracts.PageRequest
	cmd := &cobra.Command{
		Use:   "retention [PREFIX AGE]",
		Short: "Say how long a tenant's entries are kept, or list what is set",
		Long: `In every space whose name starts with the prefix, an entry is erased within an hour of
reaching the age. That goes for requirements still in force too. The age "off" keeps them for ever.`,
		Example: `  heed retention acme- 90d --yes
  heed retention acme- off
  heed retention`,
		Args: takes(0, 2), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			heed, _, err := a.connect(true)
			if err != nil {
				return err
			}
			if len(args) > 0 {
				return a.setRetention(cmd.Context(), heed, args, yes)
			}
			list, err := heed.Retentions(cmd.Context(), request)
			if err != nil {
				return err
			}
			return output(a, list, func(list contracts.Retentions) {
				var rows [][]screen.Span
				for _, retention := range list.Retentions {
					rows = append(rows, retentionRow(retention))
				}
				a.out.Rows(rows...)
				a.showServerPage(list.Page, len(list.Retentions), "retention")
			})
		},
	}
	cmd.Flags().BoolVar(&yes, "yes", false, "go ahead; what is older is erased at once")
	pageFlags(cmd, &request)
	return cmd
}

func (a *app) setRetention(ctx context.Context, heed *client.Client, args []string, yes bool) error {
	if len(args) != 2 || args[0] == "" {
		return errors.New("name a prefix and an age, as in: heed retention acme- 90d --yes")
	}
	age, err := retentionAge(args[1])
	if err != nil {
		return err
	}
	if age > 0 && !yes {
		return fmt.Errorf("this erases for good all that is older than %s in the spaces that start with %s; add --yes to go ahead", args[1], args[0])
	}
	retention, err := heed.SetRetention(ctx, args[0], contracts.RetentionRequest{Seconds: int64(age / time.Second)})
	if err != nil {
		return err
	}
	return output(a, retention, func(r contracts.Retention) { a.out.Rows(retentionRow(r)) })
}

const retentionDay = 24 * time.Hour

// retentionAge takes days and hours alone, since 6m would be read as months.
func retentionAge(text string) (time.Duration, error) {
	if text == "off" {
		return 0, nil
	}
	for suffix, unit := range map[string]time.Duration{"d": retentionDay, "h": time.Hour} {
		number, found := strings.CutSuffix(text, suffix)
		if count, err := strconv.ParseUint(number, 10, 16); found && err == nil && count > 0 {
			return time.Duration(count) * unit, nil
		}
	}
	return 0, fmt.Errorf("the age %.40q is not a number of days or hours, such as 90d or 12h, or off", text)
}

func retentionRow(r contracts.Retention) []screen.Span {
	age := time.Duration(r.Seconds) * time.Second
	kept := "kept for " + age.String()
	if age == 0 {
		kept = "kept for ever"
	} else if age%retentionDay == 0 {
		kept = "kept for " + counted(int(age/retentionDay), "day")
	}
	return screen.Row(screen.Name(r.Prefix), screen.Plain(kept))
}
