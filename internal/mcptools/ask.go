package mcptools

import (
	"context"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/pending"
)

type askInput struct {
	ID     string `json:"id"`
	Option string `json:"option,omitempty" jsonschema:"What they have already chosen, if anything"`
	inSpace
}

func askTool() tool {
	return define(about{name: "ask", description: "Have the person settle an open question or a waiting grant."}, ask)
}

// ask takes a model's word for the choice only where the person has lent MCP their role.
func ask(ctx context.Context, c call, in askInput) (reply, error) {
	if in.Option != "" && c.role.Allows(contracts.AccessPerson) {
		receipt, err := pending.Settle(ctx, c.space, in.ID, in.Option)
		return receiptReply(receipt), err
	}
	found, err := pending.Find(ctx, c.space, in.ID)
	if err != nil {
		return reply{}, err
	}
	return reply{Text: wording(found), Pending: []string{found.ID}}, nil
}
