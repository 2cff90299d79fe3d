package lessons

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

const (
	mostCandidates = 20
	// comparedForMerging is how many of the latest standing items are compared with each other.
	comparedForMerging = 300
)

// RefuseBudget returns why a standing budget cannot be set, or nil.
func (m *Memory) RefuseBudget(tokens int) error {
	if m.budget > 0 && tokens > m.budget {
		return contracts.Problemf(contracts.CodeConflict, "the standing budget is %d tokens, and it can only fall", m.budget)
	}
	return nil
}

func (m *Memory) over() int {
	if m.budget == 0 {
		return 0
	}
	return max(ledger.TokensIn(m.standingBytes)-m.budget, 0)
}

// Standing returns the account of what is always loaded.
func (m *Memory) Standing() contracts.StandingLoad {
	load := contracts.StandingLoad{Items: m.standingItems, Tokens: ledger.TokensIn(m.standingBytes), Budget: m.budget, Over: m.over()}
	if load.Over > 0 {
		load.Candidates = m.trim(load.Over)
	}
	return load
}

func (m *Memory) overBudget(entry contracts.Entry, position int) contracts.Signal {
	load := m.Standing()
	signal := contracts.Signal{
		ID: ledger.ID(ledger.PrefixSignal, entry.Seq, position), Kind: contracts.SignalOverBudget, Entry: entry.Seq, At: entry.ReceivedAt,
		Evidence:   fmt.Sprintf("what is always loaded came to %d tokens, %d over the budget of %d", load.Tokens, load.Over, load.Budget),
		Repair:     contracts.SignalRepair{Status: contracts.RepairManual, Advice: "Nothing was dropped. End some items, or give them a scope."},
		Candidates: load.Candidates,
	}
	if said := entry.Utterance; said != nil {
		signal.Utterance, signal.At = said.ID, said.SaidAt
	}
	return signal
}

// trim lists the items that say much the same as another, and then those that would be missed least,
// until there is twice as much to choose from as must go.
func (m *Memory) trim(over int) []contracts.TrimCandidate {
	standing := slices.DeleteFunc(slices.Clone(m.ledger.Items()), func(it *contracts.Item) bool { return ledger.StandingBytes(it) == 0 })
	candidates := merges(standing[max(len(standing)-comparedForMerging, 0):])
	listed, saved := map[string]bool{}, 0
	for _, c := range candidates {
		listed[c.Item], listed[c.Into], saved = true, true, saved+c.Tokens
	}
	slices.SortStableFunc(standing, func(a, b *contracts.Item) int {
		aRank, _ := worth(a)
		bRank, _ := worth(b)
		return cmp.Compare(aRank, bRank)
	})
	for _, it := range standing {
		if saved >= 2*over || len(candidates) >= mostCandidates {
			break
		}
		if !listed[it.ID] {
			_, why := worth(it)
			retire := candidate(it, "retire", why)
			candidates, saved = append(candidates, retire), saved+retire.Tokens
		}
	}
	return candidates
}

func candidate(it *contracts.Item, action, why string) contracts.TrimCandidate {
	return contracts.TrimCandidate{Item: it.ID, Quote: it.Quote, Action: action, Tokens: ledger.TokensIn(ledger.StandingBytes(it)), Why: why}
}

// worth ranks an item by how much it would be missed, and says why.
func worth(it *contracts.Item) (rank int, why string) {
	switch {
	case it.Pinned || !it.Source.RestatedAt.IsZero() || it.Helped > 0:
		return 5, "it has been needed, but nothing else is left"
	case it.Helped < 0 && !it.Strength.Hard():
		return 0, "feedback says that it did not help"
	case it.Status == contracts.StatusToCheck:
		return 1, "it was never confirmed"
	case it.Kind == contracts.KindFact:
		return 3, "it is among the oldest facts"
	case !it.Strength.Hard():
		return 2, "it is among the oldest soft items"
	}
	return 4, "it is among the oldest hard items, and may need only a scope"
}

func merges(items []*contracts.Item) (candidates []contracts.TrimCandidate) {
	profiles, paired := make([]*profile, len(items)), make([]bool, len(items))
	for i, it := range items {
		profiles[i] = describe(it.Quote[:min(len(it.Quote), longestWords)])
		for j, other := range items[:i] {
			if paired[j] || len(candidates) == mostCandidates || !profiles[i].against(profiles[j]).close() || !mergeable(it, other) {
				continue
			}
			lesser, kept := other, it
			if other.Strength.Hard() && !it.Strength.Hard() {
				lesser, kept = it, other
			}
			merge := candidate(lesser, "merge", "it says much the same as "+kept.ID)
			merge.Into, paired[i], paired[j] = kept.ID, true, true
			candidates = append(candidates, merge)
			break
		}
	}
	return candidates
}

func mergeable(a, b *contracts.Item) bool {
	return a.Negative == b.Negative && strings.EqualFold(a.Subject, b.Subject) && ledger.Agree(a.Values, b.Values) <= ledger.Equal
}
