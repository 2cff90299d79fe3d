package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/fit"
	"github.com/heed-project/heed/pkg/client"
)

const fitDirectionUsage = "a guess, as `\"wish | what it would look like\"` (repeatable)"

// fitStep is one request about a fitting.
type fitStep func(ctx context.Context, space client.Space, args []string) (contracts.Fitting, error)

func (a *app) fit() *cobra.Command {
	var (
		request    contracts.FittingRequest
		directions []string
	)
	cmd := &cobra.Command{
		Use:   "fit WISH",
		Short: "Narrow a vague wish by answering a few questions",
		Long: `Lay out what a vague wish may mean, and ask until one direction leads.

In a terminal the questions are asked there and then. In a pipe, or with --json, each
round is printed, and "heed fit answer" goes on. Only your confirmation makes an item.`,
		Example: `  heed fit "make this better"
  heed fit answer q1=a q2=none q3="my own words"
  heed fit confirm`,
		Args: takes(1, math.MaxInt), ValidArgsFunction: cobra.NoFileCompletions,
	}
	a.fitAsking(cmd, func(ctx context.Context, space client.Space, args []string) (f contracts.Fitting, err error) {
		if request.Request, err = textOf(args); err != nil {
			return f, err
		}
		if request.Delegated, err = switchedOn("HEED_DELEGATED"); err != nil {
			return f, err
		}
		request.Directions = fitDirections(directions)
		return space.StartFitting(ctx, request)
	})
	cmd.Flags().StringArrayVar(&directions, "direction", nil, fitDirectionUsage)
	cmd.Flags().StringVarP(&request.Conversation, "conversation", "c", "", "`id` of the conversation that the wish is part of")
	pairs(cmd, &request.Scope, "scope", scopeUsage)
	oneOf(cmd, &request.Language, "language", "of the questions, if not the wish's", "en", "zh")

	resume := fitOnOne("resume", "Go on with a fitting")
	a.fitAsking(resume, fitByID(client.Space.ResumeFitting))
	pause, abandon := fitOnOne("pause", "Set a fitting aside, so that another may ask"), fitOnOne("abandon", "End a fitting with no choice")
	pause.RunE = asks(a, fitByID(client.Space.PauseFitting), a.showFittingEnd)
	abandon.RunE = asks(a, fitByID(client.Space.AbandonFitting), a.showFittingEnd)
	show := fitOnOne("show", "Show a fitting round by round")
	show.RunE = asks(a, fitByID(client.Space.Fitting), a.showFittingTrace)
	cmd.AddCommand(a.fitAnswer(), a.fitConfirm(), pause, resume, abandon, show, a.fitList(), a.fitExport(), a.fitItems())
	return cmd
}

// fitAsking makes a command that goes on to ask, where there is a person to ask.
func (a *app) fitAsking(cmd *cobra.Command, first fitStep) {
	var interactive bool
	cmd.Flags().BoolVarP(&interactive, "interactive", "i", false, "read answers from standard input (default: in a terminal)")
	cmd.RunE = asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Fitting, error) {
		if !cmd.Flags().Changed("interactive") {
			interactive = a.out.Terminal() && term.IsTerminal(int(os.Stdin.Fd()))
		}
		f, err := first(ctx, space, args)
		if interactive = interactive && !a.json; err != nil || !interactive {
			return f, err
		}
		return a.fitByDialogue(ctx, space, f)
	}, func(f contracts.Fitting) {
		if interactive {
			a.showFittingEnd(f)
		} else {
			a.showFitting(f)
		}
	})
}

func fitOnOne(verb, short string) *cobra.Command {
	return &cobra.Command{
		Use: verb + " [FITTING]", Short: short, Example: "  heed fit " + verb + " f12",
		Args: takes(0, 1), ValidArgsFunction: cobra.NoFileCompletions,
	}
}

func fitByID(do func(client.Space, context.Context, string) (contracts.Fitting, error)) fitStep {
	return func(ctx context.Context, space client.Space, args []string) (contracts.Fitting, error) {
		f, err := fitNamed(ctx, space, args)
		if err != nil {
			return f, err
		}
		return do(space, ctx, f.ID)
	}
}

// fitNamed returns the fitting named, or else the one that is asking, or else the latest that is open.
func fitNamed(ctx context.Context, space client.Space, args []string) (found contracts.Fitting, err error) {
	if len(args) > 0 {
		return space.Fitting(ctx, args[0])
	}
	for list, err := range client.Pages(ctx, space.Fittings, contracts.ListRequest{}) {
		if err != nil {
			return found, err
		}
		for _, found = range list.Fittings {
			if found.Status == contracts.FittingAsking {
				return found, nil
			}
		}
	}
	if found.ID == "" {
		return found, errors.New("no fitting is open; `heed fit list --all` shows the others")
	}
	return found, nil
}

func fitDirections(lines []string) (directions []contracts.FittingDirection) {
	for _, line := range lines {
		directions = append(directions, fit.ParseDirection(line))
	}
	return directions
}

func (a *app) fitAnswer() *cobra.Command {
	var (
		reply      contracts.FittingReply
		directions []string
	)
	cmd := &cobra.Command{
		Use: "answer [FITTING] QUESTION=ANSWER...", Short: "Answer a round, with letters, none, or your own words",
		Example: `  heed fit answer q1=a q2=none q3="my own words"
  heed fit answer f12 --text "it is for children"`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (f contracts.Fitting, err error) {
			var named []string
			given := map[string]string{}
			for i, arg := range args {
				question, answer, paired := strings.Cut(arg, "=")
				switch _, twice := given[question]; {
				case paired && !twice:
					given[question] = answer
				case i == 0:
					named = args[:1]
				default:
					return f, fmt.Errorf("%.40q: answer each question once, as in q1=a", arg)
				}
			}
			if f, err = fitNamed(ctx, space, named); err != nil {
				return f, err
			}
			reply.Round, reply.Answers, reply.Directions = f.Round, fit.ParseAnswers(given), fitDirections(directions)
			return space.AnswerFitting(ctx, f.ID, reply)
		}, a.showFitting),
	}
	cmd.Flags().StringVar(&reply.Text, "text", "", "anything else, in your own `words`")
	cmd.Flags().StringArrayVar(&directions, "direction", nil, fitDirectionUsage)
	cmd.Flags().StringSliceVar(&reply.Merge, "merge", nil, "`directions` that are the same, such as d1,d3")
	return cmd
}

func (a *app) fitConfirm() *cobra.Command {
	var choice contracts.FittingChoice
	cmd := fitOnOne("confirm", "Accept the proposal, or correct it")
	cmd.Example += "\n  heed fit confirm --direction d3\n  heed fit confirm --text \"Keep it under a page.\" --lasting"
	cmd.RunE = asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Fitting, error) {
		f, err := fitNamed(ctx, space, args)
		if err != nil {
			return f, err
		}
		choice.Round = f.Round
		return space.ConfirmFitting(ctx, f.ID, choice)
	}, a.showFittingEnd)
	flags := cmd.Flags()
	flags.StringVar(&choice.Direction, "direction", "", "`id` of the direction that you mean")
	flags.StringVar(&choice.Text, "text", "", "what you mean, in your own `words`")
	flags.BoolVar(&choice.Lasting, "lasting", false, "the item binds beyond this task")
	flags.BoolVar(&choice.NoItem, "no-item", false, "make no item")
	flags.StringVar(&choice.Speaker, "speaker", "", "`name` of who confirms")
	return cmd
}
