package ledger

import (
	"cmp"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// Retell writes the prompt again, for an answer that the caller has taken things out of.
// What exceeds the limit in bytes is omitted, soft items first.
func Retell(answer contracts.ApplyResponse, limit int) contracts.ApplyResponse {
	items := slices.SortedStableFunc(slices.Values(answer.Items), func(a, b contracts.Applied) int {
		return cmp.Compare(Section(&a.Item), Section(&b.Item))
	})
	answer.Items, answer.Omitted = nil, slices.Clone(answer.Omitted)
	room := limit - frameBytes
	for i := range items {
		if cost := len(line(&items[i])); cost <= room {
			room -= cost
			answer.Items = append(answer.Items, items[i])
		} else {
			answer.Omitted = append(answer.Omitted, omission(&items[i].Item, contracts.ReasonBudget))
		}
	}
	answer.Prompt = prompt(&answer, limit)
	return answer
}

// Told returns what a prompt says of one item, with the title that it stands under.
func Told(it *contracts.Applied) string { return sections[Section(&it.Item)] + line(it) }
