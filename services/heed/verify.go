package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/screen"
	"github.com/heed-project/heed/services/heed/internal/verify"
)

func (a *app) verify() *cobra.Command {
	var options verify.Options
	var onlyTrailer bool
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Run the project's own commands for what has changed",
		Long: `Run the commands that .heed/verify.yaml names for the changed paths, and print the Tested: trailer.
A command that has passed on the same content is not run again.

  tiers:
    code:
      paths: ["**/*.go", go.mod]
      run:
        test: go test ./...

The exit code is 1 if a command failed, 2 if one could not run, and 4 if a skip names nobody.`,
		Example: `  heed verify --plan
  heed verify
  heed verify --skip code/test="the database is down" --by Noor`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			repo, err := verify.Open(ctx, ".")
			if err != nil {
				return err
			}
			options.Starting = func(gate verify.Gate) { a.notes.Line(screen.Faint("running " + gate.Name + ": " + gate.Command)) }
			report, err := repo.Verify(ctx, options)
			if err != nil {
				return err
			}
			return a.endWithGates(report, func() {
				a.showGateOutput(report)
				if onlyTrailer {
					showGateRows(a.notes, report, false)
				} else {
					showGateRows(a.out, report, options.Plan)
				}
			})
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&options.Plan, "plan", false, "say what would run and why, and run nothing")
	flags.StringVar(&options.Base, "base", "", "`commit` to compare with (default: HEAD, or its parent if nothing has changed since)")
	flags.BoolVar(&options.All, "all", false, "take every tier, whatever has changed")
	flags.BoolVar(&options.Again, "again", false, "run what has passed or was skipped before, too")
	flags.BoolVar(&onlyTrailer, "trailer", false, "print only the trailer on standard output")
	pairs(cmd, &options.Skips.Reasons, "skip", "`gate=reason` for not running a command or a tier (repeatable)")
	flags.StringVar(&options.Skips.By, "by", "", "`name` of the person who answers for the skips")
	cmd.MarkFlagsMutuallyExclusive("plan", "trailer")
	return cmd
}

func (a *app) done() *cobra.Command {
	var flags situationFlags
	var exceptions verify.Declared
	cmd := &cobra.Command{
		Use:   "done COMMIT",
		Short: "Say whether a commit has got past all its gates",
		Long: `Report each gate of a commit as PASS, SKIP, FAIL or ERROR: the commands, from the receipts
that heed verify left, and the ledger's check of the diff and the message. No command is run.

The exit code is 1 for a FAIL, 2 for an ERROR, and 4 if all that is missing is a named person's word.`,
		Example: `  heed done HEAD
  heed done HEAD --except heed/diff="I read it, and the comments are clear" --by Noor`,
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			situation, err := flags.situation()
			if err != nil {
				return err
			}
			repo, err := verify.Open(cmd.Context(), ".")
			if err != nil {
				return err
			}
			space, err := a.openSpace()
			if err != nil {
				return err
			}
			report, err := repo.Done(cmd.Context(), args[0], func(ctx context.Context, draft contracts.Draft) (contracts.CheckResponse, error) {
				return space.Check(ctx, contracts.CheckRequest{Situation: situation, Draft: draft})
			}, exceptions)
			if err != nil {
				return err
			}
			return a.endWithGates(report, func() { showGateRows(a.out, report, false) })
		},
	}
	flags.bind(cmd)
	cmd.Flags().StringVarP(&flags.Task, "task", "t", "", "what the commit is for")
	pairs(cmd, &exceptions.Reasons, "except", "`gate=reason` for letting a gate by without a pass (repeatable)")
	cmd.Flags().StringVar(&exceptions.By, "by", "", "`name` of the person who answers for the exceptions")
	return cmd
}
