package ledger

import (
	"cmp"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// reachDecision flags a decision that has lost a premise, breaks a hard item or is due to switch.
func (w *wave) reachDecision(decision contracts.Decision) {
	review := w.reviews[decision.ID]
	review.Decision = decision.ID
	reasons := append(w.lostPremises(decision.Premises), w.breaches(decision)...)
	for _, doubt := range w.outcome.Doubts {
		if doubt.Cause == contracts.CausePaid && slices.ContainsFunc(doubt.Old, func(c Cited) bool { return c.ID == decision.Item }) {
			reasons = append(reasons, "later words go against it")
		}
	}
	if len(reasons) > 0 {
		w.shaken[decision.ID] = "flagged"
		w.note(contracts.EffectFlagged, decision.ID, reasons...)
	}
	if by := w.switchedBy(decision); by != "" {
		review.Switched, w.shaken[decision.ID] = by, "switched"
		reasons = append(reasons, "its switch condition was met by "+by)
		w.note(contracts.EffectSwitched, decision.ID, cmp.Or(decision.Switch, decision.SwitchWhen))
	}
	switch {
	case len(reasons) > 0:
		review.Reasons = with(review.Reasons, reasons...)
	case len(review.Reasons) > 0 && clears(w.entry, decision, w.minutes):
		review.Reasons = nil
		w.note(contracts.EffectConfirmed, decision.ID)
	default:
		return
	}
	w.Reviews = append(w.Reviews, review)
}

func (w *wave) switchedBy(decision contracts.Decision) string {
	if decision.Switch == "" && decision.SwitchWhen == "" || decision.Entry == w.entry.Seq || w.reviews[decision.ID].Switched != "" {
		return ""
	}
	for _, news := range w.news {
		if w.Switches(decision, news) {
			return news.ID
		}
	}
	return ""
}

// breaches runs the hard constraints on a decision: all of them when it is new, and later each one that comes to bind.
func (w *wave) breaches(decision contracts.Decision) (reasons []string) {
	suspects := w.newlyBinding()
	if decision.Entry == w.entry.Seq {
		suspects = w.Ledger().items
	}
	if len(suspects) == 0 {
		return nil
	}
	task := taskOf(decision, w.Ledger().Item(decision.Item))
	var set *Set
	for _, it := range suspects {
		if it.Status != contracts.StatusActive || !it.Strength.Hard() || it.Source.Entry == decision.Entry || it.ID == decision.Item {
			continue
		}
		if reason, _, _ := task.meets(it, nil); reason != "" || it.Life == contracts.LifeConversation || !w.Breaks(*it, decision) {
			continue
		}
		if set == nil {
			set = new(w.Ledger().Applicable(task))
		}
		if set.has(it.ID) {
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

// clears reports whether the person has looked at a decision again and let it stand.
func clears(entry contracts.Entry, decision contracts.Decision, minutes Minutes) bool {
	return corrects(entry, contracts.ActionConfirm, decision.ID) || slices.ContainsFunc(minutes.Questions, func(q contracts.Question) bool {
		return q.Cause == contracts.CausePaid && q.Status != contracts.StandingOpen && slices.Contains(q.Items, decision.Item)
	})
}

// reachResult voids a result that has lost a premise, or to which something else now applies.
func (w *wave) reachResult(result contracts.StoredResult) {
	reasons := w.lostPremises(result.Premises)
	footing := result.Footing
	task := Task{Situation: result.Situation, From: footing.From, Until: footing.Until, Things: footing.Things}
	if len(w.outcome.Items) > 0 {
		if set := w.Ledger().Applicable(task); set.Basis("") != footing.Basis {
			reasons = append(reasons, "what applies to it has changed: "+changeLine(w.entry, w.outcome.Effects))
		}
	}
	if w.entry.Observation != nil {
		reasons = append(reasons, w.lostPremises(footing.Facts)...)
	}
	if len(reasons) == 0 {
		return
	}
	result.Status, result.Voided = contracts.StandingVoid, reasons
	w.Settled.Results, w.shaken[result.ID] = append(w.Settled.Results, result), "voided"
	w.note(contracts.EffectVoided, result.ID, reasons...)
}

// Footing says what a result for a task rests on in this ledger.
func (l *Ledger) Footing(task Task) contracts.Footing {
	set := l.Applicable(task)
	footing := contracts.Footing{Basis: set.Basis(""), From: task.From, Until: task.Until, Things: task.Things}
	for i := range set.Items {
		if set.Items[i].Kind == contracts.KindFact {
			footing.Facts = append(footing.Facts, set.Items[i].ID)
		}
	}
	return footing
}

// Differences says how what applies now differs from what applied before.
func Differences(before, now Set) (effects []contracts.Effect) {
	was := map[string]contracts.Applied{}
	for _, it := range before.Items {
		was[it.ID] = it
	}
	alone := func(it contracts.Applied) string { return Set{Items: []contracts.Applied{it}}.Basis("") }
	successors := map[string]string{}
	for _, it := range now.Items {
		switch old, known := was[it.ID]; {
		case !known:
			effects = append(effects, contracts.Effect{Kind: contracts.EffectAdded, ID: it.ID, Words: it.Quote})
		case alone(old) != alone(it):
			effects = append(effects, contracts.Effect{Kind: contracts.EffectRetagged, ID: it.ID, Words: it.Quote})
		}
		for _, id := range it.Relations.Replaces {
			successors[id] = it.ID
		}
		delete(was, it.ID)
	}
	for _, it := range inOrder(was) {
		gone := contracts.Effect{Kind: contracts.EffectEnded, ID: it.ID, By: successors[it.ID], Words: it.Quote}
		if gone.By != "" {
			gone.Kind = contracts.EffectReplaced
		}
		effects = append(effects, gone)
	}
	return effects
}
