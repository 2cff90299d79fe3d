package main

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) check() *cobra.Command {
	var (
		flags       situationFlags
		request     contracts.CheckRequest
		form        string
		files       []string
		strict, all bool
		verdict     contracts.Verdict
	)
	ask := asks(a, func(ctx context.Context, space client.Space, args []string) (answer contracts.CheckResponse, err error) {
		if request.Situation, err = flags.situation(); err != nil {
			return answer, err
		}
		if err := readDraft(&request.Draft, args[0], form); err != nil {
			return answer, err
		}
		if request.Files, err = digestFiles(files); err != nil {
			return answer, err
		}
		answer, err = space.Check(ctx, request)
		verdict = answer.Verdict
		return answer, err
	}, func(answer contracts.CheckResponse) { a.showVerdict(answer, all) })

	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "Check a draft against what applies",
		Long: `Check a draft against what applies. With - for FILE, read standard input.

The exit code is 1 for the verdict fail, and with --strict, 3 for the verdict unknown.`,
		Example: `  heed check reply.md --task "answer the refund request"
  git diff | heed check - --task "fix the login" --strict
  heed check trip.json --as plan --task "plan Saturday"`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch err := ask(cmd, args); {
			case err != nil:
				return err
			case verdict == contracts.VerdictFail:
				return exitFail
			case verdict == contracts.VerdictUnknown && strict:
				return exitUnknown
			}
			return nil
		},
	}
	flags.bind(cmd)
	cmd.Flags().StringVarP(&flags.Task, "task", "t", "", "what the draft is for")
	oneOf(cmd, &request.Surface, "surface", "the sort of output, if it is not to be inferred", "reply", "command", "edit", "commit")
	oneOf(cmd, &form, "as", "what the file holds (the last two are JSON)", "text", "tool_call", "plan")
	pairs(cmd, &request.TradeOffs, "trade-off", "`item=reason` for giving up a soft item (repeatable)")
	cmd.Flags().StringArrayVar(&files, "file", nil, "`path` of a file that the check covers: its receipt holds until the file changes (repeatable)")
	cmd.Flags().BoolVar(&strict, "strict", false, "exit with 3 when a hard item could not be judged")
	cmd.Flags().BoolVarP(&all, "all", "a", false, "also list the items that are met or do not apply")
	return cmd
}

func readDraft(draft *contracts.Draft, name, form string) error {
	data, err := readInput(name, contracts.MaxDraftBytes)
	if err != nil {
		return err
	}
	if data = bytes.TrimPrefix(data, []byte("\uFEFF")); !utf8.Valid(data) || bytes.ContainsRune(data, 0) {
		return contracts.Problemf(contracts.CodeMalformed, "the draft is not valid UTF-8 text")
	}
	complaint := "the draft is not a " + spoken(form)
	switch form {
	case "tool_call":
		draft.Call = new(contracts.ToolCall)
		return decodeStrictJSON(data, complaint, draft.Call)
	case "plan":
		draft.Plan = new(contracts.Plan)
		return decodeStrictJSON(data, complaint, draft.Plan)
	}
	draft.Text = string(data)
	return nil
}

var outcomes = []struct {
	contracts.Outcome
	tone  func(string) screen.Span
	quiet bool
}{
	{contracts.OutcomeBroken, screen.Bad, false},
	{contracts.OutcomeTradedOff, screen.Warn, false},
	{contracts.OutcomeUnknown, screen.Warn, false},
	{contracts.OutcomeMet, screen.Good, true},
	{contracts.OutcomeNotApplicable, screen.Faint, true},
}

func (a *app) showVerdict(answer contracts.CheckResponse, all bool) {
	var (
		rows   [][]screen.Span
		counts []string
		blank  screen.Span
	)
	for _, outcome := range outcomes {
		n := 0
		for _, result := range answer.Results {
			if result.Outcome != outcome.Outcome {
				continue
			}
			if n++; outcome.quiet && !all {
				continue
			}
			rows = append(rows, screen.Row(outcome.tone(spoken(result.Outcome)), screen.Name(result.Item.ID), screen.Plain(described(&result.Item))))
			if result.Reason != "" && (all || result.Outcome != contracts.OutcomeUnknown) {
				rows = append(rows, screen.Row(blank, blank, screen.Faint(marked(result.Reason, []string{result.Method}))))
			}
			for _, place := range result.Places {
				rows = append(rows, screen.Row(blank, blank, screen.Faint(fmt.Sprintf("line %d: %s", place.Line, place.Text))))
			}
		}
		if n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, spoken(outcome.Outcome)))
		}
	}
	for _, unread := range answer.Unread {
		rows = append(rows, screen.Row(screen.Warn("unread"), screen.Name(unread.Utterance), screen.Plain(unread.Text)))
	}
	if len(counts) == 0 {
		counts = []string{"no item in space " + a.space + " applies"}
	}
	tone := screen.Warn
	switch answer.Verdict {
	case contracts.VerdictFail:
		tone = screen.Bad
	case contracts.VerdictPass:
		tone = screen.Good
	default:
	}
	a.out.Rows(rows...)
	a.out.Line(tone(string(answer.Verdict)), screen.Plain(": "+strings.Join(counts, ", ")))
	a.warnBehind(answer.Behind)
}
