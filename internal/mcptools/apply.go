package mcptools

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// situation is part of the input of the tools that concern a task.
type situation struct {
	Conversation string          `json:"conversation,omitempty"`
	Scope        contracts.Scope `json:"scope,omitempty"`
}

func (s situation) of(task string, c call) contracts.Situation {
	return contracts.Situation{Task: task, Zone: c.zone, Conversation: s.Conversation, Scope: s.Scope}
}

type applyInput struct {
	Task         string `json:"task"`
	BudgetTokens int    `json:"budget_tokens,omitempty"`
	situation
	inSpace
}

func applyTool() tool {
	return define(about{
		name: "apply", readOnly: true, everyTurn: true,
		description: "Get the person's requirements that govern a task. Call it before you start, and follow them.",
	}, apply)
}

func apply(ctx context.Context, c call, in applyInput) (reply, error) {
	applied, err := c.space.Apply(ctx, contracts.ApplyRequest{Situation: in.of(in.Task, c), BudgetTokens: in.BudgetTokens})
	if err != nil {
		return reply{}, err
	}
	ids := []string{}
	for _, item := range applied.Items {
		ids = append(ids, item.ID)
	}
	prompt := cmp.Or(strings.TrimSpace(applied.Prompt), "Nothing on record applies to this task.")
	return reply{
		Text: fmt.Sprintf("%s\n(basis %s, revision %d)", prompt, applied.Basis, applied.Revision),
		Data: map[string]any{"basis": applied.Basis, "revision": applied.Revision, "items": ids, "omitted": len(applied.Omitted) + applied.Unlisted},
	}, nil
}
