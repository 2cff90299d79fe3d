package main

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) layers() *cobra.Command {
	// change makes a subcommand that edits the list, and prints it.
	change := func(use, short string, edit func(layers []string, name string) []string) *cobra.Command {
		return &cobra.Command{
			Use: use + " SPACE", Short: short, Example: "  heed layers " + use + " team",
			Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
			RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Layering, error) {
				layering, err := space.Layers(ctx)
				if err == nil {
					layering.Spaces = edit(layering.Spaces, args[0])
					_, err = space.SetLayers(ctx, layering)
				}
				return layering, err
			}, a.showLayers),
		}
	}
	without := func(layers []string, name string) []string {
		return slices.DeleteFunc(layers, func(layer string) bool { return layer == name })
	}
	cmd := &cobra.Command{
		Use:   "layers",
		Short: "Show or change the spaces that this one draws on",
		Long:  "Show or change the spaces that this one draws on. In a clash a layer wins, and a later layer over an earlier.",
		Example: `  heed layers add me
  heed say -s me "Never force-push."`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Layering, error) {
			return space.Layers(ctx)
		}, a.showLayers),
	}
	cmd.AddCommand(
		change("add", "Draw on another space", func(layers []string, name string) []string { return append(without(layers, name), name) }),
		change("remove", "Draw on a space no longer", without))
	return cmd
}

func (a *app) showLayers(layering contracts.Layering) {
	a.out.Line(screen.Plain("space " + a.space + " draws on " + cmp.Or(strings.Join(layering.Spaces, ", "), "no other")))
}

func (a *app) promote() *cobra.Command {
	var to string
	move := asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Promotion, error) {
		return space.Promote(ctx, args[0], to)
	}, func(moved contracts.Promotion) {
		a.out.Line(screen.Good("promoted "), screen.Name(moved.From), screen.Plain(" to "), screen.Name(moved.Item))
	})
	list := asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.Offers, error) {
		return space.Offers(ctx, contracts.OffersRequest{})
	}, func(list contracts.Offers) {
		a.showOffers(list.Offers)
		a.out.Line(screen.Faint(counted(len(list.Offers), "rule") + " said here and in another space under the same layer"))
	})
	cmd := &cobra.Command{
		Use:   "promote [ITEM]",
		Short: "Move a rule up to a layer, or list those that were said in two projects",
		Example: `  heed promote
  heed promote 12.1 --to team`,
		Args: takes(0, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return list(cmd, args)
			}
			return move(cmd, args)
		},
	}
	cmd.Flags().StringVar(&to, "to", "", "the `space` to move it to (default: the first layer)")
	return cmd
}

func (a *app) showOffers(offers []contracts.Offer) {
	for _, offer := range offers {
		a.out.Line(screen.Plain("“"+offer.Item.Quote+"” was also said in "+offer.AlsoIn+"; "),
			screen.Faint("`heed promote "+offer.Item.ID+" --to "+offer.To+"` makes it hold in both"))
	}
}

// offersFor returns the offers for the items that an entry added. They are a hint, so a failure is none.
func offersFor(ctx context.Context, space client.Space, receipt contracts.Receipt) []contracts.Offer {
	if receipt.Change == nil || !slices.ContainsFunc(receipt.Change.Effects, func(e contracts.Effect) bool { return e.Kind == contracts.EffectAdded }) {
		return nil
	}
	list, _ := space.Offers(ctx, contracts.OffersRequest{Entry: receipt.Seq})
	return list.Offers
}
