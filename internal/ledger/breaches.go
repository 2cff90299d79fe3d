package ledger

import (
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// Every hard item meets every decision that was recorded or cannot be undone. In a large ledger, a
// choice made in passing meets only those that share its words, or an entry's cost would grow with the ledger.
const (
	meetAllUpTo     = 256  // items in force
	choicesMet      = 16   // by a new item: the latest that share its words
	itemsLookedOver = 2000 // for a new choice: the latest
)

func inPassing(d contracts.Decision) bool { return d.Item != "" && !d.Irreversible }

func tellingTerms(text string) []string {
	return slices.DeleteFunc(words.Terms(text), func(term string) bool { return '0' <= term[0] && term[0] <= '9' })
}

// bears reports whether a choice has enough of an item's terms.
func bears(shared, itemTerms int) bool { return shared >= 2 || shared == 1 && itemTerms <= 3 }

// suspects returns, by decision, the hard items that the entry brings to bear on it.
func (w *wave) suspects() map[string][]*item {
	suspects := map[string][]*item{}
	if len(w.decisions.records) == 0 {
		return suspects
	}
	for _, it := range w.newlyBinding() {
		for _, id := range w.decisionsMetBy(it) {
			suspects[id] = append(suspects[id], it)
		}
	}
	for _, decision := range w.minutes.Decisions {
		if decision.Entry == w.entry.Seq {
			suspects[decision.ID] = w.itemsMetBy(decision)
		}
	}
	return suspects
}

func (w *wave) decisionsMetBy(it *item) (ids []string) {
	if w.Ledger().live <= meetAllUpTo {
		return slices.Collect(maps.Keys(w.decisions.records))
	}
	terms, shared := tellingTerms(it.Quote), map[string]int{}
	for _, term := range terms {
		for _, id := range w.decisions.ids[topicTerm+term] {
			shared[id]++
		}
	}
	for id, count := range shared {
		if bears(count, len(terms)) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, CompareIDs)
	return slices.Concat(ids[max(len(ids)-choicesMet, 0):], w.decisions.ids[topicWeighty])
}

func (w *wave) itemsMetBy(decision contracts.Decision) (met []*item) {
	l := w.Ledger()
	if l.live <= meetAllUpTo || !inPassing(decision) {
		return l.items
	}
	terms := tellingTerms(decision.Choice.Choice)
	for _, it := range l.items[max(len(l.items)-itemsLookedOver, 0):] {
		if !it.Strength.Hard() {
			continue
		}
		// A stem is the start of its word but for a last letter, and is far quicker to look for than terms are to make.
		quote := strings.ToLower(it.Quote)
		if slices.ContainsFunc(terms, func(term string) bool { return strings.Contains(quote, term[:max(len(term)-1, 1)]) }) {
			if own := tellingTerms(it.Quote); bears(words.Shared(own, terms), len(own)) {
				met = append(met, it)
			}
		}
	}
	return met
}

// breaches runs some hard constraints on a decision.
func (w *wave) breaches(decision contracts.Decision, suspects []*item) (reasons []string) {
	if len(suspects) == 0 {
		return nil
	}
	l := w.Ledger()
	task := taskOf(decision, l.Item(decision.Item))
	for _, it := range suspects {
		if it.Status != contracts.StatusActive || !it.Strength.Hard() || it.Source.Entry == decision.Entry || it.ID == decision.Item {
			continue
		}
		if reason, _, _ := task.meets(limitsOf(it), nil); reason != "" || it.Life == contracts.LifeConversation || !w.Breaks(*it, decision) {
			continue
		}
		if l.applies(it, &task) {
			reasons = append(reasons, "it breaks "+it.ID)
		}
	}
	return reasons
}

// newlyBinding returns the hard items that the entry made or changed, and those whose exception it ended.
func (w *wave) newlyBinding() (items []*item) {
	for i := range w.outcome.Items {
		switch it := &w.outcome.Items[i]; {
		case !it.Status.Live():
			for _, id := range it.Relations.Overrides {
				items = append(items, w.Ledger().successor(id))
			}
		case it.Strength.Hard() && w.entry.Feedback == nil && !w.onlyPins(it.ID):
			items = append(items, it)
		}
	}
	return items
}

// taskOf says where and when a decision holds: as the item that made it does, or else everywhere, for the year ahead.
func taskOf(decision contracts.Decision, it *item) Task {
	task := Task{Situation: contracts.Situation{Task: decision.Question}, From: decision.At, Until: decision.At.AddDate(1, 0, 0)}
	if it == nil {
		return task
	}
	task.Scope, task.Conversation = it.Scope, it.Source.Conversation
	if it.Subject != "" {
		task.Subjects = []string{it.Subject}
	}
	if !it.Validity.From.IsZero() {
		task.From = it.Validity.From
	}
	if !it.Validity.Until.IsZero() {
		task.Until = it.Validity.Until
	}
	return task
}
