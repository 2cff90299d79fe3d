package main

import (
	"cmp"
	"context"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) encounter() *cobra.Command {
	var (
		flags       situationFlags
		meeting     contracts.Meeting
		acknowledge bool
	)
	cmd := &cobra.Command{
		Use:   "encounter [WORDS]",
		Short: "Print how an agent should meet the person in this turn",
		Long: `Print how an agent should meet the person in this turn, as a prompt. WORDS are what the person has just said.

Asking records nothing. With --ack the frame counts as shown, and is not given again.`,
		Example: `  heed encounter --agent planner --agent-version 2.1 --ack
  heed encounter "What do you know about me?"
  heed encounter --json`,
		Args: takes(0, math.MaxInt), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (frame contracts.EncounterFrame, err error) {
			situation, badFlag := flags.situation()
			if situation.Task, err = textOf(args); err != nil || badFlag != nil {
				return frame, cmp.Or(badFlag, err)
			}
			frame, err = space.Encounter(ctx, contracts.EncounterRequest{Situation: situation, Meeting: meeting})
			if err == nil && acknowledge && frame.Shown != nil {
				_, err = space.AcknowledgeEncounter(ctx, *frame.Shown)
			}
			return frame, err
		}, func(frame contracts.EncounterFrame) { a.showFrame(frame, acknowledge) }),
	}
	flags.bindPresent(cmd)
	partyFlags(cmd, &meeting.EncounterParties)
	oneOf(cmd, &meeting.Language, "language", "the language of the prompt", "en", "zh")
	cmd.Flags().BoolVar(&meeting.ContextLost, "context-lost", false, "the agent has lost the conversation so far")
	cmd.Flags().BoolVar(&meeting.Brief, "brief", false, "keep the prompt to a few lines, as the hooks do")
	cmd.Flags().BoolVar(&acknowledge, "ack", false, "record that the frame was shown")
	cmd.AddCommand(a.correctAgent())
	return cmd
}

func partyFlags(cmd *cobra.Command, parties *contracts.EncounterParties) {
	cmd.Flags().StringVar(&parties.Agent, "agent", "", "`name` of the agent that meets the person")
	cmd.Flags().StringVar(&parties.Version, "agent-version", "", "that agent's `version`")
	cmd.Flags().StringVar(&parties.Person, "person", "", "`name` of the person whom it meets (default: user)")
}

func (a *app) showFrame(frame contracts.EncounterFrame, acknowledged bool) {
	for line := range strings.Lines(frame.Prompt) {
		a.out.Line(screen.Plain(strings.TrimSuffix(line, "\n")))
	}
	switch {
	case frame.Shown == nil:
		a.notes.Line(screen.Faint("No frame is due. With --json, this prints what is known."))
	case !acknowledged:
		a.notes.Line(screen.Faint("Nothing was recorded. Add --ack to record that this was shown."))
	}
	a.warnBehind(frame.Behind)
}

func (a *app) correctAgent() *cobra.Command {
	var (
		flags      utteranceFlags
		correction contracts.EncounterCorrection
	)
	cmd := &cobra.Command{
		Use:   "correct TEXT",
		Short: "Record a correction of the agent, and show its sort and what it changed",
		Example: `  heed encounter correct "Too formal. Keep your answers short."
  heed encounter correct --sort fact "I live in Porto."`,
		Args: takes(1, math.MaxInt), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (receipt contracts.EncounterReceipt, err error) {
			if correction.Utterance, err = flags.utterance(args); err != nil {
				return receipt, err
			}
			return space.CorrectAgent(ctx, correction)
		}, func(receipt contracts.EncounterReceipt) {
			a.out.Line(screen.Plain("a correction of "), screen.Strong(strings.ReplaceAll(string(receipt.Sort), "_", " ")))
			a.showReceipt(receipt.Receipt)
			if receipt.Change != nil && len(receipt.Change.Effects) == 0 {
				a.notes.Line(screen.Faint("It is kept as evidence. To make it bind, say what you want instead."))
			}
		}),
	}
	flags.bindPerson(cmd)
	oneOf(cmd, &correction.Sort, "sort", "what is corrected (default: from the words)", "fact", "tone", "understanding", "task_boundary")
	return cmd
}
