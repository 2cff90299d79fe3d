package checker

import (
	"context"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Judge is a model that is asked about what no compiled check could decide.
type Judge interface {
	// Judge returns its opinions on the items, in any order. It may leave items out.
	Judge(ctx context.Context, task, draft string, items []contracts.Item) ([]Opinion, error)
}

// Opinion is a judge's view of one item. It counts only if Quote is in the draft.
type Opinion struct {
	// Item is the item's id.
	Item string `json:"item"`
	// Outcome is met or broken. Anything else leaves the item unknown.
	Outcome contracts.Outcome `json:"outcome"`
	Quote   string            `json:"quote"`
	Reason  string            `json:"reason"`
}

// askJudge leaves its failure in the results too.
func (c *Checker) askJudge(ctx context.Context, d *draft, results []contracts.Result) error {
	var open []contracts.Item
	isOpen := func(r contracts.Result) bool { return r.Outcome == contracts.OutcomeUnknown && r.Item.Rule == "" }
	for _, r := range results {
		if isOpen(r) {
			open = append(open, r.Item)
		}
	}
	if len(open) == 0 {
		return nil
	}
	opinions, err := c.Judge.Judge(ctx, d.task.text, d.text, open)
	for i, r := range results {
		if !isOpen(r) {
			continue
		}
		if err != nil {
			results[i].Reason += "; the judge failed: " + err.Error()
			continue
		}
		n := slices.IndexFunc(opinions, func(o Opinion) bool { return o.Item == r.Item.ID })
		if n < 0 || opinions[n].Outcome != contracts.OutcomeMet && opinions[n].Outcome != contracts.OutcomeBroken {
			continue
		}
		quote := strings.TrimSpace(opinions[n].Quote)
		start := strings.Index(d.text, quote)
		if quote == "" || start < 0 {
			results[i].Reason += "; the judge's quote is not in the draft"
			continue
		}
		results[i] = d.result(r.Item, finding{opinions[n].Outcome, "judge", opinions[n].Reason, []span{{start, start + len(quote)}}})
	}
	return err
}
