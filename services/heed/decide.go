package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/choose"
	"github.com/heed-project/heed/pkg/client"
)

// chosen is what heed decide prints: the answer, and the receipt of the decision if one was recorded.
type chosen struct {
	contracts.ChooseResponse
	Recorded *contracts.Receipt `json:"recorded,omitempty"`
}

func (a *app) decide() *cobra.Command {
	var (
		flags          situationFlags
		choice         contracts.Choice
		file           string
		record, strict bool
	)
	cmd := &cobra.Command{
		Use:   "decide QUESTION [OPTION]...",
		Short: "Test options against the hard items, and rank the rest by the soft ones",
		Long: `Test options against the hard items, and rank the rest by the soft ones. When none fits, show the
requirements that clash and the least that would have to give.

An option is text, which may start with a name and a colon. --options reads a JSON list of options, each with
a name and any of text, values, plan and journey.

The exit code is 1 if every option is ruled out, and with --strict, 3 if none is known to fit.`,
		Example: `  heed decide "Which hotel?" "Aurora: 140 euros a night" "Brisa: 180 euros a night"
  heed decide "How do we get to Lisbon?" --options ways.json --record`,
		Args: takes(1, 1+choose.MaxAlternatives), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var request contracts.ChooseRequest
			if flags.Task = args[0]; !record && choice.Choice+choice.By+choice.Switch != "" {
				return errors.New("--pick, --by and --switch go with --record")
			}
			if request.Situation, err = flags.situation(); err != nil {
				return err
			}
			if request.Options, err = readAlternatives(args[1:], file); err != nil {
				return err
			}
			space, err := a.openSpace()
			if err != nil {
				return err
			}
			var answer chosen
			if answer.ChooseResponse, err = space.Choose(cmd.Context(), request); err != nil {
				return err
			}
			top := answer.Options[0].Suitability
			var notRecorded error
			if record && top != contracts.SuitabilityRuledOut {
				choice.Question = args[0]
				answer.Recorded, notRecorded = recordChoice(cmd.Context(), space, choice, answer.ChooseResponse)
			}
			if notRecorded != nil && a.json {
				return notRecorded
			}
			switch err := cmp.Or(output(a, answer, a.showChosen), notRecorded); {
			case err != nil:
				return err
			case top == contracts.SuitabilityRuledOut:
				return exitFail
			case top == contracts.SuitabilityUnsure && strict:
				return exitUnknown
			}
			return nil
		},
	}
	flags.bind(cmd)
	cmd.Flags().StringVar(&file, "options", "", "JSON `file` with a list of options (- is standard input)")
	cmd.Flags().BoolVar(&strict, "strict", false, "exit with 3 when no option is known to fit")
	cmd.Flags().BoolVar(&record, "record", false, "record the best option as a decision, with the items that it rests on")
	cmd.Flags().StringVar(&choice.Choice, "pick", "", "`name` of the option to record, in place of the best")
	cmd.Flags().StringVar(&choice.By, "by", "", "`name` of who chose")
	cmd.Flags().StringVar(&choice.Switch, "switch", "", "when to switch, and to what")
	cmd.Flags().BoolVar(&choice.Irreversible, "irreversible", false, "the recorded choice is paid for, or otherwise cannot be undone")
	return cmd
}

func readAlternatives(texts []string, file string) (options []contracts.Alternative, err error) {
	if file != "" {
		if err := readStrictJSON(file, "a list of options", &options); err != nil {
			return nil, err
		}
	}
	const longestName = 60
	for _, text := range texts {
		name, _, _ := strings.Cut(strings.Replace(text, "：", ": ", 1), ": ")
		if runes := []rune(name); len(runes) > longestName {
			name = fmt.Sprintf("%d. %s…", len(options)+1, string(runes[:longestName]))
		}
		options = append(options, contracts.Alternative{Name: name, Text: text})
	}
	if len(options) == 0 {
		return nil, errors.New("there are no options: give them after the question, or with --options")
	}
	return options, nil
}

// readStrictJSON reads one value, and refuses a field that it does not know, which is likely a slip.
func readStrictJSON(file, what string, into any) error {
	data, err := readInput(file, contracts.MaxDraftBytes)
	if err != nil {
		return err
	}
	return decodeStrictJSON(data, file+" is not "+what, into)
}

func decodeStrictJSON(data []byte, complaint string, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if _, rest := decoder.Token(); err == nil && !errors.Is(rest, io.EOF) {
		err = errors.New("more follows it")
	}
	if err != nil {
		return contracts.Problemf(contracts.CodeMalformed, "%s in JSON: %v", complaint, err)
	}
	return nil
}

func recordChoice(ctx context.Context, space client.Space, choice contracts.Choice, answer contracts.ChooseResponse) (*contracts.Receipt, error) {
	for _, option := range answer.Options {
		choice.Options = append(choice.Options, option.Name)
	}
	choice.Choice, choice.Premises = cmp.Or(choice.Choice, answer.Best), answer.Premises
	switch picked := slices.Index(choice.Options, choice.Choice); {
	case choice.Choice == "":
		return nil, fmt.Errorf("nothing was recorded: %s; name your choice with --pick", answer.Summary)
	case picked < 0:
		return nil, fmt.Errorf("nothing was recorded: %q is not among %s", choice.Choice, strings.Join(choice.Options, ", "))
	case answer.Options[picked].Suitability == contracts.SuitabilityRuledOut:
		return nil, fmt.Errorf("nothing was recorded: %s breaks a hard item", choice.Choice)
	}
	receipt, err := space.Waiting().Decide(ctx, choice)
	if err != nil {
		return nil, err
	}
	return &receipt, nil
}
