package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) status() *cobra.Command {
	return &cobra.Command{
		Use:   "status",
		Short: "Show each stage's replicas, lag, rate and failures",
		Long: `Show each stage's replicas, lag, rate and failures, across all processes.

Lag is the messages that wait for a stage. The rate is over the last minute, and
failures are counted since each replica started. It exits 1 if a stage has no
replica. It starts no server, and needs an admin of the whole server.`,
		Example: `  heed status
  heed status --json`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			heed, _, err := a.connect(false)
			if err != nil {
				return err
			}
			status, err := heed.Pipeline(cmd.Context())
			if err != nil {
				return err
			}
			if err := output(a, status, a.showPipeline); err != nil {
				return err
			}
			for _, stage := range status.Stages {
				if stage.Replicas == 0 {
					return exitFail
				}
			}
			return nil
		},
	}
}

func (a *app) showPipeline(status contracts.PipelineStatus) {
	rows := [][]screen.Span{screen.Row(screen.Faint("stage"), screen.Faint("replicas"), screen.Faint("lag"), screen.Faint("rate"), screen.Faint("failures"))}
	for _, stage := range status.Stages {
		replicas, failures := screen.Plain(fmt.Sprint(stage.Replicas)), screen.Plain("0")
		if stage.Replicas == 0 {
			replicas = screen.Bad("none")
		}
		if stage.Failures > 0 {
			failures = screen.Warn(fmt.Sprintf("%d of %d", stage.Failures, stage.Handled))
		}
		rows = append(rows, screen.Row(screen.Name(stage.Name), replicas, screen.Plain(fmt.Sprint(stage.Lag)), screen.Plain(fmt.Sprintf("%.1f/s", stage.Rate)), failures))
	}
	a.out.Rows(rows...)
	a.out.Line(screen.Faint(fmt.Sprintf("processes: %d; backlog: %d, of at most %d", len(status.Processes), status.Backlog, status.BacklogLimit)))
}
