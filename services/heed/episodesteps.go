package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/episode"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) showEpisodeReceipt(receipt contracts.EpisodeReceipt) {
	e := receipt.Episode
	a.out.Rows(episodeRow(e))
	var needs []string
	for _, gap := range e.Missing {
		needs = append(needs, spoken(gap.Need))
	}
	switch {
	case receipt.Duplicate:
		a.out.Line(screen.Faint("it was so already; nothing was added"))
	case len(needs) > 0:
		a.out.Line(screen.Faint("to be stable it needs: " + strings.Join(needs, ", ")))
	case e.Status == contracts.EpisodeConfirmed:
		a.out.Line(screen.Faint("`heed episode lock " + e.ID + "` makes it stable"))
	}
	if receipt.Masked > 0 {
		a.out.Line(screen.Warn("masked " + counted(receipt.Masked, "secret") + " before storing"))
	}
}

func (a *app) episodeWrite() *cobra.Command {
	var note episode.Note
	cmd := &cobra.Command{
		Use: "write LESSON", Short: "Write a draft in a line; import takes a whole one",
		Example: `  heed episode write "Export is done, import is not" --agent scout --human user --trigger unfinished --next "parse the header"`,
		Args:    takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.EpisodeReceipt, error) {
			note.Lesson = args[0]
			return space.WriteEpisode(ctx, note.Record())
		}, a.showEpisodeReceipt),
	}
	episodePair(cmd, &note.Agent, &note.Human, "")
	oneOf(cmd, &note.Trigger, "trigger", "the sort of turning point, which sets its priority", episode.Triggers...)
	cmd.Flags().StringVar(&note.Words, "words", "", "what the person said, exactly")
	cmd.Flags().StringVar(&note.Why, "why", "", "why it is so")
	cmd.Flags().StringVar(&note.Next, "next", "", "what comes next")
	return cmd
}

func (a *app) episodeConfirm() *cobra.Command {
	var confirmation contracts.EpisodeConfirmation
	cmd := &cobra.Command{
		Use: "confirm ID", Short: "Say for one side that an episode is right",
		Example: "  heed episode confirm e12.1\n  heed episode confirm e12.1 --side machine --agent scout",
		Args:    takes(1, 1), ValidArgsFunction: a.complete(episodeIDs),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.EpisodeReceipt, error) {
			return space.ConfirmEpisode(ctx, args[0], confirmation)
		}, a.showEpisodeReceipt),
	}
	oneOf(cmd, &confirmation.Side, "side", "who confirms, the human unless named", "human", "machine")
	episodePair(cmd, &confirmation.Agent, &confirmation.Human, ", where the episode has none")
	return cmd
}

func (a *app) episodeCorrect() *cobra.Command {
	var node contracts.EpisodeCorrection
	var settings []string
	cmd := &cobra.Command{
		Use: "correct ID CORRECTION --reason WHY", Short: "Add a correction; what stood before is kept",
		Long: "Add a correction. With no --set it becomes the common understanding. The other side must then confirm again.",
		Example: `  heed episode correct e12.1 "Only release branches are off limits" --reason "main is behind review now"
  heed episode correct e12.1 "Add the checkpoint" --reason "it was missing" --set restore.next_action="open the pull request"`,
		Args: takes(2, 2), ValidArgsFunction: a.complete(episodeIDs),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (receipt contracts.EpisodeReceipt, err error) {
			node.Correction = args[1]
			if node.Changes, err = episodeChanges(settings); err != nil {
				return receipt, err
			}
			return space.CorrectEpisode(ctx, args[0], node)
		}, a.showEpisodeReceipt),
	}
	flags := cmd.Flags()
	flags.StringVar(&node.Reason, "reason", "", "why it is corrected")
	flags.StringVar(&node.Trigger, "trigger", "", "what brought the correction about")
	flags.StringVar(&node.Before, "before", "", "how it was understood (default: what the changed fields held)")
	flags.StringVar(&node.Result, "result", "", "how it is understood now")
	flags.StringArrayVar(&settings, "set", nil, "`field=value`, as show names the fields; repeat it for a list")
	oneOf(cmd, &node.Side, "side", "who corrects, by default as the key's role says", "human", "machine")
	_ = cmd.MarkFlagRequired("reason")
	return cmd
}

func episodeChanges(settings []string) (changes []contracts.EpisodeChange, err error) {
	for _, setting := range settings {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return nil, fmt.Errorf("--set %q is not field=value", setting)
		}
		at := slices.IndexFunc(changes, func(c contracts.EpisodeChange) bool { return c.Field == name })
		if at < 0 {
			at, changes = len(changes), append(changes, contracts.EpisodeChange{Field: name})
		}
		if value != "" {
			changes[at].Now = append(changes[at].Now, value)
		}
	}
	return changes, nil
}

func (a *app) episodeLock() *cobra.Command {
	return &cobra.Command{
		Use: "lock ID", Short: "Make an episode stable, once both sides have confirmed it", Example: "  heed episode lock e12.1",
		Args: takes(1, 1), ValidArgsFunction: a.complete(episodeIDs),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.EpisodeReceipt, error) {
			return space.LockEpisode(ctx, args[0])
		}, a.showEpisodeReceipt),
	}
}

func (a *app) episodeDeprecate() *cobra.Command {
	var deprecation contracts.EpisodeDeprecation
	cmd := &cobra.Command{
		Use: "deprecate ID", Short: "End an episode, or decline a draft", Example: `  heed episode deprecate e12.1 --reason "the project moved"`,
		Args: takes(1, 1), ValidArgsFunction: a.complete(episodeIDs),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.EpisodeReceipt, error) {
			return space.DeprecateEpisode(ctx, args[0], deprecation)
		}, a.showEpisodeReceipt),
	}
	cmd.Flags().StringVar(&deprecation.Reason, "reason", "", "why it no longer holds")
	return cmd
}
