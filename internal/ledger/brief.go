package ledger

import (
	"cmp"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// softTokens is what soft items may fill when the request sets no budget.
const softTokens = 1500

// bytesPerToken is a rough measure that needs no tokenizer and errs little in either language.
const bytesPerToken = 4

// Briefing is what an agent is to be told, before it is cut to size.
type Briefing struct {
	Set       Set
	Depth     contracts.Depth
	Budget    int // in tokens; 0 for none
	Questions []contracts.Question
	Decisions []contracts.Decision
	Checks    []contracts.OpenCheck
	Freshness contracts.Freshness
	// Observations are those that bear on the task.
	Observations []contracts.Observation
	Clashes      []contracts.Clash
	// Relevance scores items from 0 to 1 for the task. It is called only when not all of them fit.
	Relevance func([]contracts.Applied) []float64
}

// Brief chooses what fits, says what does not, and writes the prompt.
func Brief(b Briefing) contracts.ApplyResponse {
	answer := contracts.ApplyResponse{Freshness: b.Freshness, Omitted: []contracts.Omission{}, Questions: []contracts.Question{}}
	answer.Observations, answer.Clashes = b.Observations, b.Clashes
	items := b.Set.Items
	if b.Depth == contracts.DepthQuick {
		items = slices.DeleteFunc(slices.Clone(items), func(it contracts.Applied) bool {
			if !atHand(&it) {
				answer.Omitted = append(answer.Omitted, omission(&it.Item, contracts.ReasonDepth))
			}
			return !atHand(&it)
		})
	}
	applies := make(map[string]bool, len(items))
	for i := range items {
		applies[items[i].ID] = true
	}
	for _, question := range b.Questions {
		if slices.ContainsFunc(question.Items, func(id string) bool { return applies[id] }) {
			answer.Questions = append(answer.Questions, question)
		}
	}
	if b.Depth != contracts.DepthQuick {
		answer.Decisions, answer.DueChecks = relatedDecisions(b.Decisions, applies), b.Checks
	}

	chosen, cut := b.choose(items)
	answer.Items, answer.Omitted = chosen, append(answer.Omitted, cut...)
	shed(&answer, b.Budget*bytesPerToken)
	answer.Prompt = prompt(&answer, b.Budget*bytesPerToken)
	for _, out := range b.Set.LeftOut {
		if answer.LeftOut == nil {
			answer.LeftOut = map[contracts.Reason]int{}
		}
		answer.LeftOut[out.Reason]++
	}
	return answer
}

// atHand reports whether an item belongs in a quick answer: it is pinned, or it is no long-term goal and
// waits on no matter, thing or path that the request did not name.
func atHand(it *contracts.Applied) bool {
	if it.Pinned {
		return true
	}
	return (it.Kind != contracts.KindGoal || it.Life == contracts.LifeConversation) &&
		!slices.ContainsFunc(it.DependsOn, func(name string) bool { return name != contracts.ScopePlace && name != contracts.ScopeChannel })
}

func relatedDecisions(decisions []contracts.Decision, applies map[string]bool) []contracts.Decision {
	var related []contracts.Decision
	for _, d := range decisions {
		free := d.Item == "" && (len(d.Premises) == 0 || len(d.Review) > 0)
		if free || applies[d.Item] || slices.ContainsFunc(d.Premises, func(id string) bool { return applies[id] }) {
			related = append(related, d)
		}
	}
	return related
}

// choose returns the items that fit. Where some do not, the pinned come first, and then the most relevant.
func (b Briefing) choose(items []contracts.Applied) (chosen []contracts.Applied, cut []contracts.Omission) {
	room := softTokens * bytesPerToken
	if b.Budget > 0 {
		room = b.Budget*bytesPerToken - frameBytes
	}
	cost := func(it *contracts.Applied) int {
		if b.Budget == 0 && it.Strength.Hard() {
			return 0
		}
		return len(line(it))
	}
	needed := 0
	for i := 0; i < len(items) && needed <= room; i++ {
		needed += cost(&items[i])
	}
	if needed <= room && (b.Budget == 0 || len(items) < 2) {
		return items, nil
	}
	chosen = []contracts.Applied{}
	for _, i := range b.rank(items) {
		if it := &items[i]; b.Budget == 0 && it.Strength.Hard() || room > len(it.Quote) && cost(it) <= room {
			room -= cost(it)
			chosen = append(chosen, *it)
		} else {
			cut = append(cut, omission(&it.Item, contracts.ReasonBudget))
		}
	}
	return chosen, cut
}

// weights let strength decide among items of like relevance.
var weights = map[contracts.Strength]float64{
	contracts.StrengthMust: 0.04, contracts.StrengthMustNot: 0.06, contracts.StrengthPrefer: 0.02, contracts.StrengthUnknown: 0.01,
}

func (b Briefing) rank(items []contracts.Applied) []int {
	scores := b.Relevance(items)
	order := make([]int, len(items))
	for i := range items {
		order[i] = i
		scores[i] += weights[items[i].Strength] + merit(&items[i].Item)
		if items[i].Life == contracts.LifeConversation {
			scores[i] += 0.1 // it was said for this very task
		}
	}
	slices.SortFunc(order, func(x, y int) int {
		return cmp.Or(pinnedFirst(&items[x].Item, &items[y].Item), cmp.Compare(scores[y], scores[x]), cmp.Compare(y, x))
	})
	return order
}

func pinnedFirst(a, b *item) int {
	switch {
	case a.Pinned == b.Pinned:
		return 0
	case a.Pinned:
		return -1
	}
	return 1
}
