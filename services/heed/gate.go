package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) gate() *cobra.Command {
	var (
		flags        situationFlags
		form         string
		irreversible bool
		ruling       contracts.Ruling
	)
	ask := asks(a, func(ctx context.Context, space client.Space, args []string) (answer contracts.GateResponse, err error) {
		var request contracts.GateRequest
		if request.Situation, err = flags.situation(); err != nil {
			return answer, err
		}
		if form == "tool_call" {
			err = readDraft(&request.Draft, args[0], form)
		} else {
			request.Text, err = textOf(args)
		}
		if err != nil {
			return answer, err
		}
		if irreversible {
			request.Irreversible = &irreversible
		}
		answer, err = space.Gate(ctx, request)
		ruling = answer.Ruling
		return answer, err
	}, a.showRuling)
	cmd := &cobra.Command{
		Use:   "gate COMMAND",
		Short: "Ask whether an action may go ahead: allow, deny or ask",
		Long: `Ask whether an action may go ahead. Nothing is run. The exit code is 0 for allow, 1 for deny and 3 for ask.
An action that cannot be undone needs a grant from the person, which lets it through once.`,
		Example: `  heed gate "git push origin main" && git push origin main
  heed gate --as tool_call booking.json --irreversible`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch err := ask(cmd, args); {
			case err != nil || ruling == contracts.RulingAllow:
				return err
			case ruling == contracts.RulingDeny:
				return exitFail
			}
			return exitAsk
		},
	}
	flags.bindPresent(cmd)
	cmd.Flags().StringVarP(&flags.Task, "task", "t", "", "what the action is for")
	oneOf(cmd, &form, "as", "what the argument is; a tool call is a JSON file, or - for standard input", "command", "tool_call")
	cmd.Flags().BoolVar(&irreversible, "irreversible", false, "it cannot be undone, whatever Heed makes of it")
	return cmd
}

func (a *app) showRuling(answer contracts.GateResponse) {
	tone := map[contracts.Ruling]func(string) screen.Span{contracts.RulingAllow: screen.Good, contracts.RulingDeny: screen.Bad, contracts.RulingAsk: screen.Warn}
	a.out.Line(tone[answer.Ruling](string(answer.Ruling)), screen.Plain(": "+answer.Reason))
	if answer.Ground == contracts.GroundIrreversible {
		a.out.Line(screen.Faint("`heed grants give " + answer.Grant + "` lets it through once"))
	}
	if len(answer.Unjudged) > 0 && answer.Ruling != contracts.RulingDeny {
		a.out.Line(screen.Faint("could not be judged: " + strings.Join(answer.Unjudged, ", ")))
	}
}
