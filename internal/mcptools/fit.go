package mcptools

import (
	"context"
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/fit"
)

type fitInput struct {
	Text       string            `json:"text,omitempty" jsonschema:"The wish, or with id, a remark"`
	Directions []string          `json:"directions,omitempty" jsonschema:"3-5 guesses: 'wish | what it would look like'"`
	ID         string            `json:"id,omitempty"`
	Round      int               `json:"round,omitempty"`
	Answers    map[string]string `json:"answers,omitempty"`
	Abandon    bool              `json:"abandon,omitempty"`
	Delegated  bool              `json:"delegated,omitempty" jsonschema:"You are a subagent"`
	situation
	inSpace
}

func fitTool() tool {
	return define(about{name: "fit", description: "Narrow a vague wish by rounds of questions to the person."}, fitWish)
}

func fitWish(ctx context.Context, c call, in fitInput) (reply, error) {
	f, err := fitStep(ctx, c, in)
	if err != nil {
		return reply{}, err
	}
	return reply{Text: fittingText(f), Data: map[string]any{"id": f.ID, "round": f.Round, "status": f.Status}}, nil
}

func fitStep(ctx context.Context, c call, in fitInput) (contracts.Fitting, error) {
	var guesses contracts.FittingGuesses
	for _, line := range in.Directions {
		guesses.Directions = append(guesses.Directions, fit.ParseDirection(line))
	}
	switch {
	case in.ID == "":
		return c.space.StartFitting(ctx, contracts.FittingRequest{
			Request: in.Text, FittingGuesses: guesses, Conversation: in.Conversation, Scope: in.Scope, Delegated: in.Delegated,
		})
	case in.Abandon:
		return c.space.AbandonFitting(ctx, in.ID)
	case in.Text == "" && len(in.Answers)+len(in.Directions) == 0:
		return c.space.Fitting(ctx, in.ID)
	}
	return c.space.AnswerFitting(ctx, in.ID, contracts.FittingReply{Round: in.Round, Answers: fit.ParseAnswers(in.Answers), Text: in.Text, FittingGuesses: guesses})
}

func fittingText(f contracts.Fitting) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Fitting %s, round %d, %s. Show the person these weights first:\n", f.ID, f.Round, f.Status)
	for _, w := range fit.Weights(f) {
		d := fit.Direction(f, w.Direction)
		fmt.Fprintf(&text, "%s %.0f%% %s: %q %q\n", d.ID, 100*w.Weight, w.Move, d.Text, d.LooksLike)
	}
	for _, q := range f.Questions {
		fmt.Fprintf(&text, "%s %q", q.ID, q.Text)
		for _, option := range q.Options {
			fmt.Fprintf(&text, " %s) %q", option.Key, option.Text)
		}
		text.WriteString("\n")
	}
	switch {
	case f.Outcome != nil:
		fmt.Fprintf(&text, "The person confirmed %q.", f.Outcome.Text)
	case f.Proposal != nil:
		fmt.Fprintf(&text, "Propose %s, with the others beside it. Only the person can confirm: heed fit confirm %s", f.Proposal.Direction, f.ID)
	case len(f.Questions) > 0:
		text.WriteString("Ask all at once. Call again with id, round and answers: for each question a letter, none, or their words.")
	case f.Status == contracts.FittingUndecided:
		fmt.Fprintf(&text, "No question is left. Add directions, or the person picks one: heed fit confirm %s --direction ID", f.ID)
	}
	return text.String()
}
