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
	Set Set
	Request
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
	answer := contracts.ApplyResponse{Freshness: b.Freshness, Omitted: []contracts.Omission{}}
	answer.Observations, answer.Clashes, answer.LeftOut = b.Observations, b.Clashes, b.Set.countLeftOut()
	answer.Unlisted, answer.UnlistedHard = b.Set.unlisted()
	items := b.Set.Items
	if b.Depth == contracts.DepthQuick {
		items = slices.DeleteFunc(slices.Clone(items), func(it contracts.Applied) bool {
			distant := !atHand(&it.Item, it.DependsOn)
			if distant {
				answer.Omitted = append(answer.Omitted, omission(&it.Item, contracts.ReasonDepth))
			}
			return distant
		})
	}
	chosen, cut := b.choose(items)
	answer.Items, answer.Omitted = chosen, append(answer.Omitted, cut...)
	if b.Set.rest != nil {
		nameOnlyRunnersUp(&answer)
	}
	if b.write(&answer); b.Budget > 0 && len(answer.Prompt) > b.Budget*bytesPerToken {
		shed(&answer, b.Budget*bytesPerToken)
		b.write(&answer)
	}
	return answer
}

// write adds to an answer what goes with its items, and the prompt.
func (b Briefing) write(answer *contracts.ApplyResponse) {
	answer.Questions = []contracts.Question{}
	given := make(map[string]bool, len(answer.Items))
	for i := range answer.Items {
		given[answer.Items[i].ID] = true
	}
	for _, question := range b.Questions {
		if slices.ContainsFunc(question.Items, func(id string) bool { return given[id] }) {
			answer.Questions = append(answer.Questions, question)
		}
	}
	if b.Depth != contracts.DepthQuick {
		answer.Decisions, answer.DueChecks = relatedDecisions(b.Decisions, given), b.Checks
	}
	answer.Prompt = prompt(answer, b.Budget*bytesPerToken)
}

func (s Set) countLeftOut() (counts map[contracts.Reason]int) {
	if s.rest != nil {
		return s.rest.leftOut
	}
	for _, out := range s.LeftOut {
		if counts == nil {
			counts = map[contracts.Reason]int{}
		}
		counts[out.Reason]++
	}
	return counts
}

// unlisted counts the items that apply, but did not make a shortlist.
func (s Set) unlisted() (count, hard int) {
	if s.rest == nil {
		return 0, 0
	}
	hard = s.rest.whole.hard
	for i := range s.Items {
		if s.Items[i].Strength.Hard() {
			hard--
		}
	}
	return s.rest.whole.count - len(s.Items), hard
}

// atHand reports whether an item belongs in a quick answer: it is pinned, or it is no long-term goal and
// waits on no matter, thing or path that the request did not name.
func atHand(it *item, open []string) bool {
	if it.Pinned {
		return true
	}
	return (it.Kind != contracts.KindGoal || it.Life == contracts.LifeConversation) &&
		!slices.ContainsFunc(open, func(name string) bool { return name != contracts.ScopePlace && name != contracts.ScopeChannel })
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
	room := b.room()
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
	order := b.rank(items)
	fitting, cut := order[:0], make([]contracts.Omission, 0, len(items))
	for _, i := range order {
		it, size := &items[i], room+1
		if b.Budget == 0 && it.Strength.Hard() || len(it.Quote) < room {
			size = cost(it)
		}
		if size <= room {
			room, fitting = room-size, append(fitting, i)
		} else {
			cut = append(cut, omission(&it.Item, contracts.ReasonBudget))
		}
	}
	chosen = make([]contracts.Applied, len(fitting))
	for n, i := range fitting {
		chosen[n] = items[i]
	}
	return chosen, cut
}

// weights let strength decide among items of like relevance.
var weights = map[contracts.Strength]float64{
	contracts.StrengthMust: 0.04, contracts.StrengthMustNot: 0.06, contracts.StrengthPrefer: 0.02, contracts.StrengthUnknown: 0.01,
}

// prior is what an item adds to its rank, whatever the task.
func prior(it *item) float64 {
	if it.Life == contracts.LifeConversation {
		return weights[it.Strength] + merit(it) + 0.1 // it was said for this very task
	}
	return weights[it.Strength] + merit(it)
}

func (b Briefing) rank(items []contracts.Applied) []int {
	scores := b.Relevance(items)
	order := make([]int, len(items))
	for i := range items {
		order[i], scores[i] = i, scores[i]+prior(&items[i].Item)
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
