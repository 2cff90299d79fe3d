package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/episode"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) episode() *cobra.Command {
	cmd := &cobra.Command{
		Use: "episode", Short: "Keep the turning points that an agent resumes from",
		Example: `  heed episode list
  heed episode confirm e12.1 --agent scout
  heed episode export > episodes.yaml`,
		Args: cobra.NoArgs, RunE: showHelp,
	}
	cmd.AddCommand(a.episodeList(), a.episodeShow(), a.episodeWrite(), a.episodeConfirm(), a.episodeCorrect(),
		a.episodeLock(), a.episodeDeprecate(), a.episodeImport(), a.episodeExport())
	return cmd
}

func (a *app) resume() *cobra.Command {
	var request contracts.ResumeRequest
	cmd := &cobra.Command{
		Use: "resume [TASK] --agent A --human H", Short: "Print what a new instance of an agent should know, and where to go on",
		Example: `  heed resume --agent scout --human user
  heed resume "finish the invoice export" --agent scout --human user --budget 800`,
		Args: cobra.ArbitraryArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (answer contracts.Resumption, err error) {
			if request.Task, err = textOf(args); err != nil {
				return answer, err
			}
			return space.Resume(ctx, request)
		}, func(answer contracts.Resumption) {
			_, _ = a.out.Write([]byte(answer.Prompt))
			if !answer.Matched {
				a.notes.Line(screen.Faint("`heed episode list` shows whose episodes there are; `heed episode confirm ID --agent A` gives a draft its agent"))
			}
			a.warnBehind(answer.Behind)
		}),
	}
	episodePair(cmd, &request.Agent, &request.Human, "")
	cmd.Flags().IntVar(&request.BudgetTokens, "budget", episode.DefaultResumeTokens, "the most `tokens` to print")
	oneOf(cmd, &request.Language, "language", "language of the headings", "en", "zh")
	_, _ = cmd.MarkFlagRequired("agent"), cmd.MarkFlagRequired("human")
	return cmd
}

func episodePair(cmd *cobra.Command, agent, human *string, note string) {
	cmd.Flags().StringVar(agent, "agent", "", "the agent's `name`"+note)
	cmd.Flags().StringVar(human, "human", "", "the person's `name`"+note)
}

func (a *app) episodeList() *cobra.Command {
	var request contracts.EpisodesRequest
	cmd := &cobra.Command{
		Use: "list", Short: "List the episodes, with Heed's own drafts",
		Example: "  heed episode list\n  heed episode list --status stable --agent scout",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Episodes, error) {
			return space.Episodes(ctx, request)
		}, func(list contracts.Episodes) {
			var rows [][]screen.Span
			for _, e := range list.Episodes {
				rows = append(rows, episodeRow(e))
			}
			a.out.Rows(rows...)
			a.showPage(list.Page, len(rows), "episode")
			if list.Lapsed > 0 {
				a.out.Line(screen.Faint(counted(list.Lapsed, "older draft") + " gave way to newer ones"))
			}
		}),
	}
	listFlags(cmd, &request.ListRequest)
	episodePair(cmd, &request.Agent, &request.Human, "")
	oneOf(cmd, &request.Status, "status", "only those with this status", "draft", "confirmed", "stable", "deprecated")
	oneOf(cmd, &request.Priority, "priority", "only those with this priority", "P0", "P1", "P2", "P3", "P4", "P5")
	return cmd
}

func episodeRow(e contracts.Episode) []screen.Span {
	status := screen.Plain(string(e.Status))
	switch {
	case e.Broken:
		status = screen.Bad(string(e.Status) + ", checksum broken")
	case e.Outdated:
		status = screen.Faint(string(e.Status) + ", outdated")
	case e.Status == contracts.EpisodeStable:
		status = screen.Good(string(e.Status))
	}
	pair := []string{e.Agent, e.Human}
	for i := range pair {
		if pair[i] == "" {
			pair[i] = "?"
		}
	}
	return screen.Row(screen.Name(e.ID), screen.Plain(string(e.Priority)), status, screen.Faint(strings.Join(pair, "/")), screen.Plain(e.Summary))
}

func (a *app) episodeShow() *cobra.Command {
	return &cobra.Command{
		Use: "show ID", Short: "Show an episode, its corrections and what it lacks", Example: "  heed episode show e12.1",
		Args: takes(1, 1), ValidArgsFunction: a.complete(episodeIDs),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Episode, error) {
			return space.Episode(ctx, args[0])
		}, a.showEpisode),
	}
}

func (a *app) showEpisode(e contracts.Episode) {
	a.out.Rows(episodeRow(e))
	notes, rows := e.Record.Heed, fields{}
	episode.Filled(e.Record, func(name string, values []string) { rows = rows.with("  "+name, strings.Join(values, "; ")) })
	a.out.Rows(rows.with("  heed.trigger", string(notes.Trigger)).with("  heed.inferred", notes.Inferred...).with("  heed.deprecation", notes.Deprecation)...)
	for i, node := range notes.Corrections {
		a.out.Line(screen.Strong(fmt.Sprintf("correction %d", i+1)), screen.Faint("  "+string(node.Side)+"  "+node.At))
		rows = fields{}.with("  before", node.Before).with("  trigger", node.Trigger).with("  correction", node.Correction).
			with("  reason", node.Reason).with("  result", node.Result)
		for _, change := range node.Changes {
			rows = rows.with("  "+change.Field+" was", change.Was...)
		}
		a.out.Rows(rows...)
	}
	rows = nil
	for _, gap := range e.Missing {
		rows = rows.with("  "+spoken(gap.Need), gap.Hint)
	}
	if len(rows) > 0 {
		a.out.Line(screen.Warn("to be stable it needs"))
		a.out.Rows(rows...)
	}
}

func episodeIDs(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
	list, _ := space.Episodes(ctx, contracts.EpisodesRequest{ListRequest: longList})
	for _, e := range list.Episodes {
		add(e.ID, e.Summary)
	}
}
