package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) replay() *cobra.Command {
	var all bool
	var request contracts.ReplayRequest
	cmd := &cobra.Command{
		Use:   "replay",
		Short: "Rebuild the database from the log, or check that it matches",
		Long: `Fold the log and its stored readings again, aside, and put the result in the place of the
stored rows. Reads go on meanwhile. No model is called, and no entry is added.

With --verify nothing is changed, and the exit code is 0 only if the two are the same.`,
		Example: `  heed replay
  heed replay --all --verify`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			replay := a.replayOne
			if all {
				replay = a.replayAll
			}
			reports, err := replay(cmd.Context(), request)
			if err == nil && request.Verify && slices.ContainsFunc(reports, func(r contracts.ReplayReport) bool { return !r.Same }) {
				return exitFail
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "every space")
	cmd.Flags().BoolVar(&request.Verify, "verify", false, "only compare")
	return cmd
}

func (a *app) replayOne(ctx context.Context, request contracts.ReplayRequest) ([]contracts.ReplayReport, error) {
	space, err := a.openSpace()
	if err != nil {
		return nil, err
	}
	report, err := space.Replay(ctx, request)
	if err != nil {
		return nil, err
	}
	return []contracts.ReplayReport{report}, output(a, report, func(r contracts.ReplayReport) { a.out.Rows(replayRow(r)) })
}

// replayAll goes on past a space that cannot be replayed, and names it at the end.
func (a *app) replayAll(ctx context.Context, request contracts.ReplayRequest) ([]contracts.ReplayReport, error) {
	heed, _, err := a.connect(true)
	if err != nil {
		return nil, err
	}
	names, err := spaceNames(ctx, heed)
	if err != nil {
		return nil, err
	}
	reports, bar := []contracts.ReplayReport{}, a.notes.Bar()
	var faults error
	for i, name := range names {
		bar.Show("replaying", int64(i), int64(len(names)))
		if report, err := heed.Space(name).Replay(ctx, request); err != nil {
			faults = errors.Join(faults, fmt.Errorf("space %s: %w", name, err))
		} else {
			reports = append(reports, report)
		}
	}
	bar.Clear()
	if faults != nil && a.json {
		return nil, faults
	}
	return reports, errors.Join(faults, output(a, reports, a.showReplays))
}

func (a *app) showReplays(reports []contracts.ReplayReport) {
	rows, differing := make([][]screen.Span, len(reports)), 0
	for i, report := range reports {
		if rows[i] = replayRow(report); !report.Same {
			differing++
		}
	}
	a.out.Rows(rows...)
	a.out.Line(screen.Faint(fmt.Sprintf("%s, %d different", counted(len(reports), "space"), differing)))
}

func replayRow(report contracts.ReplayReport) []screen.Span {
	var differences []string
	for _, d := range report.Differences {
		differences = append(differences, fmt.Sprintf("%s had %d missing and %d extra", d.Table, d.Missing, d.Extra))
	}
	verdict := screen.Bad("different: " + strings.Join(differences, "; ") + "; `heed replay` mends it")
	switch {
	case report.Same && report.Replaced:
		verdict = screen.Good("rebuilt, the same as before")
	case report.Same:
		verdict = screen.Good("the same")
	case report.Replaced:
		verdict = screen.Warn("rebuilt: " + strings.Join(differences, "; "))
	}
	return screen.Row(screen.Name(report.Space), screen.Plain(fmt.Sprint("revision ", report.Revision)), verdict)
}
