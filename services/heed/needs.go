package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) needs() *cobra.Command {
	var (
		flags   situationFlags
		request contracts.NeedsRequest
		answers = map[string]string{}
		speaker string
	)
	cmd := &cobra.Command{
		Use:   "needs TASK",
		Short: "Ask for what a task needs and nobody has said",
		Long: `Ask for the fields that the packs name for a task, where neither the task nor the ledger gives them.

An answer is an option's key or your own words. It is recorded as something that you said.`,
		Example: `  heed needs "plan a trip to Lisbon" --scope matter=lisbon
  heed needs "plan a trip to Lisbon" --scope matter=lisbon --answer trip.length=b --answer trip.budget="under 2,000 euros"`,
		Args: takes(1, math.MaxInt), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (list contracts.NeedsResponse, err error) {
			if flags.Task, err = textOf(args); err != nil {
				return list, err
			}
			if request.Situation, err = flags.situation(); err != nil {
				return list, err
			}
			if list, err = space.Needs(ctx, request); err != nil || len(answers) == 0 {
				return list, err
			}
			if err := a.answerNeeds(ctx, space, request, list, answers, speaker); err != nil {
				return list, err
			}
			return space.Needs(ctx, request)
		}, a.showNeeds),
	}
	flags.bind(cmd)
	oneOf(cmd, &request.Language, "language", "of the questions, if not the task's", "en", "zh")
	pairs(cmd, &answers, "answer", "`question=answer`, with an option's key or your own words (repeatable)")
	cmd.Flags().StringVar(&speaker, "speaker", "", "`name` of who answers")
	return cmd
}

// answerNeeds records the answers in the order of the questions, and none if one of them is a slip.
func (a *app) answerNeeds(ctx context.Context, space client.Space, request contracts.NeedsRequest, list contracts.NeedsResponse, given map[string]string, speaker string) error {
	open := map[string]bool{}
	for _, q := range list.Questions {
		open[q.ID] = true
		if text, ok := given[q.ID]; ok && optionOfNeed(q, text) == "" && len(strings.TrimSpace(text)) < 2 {
			return fmt.Errorf("question %s has no option %q", q.ID, text)
		}
	}
	for id := range given {
		if !open[id] {
			return fmt.Errorf("this task has no open question %q; to change what was said, use `heed say`", id)
		}
	}
	for _, q := range list.Questions {
		text, ok := given[q.ID]
		if !ok {
			continue
		}
		answer := contracts.NeedAnswer{
			Option: optionOfNeed(q, text), Language: words.Language(request.Language, request.Task), Speaker: speaker,
			Zone: request.Zone, Conversation: request.Conversation, Scope: request.Scope,
		}
		if answer.Option == "" {
			answer.Text = text
		}
		receipt, err := space.Waiting().AnswerNeed(ctx, q.ID, answer)
		if err != nil {
			return err
		}
		if !a.json {
			a.showReceipt(receipt)
		}
	}
	return nil
}

func optionOfNeed(q contracts.NeedQuestion, text string) string {
	for _, option := range q.Options {
		if strings.EqualFold(option.Key, strings.TrimSpace(text)) {
			return option.Key
		}
	}
	return ""
}

func (a *app) showNeeds(list contracts.NeedsResponse) {
	var blank screen.Span
	for _, q := range list.Questions {
		rows := [][]screen.Span{screen.Row(screen.Name(q.ID), screen.Strong(q.Text)), screen.Row(blank, screen.Faint(q.Why))}
		for _, option := range q.Options {
			marks := []string{option.Cost}
			if option.Key == q.Recommended {
				marks = append(marks, "recommended")
			}
			rows = append(rows, screen.Row(screen.Name("  "+option.Key), screen.Plain(marked(option.Text, marks))))
		}
		a.out.Rows(append(rows, screen.Row(blank, screen.Faint("Meanwhile: "+q.Default)))...)
		a.out.Line()
	}
	var rows [][]screen.Span
	for _, given := range list.Given {
		rows = append(rows, screen.Row(screen.Good("given"), screen.Name(given.ID), screen.Plain(marked(given.Words, []string{cmp.Or(given.Item, "the task")}))))
	}
	for _, unread := range list.Unread {
		rows = append(rows, screen.Row(screen.Warn("unread"), screen.Name(unread.Utterance), screen.Plain(unread.Text)))
	}
	a.out.Rows(rows...)
	switch {
	case len(list.Questions) > 0:
		first := list.Questions[0]
		a.out.Line(screen.Plain(counted(len(list.Questions), "question") + "; to answer, add --answer " + first.ID + "=" + first.Recommended + ", or your own words"))
	case len(list.Given) > 0:
		a.out.Line(screen.Plain("nothing is missing"))
	default:
		a.out.Line(screen.Plain("no pack names anything that this task needs"))
	}
	a.warnBehind(list.Behind)
}
