// Package pending finds and settles what waits for the person: an open question, or a write that needs a grant.
// One-time links and MCP elicitation both go through it.
package pending

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/pkg/client"
)

// The options of a grant.
const (
	Refuse = "refuse"
	Allow  = "allow"
)

const (
	pageSize  = 1000
	maxQuotes = 5
)

// Ask is something to put to the person. Its texts hold no character that would hide or reorder others.
type Ask struct {
	ID    string
	Cause contracts.Cause // empty for a grant
	Text  string
	// Words are those of the items or the action that it is about, where Text does not give them.
	Words   []string
	Why     string
	Options []Option
}

// Option is one answer.
type Option struct{ Key, Text, Cost string }

// Offers reports whether an option has this key.
func (a Ask) Offers(key string) bool {
	return slices.ContainsFunc(a.Options, func(option Option) bool { return option.Key == key })
}

// Find returns the open question or the waiting grant that has an id.
func Find(ctx context.Context, space client.Space, id string) (Ask, error) {
	find := findQuestion
	if isGrant(id) {
		find = findGrant
	}
	request := contracts.ListRequest{PageRequest: contracts.PageRequest{Limit: pageSize}}
	for {
		ask, next, err := find(ctx, space, id, request)
		if err != nil || ask.ID != "" {
			return ask, err
		}
		if request.After = next; next == "" {
			return Ask{}, contracts.Problemf(contracts.CodeNotFound, "no open question or waiting grant has the id %.80q", id)
		}
	}
}

// Settle enters an answer, which needs the person's role, and waits for what it changes.
func Settle(ctx context.Context, space client.Space, id, option string) (contracts.Receipt, error) {
	if !isGrant(id) {
		return space.Waiting().Answer(ctx, id, option)
	}
	if option != Allow && option != Refuse {
		return contracts.Receipt{}, contracts.Problemf(contracts.CodeInvalid, "the options of a grant are %s and %s", Allow, Refuse)
	}
	return space.Waiting().AnswerGrant(ctx, id, option == Allow)
}

func isGrant(id string) bool { return strings.HasPrefix(id, ledger.PrefixGrant) }

func findQuestion(ctx context.Context, space client.Space, id string, request contracts.ListRequest) (ask Ask, next string, err error) {
	page, err := space.Questions(ctx, request)
	at := slices.IndexFunc(page.Questions, func(q contracts.Question) bool { return q.ID == id })
	if err != nil || at < 0 {
		return ask, page.Next, err
	}
	question := page.Questions[at]
	ask = Ask{ID: id, Cause: question.Cause, Text: visible(question.Text), Why: visible(question.Why)}
	for _, option := range question.Options {
		ask.Options = append(ask.Options, Option{option.Key, visible(option.Text), visible(option.Cost)})
	}
	for _, item := range question.Items[:min(len(question.Items), maxQuotes)] {
		why, err := space.Why(ctx, item)
		if err != nil {
			return Ask{}, "", err
		}
		if !strings.Contains(question.Text, why.Item.Quote) {
			ask.Words = append(ask.Words, visible(why.Item.Quote))
		}
	}
	return ask, "", nil
}

func findGrant(ctx context.Context, space client.Space, id string, request contracts.ListRequest) (ask Ask, next string, err error) {
	page, err := space.Grants(ctx, request)
	at := slices.IndexFunc(page.Grants, func(g contracts.Grant) bool { return g.ID == id && g.Status == contracts.StandingOpen })
	if err != nil || at < 0 {
		return ask, page.Next, err
	}
	grant := page.Grants[at]
	return Ask{
		ID: id, Text: "May the agent do this?", Words: []string{visible(grant.Action)}, Why: visible(grant.Why),
		Options: []Option{{Key: Refuse, Text: "No"}, {Key: Allow, Text: "Yes, once"}},
	}, "", nil
}

// visible spells out the characters with which an agent could make one action look like another.
func visible(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
