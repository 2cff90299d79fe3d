package ledger

import (
	"cmp"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// reachDecision flags a decision that has lost a premise, breaks a hard item or is due to switch.
func (w *wave) reachDecision(decision contracts.Decision, suspects []*item) {
	review := w.reviews[decision.ID]
	review.Decision = decision.ID
	reasons := append(w.lostPremises(decision.Premises), w.breaches(decision, suspects)...)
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
