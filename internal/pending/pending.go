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

const maxQuotes = 5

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
	if isGrant(id) {
		return findGrant(ctx, space, id)
	}
	return findQuestion(ctx, space, id)
}

func notPending(id string) error {
	return contracts.Problemf(contracts.CodeNotFound, "no open question or waiting grant has the id %.80q", id)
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

func findQuestion(ctx context.Context, space client.Space, id string) (Ask, error) {
	for page, err := range client.Pages(ctx, space.Questions, contracts.ListRequest{}) {
		if err != nil {
			return Ask{}, err
		}
		for _, question := range page.Questions {
			if question.ID == id {
				return askOf(ctx, space, question)
			}
		}
	}
	return Ask{}, notPending(id)
}

func askOf(ctx context.Context, space client.Space, question contracts.Question) (Ask, error) {
	ask := Ask{ID: question.ID, Cause: question.Cause, Text: visible(question.Text), Why: visible(question.Why)}
	for _, option := range question.Options {
		ask.Options = append(ask.Options, Option{option.Key, visible(option.Text), visible(option.Cost)})
	}
	for _, item := range question.Items[:min(len(question.Items), maxQuotes)] {
		why, err := space.Why(ctx, item)
		if err != nil {
			return Ask{}, err
		}
		if !strings.Contains(question.Text, why.Item.Quote) {
			ask.Words = append(ask.Words, visible(why.Item.Quote))
		}
	}
	return ask, nil
}

func findGrant(ctx context.Context, space client.Space, id string) (Ask, error) {
	for page, err := range client.Pages(ctx, space.Grants, contracts.ListRequest{}) {
		if err != nil {
			return Ask{}, err
		}
		for _, grant := range page.Grants {
			if grant.ID == id && grant.Status == contracts.StandingOpen {
				return Ask{
					ID: id, Text: "May the agent do this?", Words: []string{visible(grant.Action)}, Why: visible(grant.Why),
					Options: []Option{{Key: Refuse, Text: "No"}, {Key: Allow, Text: "Yes, once"}},
				}, nil
			}
		}
	}
	return Ask{}, notPending(id)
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
