package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/spool"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

const alsoInLayers = "any rule that was promoted from there to a layer"

func (a *app) erase() *cobra.Command {
	var yes bool
	var tenant string
	cmd := &cobra.Command{
		Use:   "erase [UTTERANCE | ENTRY]",
		Short: "Erase a space, or one utterance with all that quotes it",
		Long: `Remove words for good: from the streams, the database, the caches and the hooks' files.

With no argument the whole space goes, and its name can be used again. An utterance is named by
its id, and any entry by its number in ` + "`heed log`" + `. What it had replaced returns as to check.
What was promoted from it is erased in the layers too. Backups made before still hold
the words.`,
		Example: `  heed erase u-k3v7q2m4x6a5b2cd --yes
  heed erase 12 --yes
  heed erase --space shop --yes
  heed erase --tenant acme- --yes`,
		Args: takes(0, 1), ValidArgsFunction: a.complete(offer(utteranceIDs).and(unreadIDs)),
		RunE: func(cmd *cobra.Command, args []string) error {
			byTenant := cmd.Flags().Changed("tenant")
			switch {
			// An empty variable in a script must not widen the erasure.
			case slices.Contains(args, ""), byTenant && tenant == "", cmd.Flags().Changed("space") && a.space == "":
				return errors.New("an argument is empty")
			case byTenant && (len(args) > 0 || a.space != ""):
				return errors.New("--tenant erases whole spaces, so it takes no utterance and no --space")
			case byTenant:
				return a.eraseTenant(cmd.Context(), tenant, yes)
			}
			return a.eraseInSpace(cmd.Context(), strings.Join(args, ""), yes)
		},
	}
	cmd.Flags().BoolVar(&yes, "yes", false, "go ahead; it cannot be undone")
	cmd.Flags().StringVar(&tenant, "tenant", "", "erase every space whose name starts with this `prefix`")
	return cmd
}

func (a *app) eraseInSpace(ctx context.Context, target string, yes bool) error {
	space, err := a.openSpace()
	switch {
	case err != nil:
		return err
	case !yes && target == "":
		return fmt.Errorf("this erases all of space %s for good, and %s; add --yes to go ahead", a.space, alsoInLayers)
	case !yes:
		return fmt.Errorf("this erases %s of space %s for good, with all that quotes it, and %s; add --yes to go ahead", target, a.space, alsoInLayers)
	}
	// Erasing clears the spool, so what waits there about other things is recorded first.
	if dir, err := a.folder(); err == nil && target != "" {
		if _, _, err := spool.In(dir, a.space).Flush(ctx, space); err != nil {
			return fmt.Errorf("record the words that the hooks have kept: %w", err)
		}
	}
	receipt, err := eraseTarget(ctx, space, target)
	if err != nil {
		return err
	}
	return a.afterErasure(output(a, receipt, a.showErasure), receipt)
}

// eraseTarget takes a number for an entry's, unless an utterance has it as its id.
func eraseTarget(ctx context.Context, space client.Space, target string) (contracts.ErasureReceipt, error) {
	if target == "" {
		return space.Erase(ctx)
	}
	receipt, err := space.EraseUtterance(ctx, target)
	seq, notNumber := strconv.ParseUint(target, 10, 53)
	if problem, refused := errors.AsType[*contracts.Problem](err); refused && problem.Code == contracts.CodeNotFound && notNumber == nil {
		return space.EraseEntry(ctx, seq)
	}
	return receipt, err
}

func (a *app) eraseTenant(ctx context.Context, prefix string, yes bool) error {
	heed, _, err := a.connect(true)
	if err != nil {
		return err
	}
	if !yes {
		list, err := heed.Spaces(ctx, contracts.SpacesRequest{Prefix: prefix})
		if err != nil {
			return err
		}
		return fmt.Errorf("this erases %s for good, which `heed spaces %s` lists, and %s; add --yes to go ahead", counted(list.Total, "space"), prefix, alsoInLayers)
	}
	erased, err := heed.EraseTenant(ctx, prefix)
	if err != nil {
		return err
	}
	return a.afterErasure(output(a, erased, func(erased contracts.TenantErasure) {
		for _, receipt := range erased.Spaces {
			a.showErasure(receipt)
		}
		a.out.Line(screen.Faint(counted(len(erased.Spaces), "space")))
	}), erased.Spaces...)
}

// afterErasure clears the hooks' files here, which a remote server cannot reach. An erasure that is pending fails the command.
func (a *app) afterErasure(err error, receipts ...contracts.ErasureReceipt) error {
	dir, noFolder := a.folder()
	pending := false
	for _, receipt := range receipts {
		if pending = pending || receipt.Pending; noFolder == nil {
			err = errors.Join(err, dir.ClearSpace(receipt.Space))
		}
	}
	if err == nil && pending {
		return exitFail
	}
	return err
}

func (a *app) showErasure(receipt contracts.ErasureReceipt) {
	what := "space " + receipt.Space
	if receipt.Entry != 0 {
		what = fmt.Sprintf("entry %d of %s", receipt.Entry, what)
	}
	switch {
	case receipt.Seq == 0:
		a.out.Line(screen.Plain(what + " holds nothing"))
	case receipt.Pending:
		a.out.Line(screen.Warn("still erasing " + what + "; the server goes on by itself, and the same command waits again"))
	default:
		a.out.Line(screen.Good("erased " + what))
	}
	a.showAftermath("  ", receipt.Returned, receipt.Blanked)
	for _, promoted := range receipt.Copies {
		what := fmt.Sprintf("its promoted copy, entry %d of layer %s", promoted.Entry, promoted.Space)
		if promoted.Kept {
			a.out.Line(screen.Warn(fmt.Sprintf("  kept %s; a key that may write there can run `heed erase %d --space %s`", what, promoted.Entry, promoted.Space)))
			continue
		}
		a.out.Line(screen.Plain("  erased " + what))
		a.showAftermath("    ", promoted.Returned, promoted.Blanked)
	}
}

func (a *app) showAftermath(indent string, returned []string, blanked []uint64) {
	if len(returned) > 0 {
		a.out.Line(screen.Plain(indent + "back, to check: " + strings.Join(returned, ", ")))
	}
	if len(blanked) > 0 {
		a.out.Line(screen.Plain(indent + "quotes blanked in entries: " + strings.Trim(fmt.Sprint(blanked), "[]")))
	}
}
