package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) questions() *cobra.Command {
	var request contracts.ListRequest
	cmd := &cobra.Command{
		Use:   "questions",
		Short: "List what Heed needs you to settle",
		Example: `  heed questions
  heed questions --all`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Questions, error) {
			return space.Questions(ctx, request)
		}, func(list contracts.Questions) {
			for _, q := range list.Questions {
				a.showQuestion(q)
			}
			a.showPage(list.Page, len(list.Questions), "question")
		}),
	}
	listFlags(cmd, &request)
	return cmd
}

func (a *app) showQuestion(q contracts.Question) {
	var blank screen.Span
	rows := [][]screen.Span{screen.Row(screen.Name(q.ID), screen.Strong(q.Text)), screen.Row(blank, screen.Faint(q.Why))}
	for _, option := range q.Options {
		marks := []string{option.Cost}
		if option.Key == q.Recommended {
			marks = append(marks, "recommended")
		}
		rows = append(rows, screen.Row(screen.Name("  "+option.Key), screen.Plain(marked(option.Text, marks))))
	}
	standing := labelled(spoken(q.Status)+":", q.Answer)
	switch {
	case q.Status == contracts.StandingOpen:
		rows = append(rows, screen.Row(blank, screen.Faint("Meanwhile: "+q.Default)))
		standing = "To answer: heed answer " + q.ID + " " + q.Recommended
	case standing == "":
		standing = spoken(q.Status)
	}
	a.out.Rows(append(rows, screen.Row(blank, screen.Faint(standing)))...)
	a.out.Line()
}
