package mcptools

import (
	"context"
	"fmt"

	"github.com/heed-project/heed/contracts"
)

type wishInput struct {
	Text   string `json:"text,omitempty"`
	When   string `json:"when,omitempty" jsonschema:"CEL over observations and date, such as: fare < 300"`
	Reason string `json:"reason,omitempty"`
	inSpace
}

func wishTool() tool {
	return define(about{
		name: "wish",
		description: "With text and when, keep what cannot be done yet. " +
			"With neither, ask whether you may speak unprompted; do so only on the decision run.",
	}, func(ctx context.Context, c call, in wishInput) (reply, error) {
		if in.Text != "" || in.When != "" {
			receipt, err := c.space.AddWish(ctx, contracts.WishRequest{Text: in.Text, When: in.When, Reason: in.Reason, Zone: c.zone})
			return reply{Text: "kept as " + receipt.ID, Data: map[string]any{"id": receipt.ID}}, err
		}
		answer, err := c.space.ShouldRun(ctx, contracts.ShouldRunRequest{})
		text := fmt.Sprintf("%s: %s", answer.Decision, answer.Reason)
		for _, topic := range answer.Topics {
			text += fmt.Sprintf("\n%s %q", topic.ID, topic.Text)
		}
		return reply{Text: text, Data: map[string]any{"decision": answer.Decision}}, err
	})
}
