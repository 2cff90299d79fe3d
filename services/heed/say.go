package main

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

func (a *app) say() *cobra.Command {
	var (
		flags  utteranceFlags
		offers []contracts.Offer
	)
	cmd := &cobra.Command{
		Use:   "say TEXT",
		Short: "Record what someone said, and show what it changed",
		Long: `Record what someone said, and show what it changed. With - for TEXT, read standard input.

Words with no --conversation are addressed to the ledger, and bind everywhere.`,
		Example: `  heed say "Always use pnpm."
  heed say --speaker Noor --scope matter=lisbon "Keep the hotel under 150 euros a night."
  heed say -c chat-7 --role assistant "Shall I squash the commits?"`,
		Args: takes(1, math.MaxInt), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			said, err := flags.utterance(args)
			if err != nil {
				return contracts.Receipt{}, err
			}
			receipt, err := space.Waiting().Say(ctx, said)
			if !a.json {
				offers = offersFor(ctx, space, receipt)
			}
			return receipt, err
		}, func(receipt contracts.Receipt) {
			a.showReceipt(receipt)
			a.showOffers(offers)
		}),
	}
	flags.bind(cmd)
	cmd.Flags().StringVar(&flags.ID, "id", "", "`key` under which saying the same again adds nothing")
	return cmd
}

// utteranceFlags are shared by say and read.
type utteranceFlags struct {
	contracts.Utterance
	clock
	at string
}

func (f *utteranceFlags) bind(cmd *cobra.Command) {
	f.bindPerson(cmd)
	oneOf(cmd, &f.Role, "role", "whose turn it is", "user", "assistant", "tool")
}

// bindPerson is for words that only a person can say.
func (f *utteranceFlags) bindPerson(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&f.Conversation, "conversation", "c", "", "`id` of the conversation that it was said in")
	flags.StringVar(&f.Speaker, "speaker", "", "`name` of who said it")
	oneOf(cmd, &f.Channel, "channel", "how it arrived", "typed", "voice", "screenshot", "relayed", "file")
	pairs(cmd, &f.Scope, "scope", scopeUsage)
	flags.StringArrayVar(&f.Uncertain, "uncertain", nil, "`word` that a voice transcript is not sure of (repeatable)")
	flags.StringVar(&f.at, "at", "", "`time` at which it was said (default: now)")
	f.clock.bind(cmd)
}

func (f *utteranceFlags) utterance(args []string) (said contracts.Utterance, err error) {
	said = f.Utterance
	if said.SaidAt, err = f.parse("at", f.at); err == nil {
		said.Text, err = textOf(args)
	}
	said.Zone = f.name()
	return said, err
}
