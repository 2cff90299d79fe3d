package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) wish() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "wish",
		Short: "Keep what cannot be done yet for another look",
		Example: `  heed wish add "Sleeper train to Vienna" --when "sleeper_fare <= 120"
  heed wish list`,
		Args: cobra.NoArgs, RunE: showHelp,
	}
	cmd.AddCommand(a.listWishes(), a.addWish(), a.answerWish(contracts.AnswerDone, "Close a wish that was taken up"), a.answerWish(contracts.AnswerDrop, "Give a wish up"),
		a.answerWish(contracts.AnswerLater, "Put a wish off until a figure that it names changes, or until new conditions are met"))
	return cmd
}

func (a *app) listWishes() *cobra.Command {
	var request contracts.ListRequest
	cmd := &cobra.Command{
		Use: "list", Short: "List the wishes, each as it stands now", Example: "  heed wish list --all",
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Wishes, error) {
			return space.Wishes(ctx, request)
		}, a.showWishes),
	}
	listFlags(cmd, &request)
	return cmd
}

func (a *app) addWish() *cobra.Command {
	var (
		request contracts.WishRequest
		times   clock
	)
	cmd := &cobra.Command{
		Use:   "add TEXT --when EXPR",
		Short: "Keep a wish, with the conditions for another look",
		Example: `  heed wish add "Sleeper train to Vienna" --when "sleeper_fare <= 120" --reason "too dear in June"
  heed wish add "Upgrade the compiler" --when 'date >= "2031-05-04"'`,
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			request.Text, request.Zone = args[0], times.name()
			return space.AddWish(ctx, request)
		}, func(receipt contracts.Receipt) {
			a.out.Line(screen.Good("kept"), screen.Plain(" as "), screen.Name(receipt.ID))
		}),
	}
	cmd.Flags().StringVar(&request.When, "when", "", "a condition in `CEL`, over observations and the date")
	cmd.Flags().StringVar(&request.Reason, "reason", "", "why it cannot be done now")
	pairs(cmd, &request.Scope, "scope", scopeUsage)
	times.bind(cmd)
	_ = cmd.MarkFlagRequired("when")
	return cmd
}

func (a *app) answerWish(verb, short string) *cobra.Command {
	answer := contracts.WishAnswer{Answer: verb}
	cmd := &cobra.Command{
		Use: verb + " WISH", Short: short, Example: "  heed wish " + verb + " w12.1",
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			return space.AnswerWish(ctx, args[0], answer)
		}, func(receipt contracts.Receipt) { a.out.Line(screen.Name(receipt.ID), screen.Plain(": "+verb)) }),
	}
	if verb == contracts.AnswerLater {
		cmd.Flags().StringVar(&answer.When, "when", "", "the new condition in `CEL`")
	}
	return cmd
}

func (a *app) showWishes(list contracts.Wishes) {
	var rows [][]screen.Span
	for _, w := range list.Wishes {
		marks := []string{"when " + w.When, w.Reason, labelled("could not be judged:", w.Unjudged...)}
		rows = append(rows, screen.Row(screen.Name(w.ID), screen.Plain(string(w.Status)), screen.Plain(marked(w.Text, marks))))
		for _, o := range w.Observed {
			rows = append(rows, screen.Row(screen.Span{}, screen.Span{}, screen.Faint(ledger.Reported(o))))
		}
		for _, it := range w.Breaks {
			rows = append(rows, screen.Row(screen.Span{}, screen.Bad("breaks"), screen.Plain(it.ID+" "+it.Quote)))
		}
	}
	a.out.Rows(rows...)
	a.showPage(list.Page, len(list.Wishes), "wish")
}

// offerWish shows how to keep an option that does not fit.
func (a *app) offerWish(offer *contracts.WishRequest) {
	if offer == nil {
		return
	}
	quote := func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
	a.out.Line(screen.Faint(fmt.Sprintf("to keep it for another look: heed wish add --when %s --reason %s -- %s", quote(offer.When), quote(offer.Reason), quote(offer.Text))))
}
