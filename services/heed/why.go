package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) why() *cobra.Command {
	return &cobra.Command{
		Use:     "why ITEM",
		Short:   "Show where an item came from, and what has happened to it",
		Example: "  heed why 12.1",
		Args:    takes(1, 1), ValidArgsFunction: a.complete(itemIDs(anyItem)),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Why, error) {
			return space.Why(ctx, args[0])
		}, a.showWhy),
	}
}

// fields are rows of a name and a value.
type fields [][]screen.Span

// with adds a row, unless its values are empty.
func (f fields) with(name string, values ...string) fields {
	if values = slices.DeleteFunc(values, func(value string) bool { return value == "" }); len(values) == 0 {
		return f
	}
	return append(f, screen.Row(screen.Faint(name), screen.Plain(strings.Join(values, ", "))))
}

func (f fields) withTags(tags contracts.Tags) fields {
	var scope, values []string
	for _, name := range slices.Sorted(maps.Keys(tags.Scope)) {
		scope = append(scope, name+"="+tags.Scope[name])
	}
	for _, value := range tags.Values {
		values = append(values, marked(value.Text, []string{string(value.Kind), string(value.Bound), labelled("per", value.Per)}))
	}
	return f.with("kind", string(tags.Kind)).
		with("strength", marked(spoken(tags.Strength), []string{tags.Degree})).
		with("life", string(tags.Life)).with("subject", tags.Subject).with("about", tags.About).
		with("scope", scope...).with("condition", tags.Condition).
		with("validity", ledger.Limits(&contracts.Item{Tags: contracts.Tags{Validity: tags.Validity}})...).
		with("values", values...).with("answering", tags.InReplyTo)
}

func (a *app) showWhy(why contracts.Why) {
	it, source := why.Item, why.Item.Source
	a.out.Rows(screen.Row(screen.Name(it.ID), screen.Strong(it.Quote)))
	a.out.Line()
	status := []string{spoken(it.Status)}
	for _, mark := range []struct {
		holds bool
		word  string
	}{{source.Inferred, "inferred"}, {source.Confirmed, "confirmed"}, {source.Corrected, "corrected"}, {it.Paid, "paid"}} {
		if mark.holds {
			status = append(status, mark.word)
		}
	}
	rows := fields{}.with("status", status...).withTags(it.Tags).with("rule", it.Rule).
		with("said by", source.Speaker, stamp(source.SaidAt), string(source.Channel), labelled("in", source.Conversation)).
		with("file", source.File, labelled("under", why.Utterance.Heading)).
		with("utterance", why.Utterance.ID).with("in full", why.Utterance.Text).
		with("read by", source.Reader, fmt.Sprintf("confidence %.2f", source.Confidence))
	for _, check := range why.Checks {
		rows = rows.with("checked as", check)
	}
	for i := range why.Related {
		other := &why.Related[i]
		rows = rows.with(relation(it.Relations, other.ID), other.ID+"  "+other.Quote)
	}
	for _, q := range why.Questions {
		rows = rows.with("question", q.ID+"  "+q.Text)
	}
	for _, d := range why.Decisions {
		rows = rows.with("decision", d.ID+"  "+d.Choice.Choice)
	}
	a.out.Rows(rows...)
	a.out.Line()
	var history [][]screen.Span
	for _, change := range why.History {
		history = append(history, changeRow(change, change.Line))
	}
	a.out.Rows(history...)
}

func relation(r contracts.Relations, id string) string {
	named := func(name string, ids ...string) string {
		if slices.Contains(ids, id) {
			return name
		}
		return ""
	}
	return cmp.Or(named("replaced by", r.ReplacedBy), named("replaces", r.Replaces...), named("overrides", r.Overrides...),
		named("conflicts with", r.ConflictsWith...), named("refines", r.Refines...), "related")
}
