package mcptools

import (
	"context"
	"fmt"
	"time"

	"github.com/heed-project/heed/contracts"
)

type lookupInput struct {
	Item   string `json:"item,omitempty"`
	Search string `json:"search,omitempty"`
	inSpace
}

func lookupTool() tool {
	return define(about{
		name: "lookup", readOnly: true,
		description: "With an item's id: who said it, when, and its history. With search: the items that hold those words. " +
			"With neither: the items and open questions.",
	}, lookup)
}

func lookup(ctx context.Context, c call, in lookupInput) (reply, error) {
	if in.Item != "" {
		return why(ctx, c, in.Item)
	}
	page := contracts.ListRequest{PageRequest: contracts.PageRequest{Limit: maxLines}}
	items, err := c.space.Items(ctx, contracts.ItemsRequest{ListRequest: page, Search: in.Search})
	if err != nil {
		return reply{}, err
	}
	answer := reply{
		Text: fmt.Sprintf("Items: %d", items.Total) + listed(items.Items, items.Total, itemLine),
		Data: map[string]any{"items": items.Total},
	}
	if in.Search != "" {
		return answer, nil
	}
	questions, err := c.space.Questions(ctx, page)
	answer.Text += fmt.Sprintf("\nOpen questions: %d", questions.Total) + listed(questions.Questions, questions.Total, questionLines)
	answer.Data["questions"] = questions.Total
	return answer, err
}

func why(ctx context.Context, c call, id string) (reply, error) {
	why, err := c.space.Why(ctx, id)
	if err != nil {
		return reply{}, err
	}
	source := why.Item.Source
	text := fmt.Sprintf("%s\nsaid by %s on %s (%s)", itemLine(why.Item), source.Speaker, source.SaidAt.Format(time.DateOnly), source.Channel)
	text += listed(why.Related, len(why.Related), func(item contracts.Item) string { return "related: " + itemLine(item) })
	text += listed(why.History, len(why.History), func(change contracts.Change) string { return fmt.Sprintf("entry %d: %s", change.Seq, change.Line) })
	return reply{Text: text, Data: map[string]any{"id": why.Item.ID, "status": why.Item.Status}}, nil
}
