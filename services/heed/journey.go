package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) journey() *cobra.Command {
	var before, after time.Duration
	cmd := &cobra.Command{
		Use:   "journey LEG...",
		Short: "Work out door-to-door time across zones, and the energy left after a night flight",
		Long: `Work out door-to-door time across zones, and estimate the energy left after a night flight.
A leg is its mode, its departure and its arrival, with commas between.`,
		Example: `  heed journey "flight, 2031-05-04 22:10 America/New_York, 2031-05-05 10:10 Europe/Lisbon" --before 3h --after 45m`,
		Args:    takes(1, 50), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.JourneySums, error) {
			journey := contracts.Journey{BeforeMinutes: int(before.Minutes()), AfterMinutes: int(after.Minutes())}
			for _, leg := range args {
				parts := strings.Split(leg, ",")
				n := len(parts)
				if n < 3 {
					return contracts.JourneySums{}, errors.New(`write a leg as "train, 2031-05-04 09:10 Europe/Paris, 2031-05-04 10:30 Europe/London"`)
				}
				journey.Legs = append(journey.Legs, contracts.JourneyLeg{Mode: strings.Join(parts[:n-2], ","), Departs: parts[n-2], Arrives: parts[n-1]})
			}
			return space.Journey(ctx, journey)
		}, func(sums contracts.JourneySums) { a.out.Rows(journeyRows(sums)...) }),
	}
	cmd.Flags().DurationVar(&before, "before", 0, "time from the door to the first departure, such as 2h30m")
	cmd.Flags().DurationVar(&after, "after", 0, "time from the last arrival to the door")
	return cmd
}

func journeyRows(sums contracts.JourneySums) [][]screen.Span {
	const local = "2006-01-02 15:04 -07:00"
	length := func(minutes int) string { return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60) }
	parts := []string{length(sums.MovingMinutes) + " moving"}
	if sums.WaitingMinutes > 0 {
		parts = append(parts, length(sums.WaitingMinutes)+" between legs")
	}
	rows := [][]screen.Span{
		screen.Row(screen.Faint("door to door"), screen.Plain(marked(length(sums.DoorToDoorMinutes), parts))),
		screen.Row(screen.Faint("local times"), screen.Plain(sums.Leaves.Format(local)+" to "+sums.Arrives.Format(local))),
	}
	if e := sums.Energy; e != nil {
		text := fmt.Sprintf("%d%% (%s, after a night flight of %g hours: %s)", e.Percent, e.Label, e.Hours, e.Formula)
		rows = append(rows, screen.Row(screen.Faint("arrival energy"), screen.Plain(text)))
	}
	return rows
}
