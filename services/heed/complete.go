package main

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

// offer lists what an argument could be. A failure offers nothing, since a shell has nowhere to show it.
type offer func(ctx context.Context, space client.Space, args []string, add func(value, meaning string))

func (o offer) and(other offer) offer {
	return func(ctx context.Context, space client.Space, args []string, add func(value, meaning string)) {
		o(ctx, space, args, add)
		other(ctx, space, args, add)
	}
}

// complete takes an offer for each position.
func (a *app) complete(offers ...offer) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) >= len(offers) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return a.completeFlag(offers[len(args)])(cmd, args, typed)
	}
}

func (a *app) completeFlag(from offer) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) (found []cobra.Completion, _ cobra.ShellCompDirective) {
		ctx, cancel := context.WithTimeout(cmd.Context(), 3*time.Second)
		defer cancel()
		if space, err := a.openSpace(); err == nil {
			seen := map[string]bool{}
			from(ctx, space, args, func(value, meaning string) {
				if value != "" && strings.HasPrefix(value, typed) && !seen[value] {
					seen[value] = true
					found = append(found, cobra.CompletionWithDesc(screen.OneLine(value), screen.OneLine(meaning)))
				}
			})
		}
		return found, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	}
}

var longList = contracts.ListRequest{PageRequest: contracts.PageRequest{Limit: 1000}}

func allItems(ctx context.Context, space client.Space) (items []contracts.Item) {
	for page := range client.Pages(ctx, space.Items, contracts.ItemsRequest{ListRequest: contracts.ListRequest{All: true}}) {
		items = append(items, page.Items...)
	}
	return items
}

func anyItem(contracts.Status) bool     { return true }
func liveItem(s contracts.Status) bool  { return s.Live() }
func endedItem(s contracts.Status) bool { return !s.Live() }

func itemIDs(wanted func(contracts.Status) bool) offer {
	return func(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
		for _, it := range allItems(ctx, space) {
			if wanted(it.Status) {
				add(it.ID, it.Quote)
			}
		}
	}
}

func matters(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
	for _, it := range allItems(ctx, space) {
		if it.Status.Live() {
			add(it.Scope[contracts.ScopeMatter], it.Quote)
		}
	}
}

func utteranceIDs(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
	for _, it := range allItems(ctx, space) {
		add(it.Utterance, it.Quote)
	}
}

// unreadIDs goes by the log, since an apply would be recorded as a use.
func unreadIDs(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
	var unread []contracts.Effect
	for page := range client.Pages(ctx, space.Changes, contracts.PageRequest{}) {
		for _, change := range page.Changes {
			for _, effect := range change.Effects {
				switch effect.Kind {
				case contracts.EffectUnread:
					unread = append(unread, effect)
				case contracts.EffectDismissed:
					unread = slices.DeleteFunc(unread, func(e contracts.Effect) bool { return e.ID == effect.ID })
				default:
				}
			}
		}
	}
	for _, effect := range unread {
		add(effect.ID, effect.Words)
	}
}

func decisionIDs(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
	list, _ := space.Decisions(ctx, longList)
	for _, d := range list.Decisions {
		add(d.ID, d.Choice.Choice)
	}
}

func openCheckIDs(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
	list, _ := space.OpenChecks(ctx, longList)
	for _, c := range list.OpenChecks {
		add(c.ID, c.Text)
	}
}

func questionIDs(ctx context.Context, space client.Space, _ []string, add func(value, meaning string)) {
	list, _ := space.Questions(ctx, longList)
	for _, q := range list.Questions {
		add(q.ID, q.Text)
	}
}

func optionKeys(ctx context.Context, space client.Space, args []string, add func(value, meaning string)) {
	list, _ := space.Questions(ctx, longList)
	for _, q := range list.Questions {
		for _, option := range q.Options {
			if q.ID == args[0] {
				add(option.Key, option.Text)
			}
		}
	}
}
