package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) key() *cobra.Command {
	key := &cobra.Command{
		Use:   "key",
		Short: "Give each agent or person a key of their own",
		Example: `  heed key create planner
  heed key list`,
		Args: cobra.NoArgs, RunE: showHelp,
	}
	key.AddCommand(a.createKey(), a.listKeys(), a.revokeKey(), a.ownKey())
	return key
}

func (a *app) createKey() *cobra.Command {
	var (
		request   contracts.KeyRequest
		allSpaces bool
		rate      int
	)
	cmd := &cobra.Command{
		Use:   "create NAME",
		Short: "Make a key, and print its token once",
		Long: `Make a key, and print its token once. Unless told otherwise, it is an agent's key for this space alone.

  read    applies, checks and looks
  agent   also records; the words that it sends are marked as relayed
  person  also confirms, corrects, answers and grants
  admin   also makes keys, none wider than itself`,
		Example: `  heed key create planner
  heed key create noor --role person --speaker Noor --spaces lisbon,home
  heed key create acme --role admin --prefix acme-`,
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags := cmd.Flags()
	cmd.RunE = asksServer(a, func(ctx context.Context, heed *client.Client, args []string) (contracts.IssuedKey, error) {
		request.Name, request.Role = args[0], cmp.Or(request.Role, contracts.AccessAgent)
		if flags.Changed("rate") {
			request.RatePerMinute = &rate
		}
		if !allSpaces && !keys.Limited(request.KeyTerms) {
			if flags.Changed("spaces") || flags.Changed("prefix") {
				return contracts.IssuedKey{}, errors.New("--spaces or --prefix is empty")
			}
			if _, err := a.openSpace(); err != nil {
				return contracts.IssuedKey{}, err
			}
			request.Spaces = []string{a.space}
		}
		return heed.CreateKey(ctx, request)
	}, a.showIssuedKey)
	oneOf(cmd, &request.Role, "role", "what it may do (default: agent)", "read", "agent", "person", "admin")
	flags.StringSliceVar(&request.Spaces, "spaces", nil, "`names` of the spaces that it reaches, with commas between")
	flags.StringVar(&request.Prefix, "prefix", "", "reach every space whose name starts with this `text`")
	flags.BoolVar(&allSpaces, "all-spaces", false, "reach every space")
	flags.StringVar(&request.Speaker, "speaker", "", "the only `name` that it may speak under")
	flags.IntVar(&rate, "rate", 0, fmt.Sprintf("`requests` a minute, or 0 for no limit (default: %d; none for an admin)", keys.DefaultRatePerMinute))
	cmd.MarkFlagsMutuallyExclusive("all-spaces", "spaces")
	cmd.MarkFlagsMutuallyExclusive("all-spaces", "prefix")
	return cmd
}

// showIssuedKey puts the token alone on standard output, for HEED_TOKEN=$(heed key create NAME).
func (a *app) showIssuedKey(issued contracts.IssuedKey) {
	a.notes.Rows(keyRow(issued.Key))
	if prefix := issued.Prefix; prefix != "" && prefix == strings.TrimRight(prefix, "-_") {
		a.notes.Line(screen.Warn(fmt.Sprintf("This prefix also reaches a space such as %s2. For one tenant, use %s- instead.", prefix, prefix)))
	}
	a.notes.Line(screen.Faint("Use this token as HEED_TOKEN. It is not shown again."))
	a.out.Line(screen.Plain(issued.Token))
}

func (a *app) listKeys() *cobra.Command {
	var request contracts.ListRequest
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the keys",
		Example: "  heed key list --all",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asksServer(a, func(ctx context.Context, heed *client.Client, _ []string) (contracts.Keys, error) {
			return heed.Keys(ctx, request)
		}, func(page contracts.Keys) {
			var rows [][]screen.Span
			for _, key := range page.Keys {
				rows = append(rows, keyRow(key))
			}
			a.out.Rows(rows...)
			a.showServerPage(page.Page, len(page.Keys), "key")
		}),
	}
	listFlags(cmd, &request)
	return cmd
}

func (a *app) revokeKey() *cobra.Command {
	return &cobra.Command{
		Use:     "revoke ID",
		Short:   "End a key, by its id or its token",
		Example: "  heed key revoke k3v7q2mzp4ta",
		Args:    takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asksServer(a, func(ctx context.Context, heed *client.Client, args []string) (contracts.Key, error) {
			if id, isToken := keys.IDOf(args[0]); isToken {
				return heed.RevokeKey(ctx, id)
			}
			return heed.RevokeKey(ctx, args[0])
		}, func(key contracts.Key) { a.out.Rows(keyRow(key)) }),
	}
}

func (a *app) ownKey() *cobra.Command {
	return &cobra.Command{
		Use:     "me",
		Short:   "Show what the key in use may do",
		Example: "  heed key me",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asksServer(a, func(ctx context.Context, heed *client.Client, _ []string) (contracts.Key, error) {
			return heed.Me(ctx)
		}, func(key contracts.Key) { a.out.Rows(keyRow(key)) }),
	}
}

func keyRow(key contracts.Key) []screen.Span {
	reach := key.Spaces
	if key.Prefix != "" {
		reach = append(reach, key.Prefix+"*")
	}
	marks := []string{"in " + cmp.Or(strings.Join(reach, ", "), "every space"), labelled("as", key.Speaker)}
	if key.RatePerMinute > 0 {
		marks = append(marks, fmt.Sprintf("%d a minute", key.RatePerMinute))
	}
	if !key.RevokedAt.IsZero() {
		marks = append(marks, "revoked "+stamp(key.RevokedAt))
	}
	return screen.Row(screen.Name(key.ID), screen.Plain(string(key.Role)), screen.Plain(marked(key.Name, marks)))
}
