package ledger

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Grants returns the grants that are not spent, oldest first.
func (a *Agenda) Grants() []contracts.Grant { return inOrder(a.grants) }

func (a *Agenda) foldGrants(entry contracts.Entry) (changed []contracts.Grant) {
	event := entry.Grant
	if event == nil {
		return nil
	}
	for _, grant := range a.Grants() {
		switch {
		case slices.Contains(event.Grants, grant.ID):
			grant.Status = event.Status
		case event.Terms != nil && grant.Digest != "" && grant.Digest == event.Terms.Digest:
			grant.Status = contracts.StandingMoot // it was for another basis
		default:
			continue
		}
		changed = append(changed, grant)
	}
	if event.Terms != nil {
		changed = append(changed, contracts.Grant{ID: ID(PrefixGrant, entry.Seq, 1), Entry: entry.Seq, GrantTerms: *event.Terms, Status: event.Status})
	}
	return changed
}

// Action is something that an agent is about to do, with all that bears on whether it may.
type Action struct {
	// Terms is what a grant for it would be bound to. Why is empty unless it is irreversible.
	Terms     contracts.GrantTerms
	Results   []contracts.Result
	Questions []contracts.Question
	Grants    []contracts.Grant
	Freshness contracts.Freshness
	// Covers reports whether a permission or a stop names the action.
	Covers func(contracts.Item) bool
}

// Gate rules on an action. The ruling holds only once the event, if there is one, is in the log.
func Gate(a Action) (contracts.GateResponse, *contracts.GrantEvent) {
	answer := contracts.GateResponse{Freshness: a.Freshness, Basis: a.Terms.Basis, Results: []contracts.Result{}}
	rule := func(ruling contracts.Ruling, ground contracts.Ground, reason string, results ...contracts.Result) contracts.GateResponse {
		answer.Ruling, answer.Ground, answer.Reason = ruling, ground, reason
		answer.Results = append(answer.Results, results...)
		return answer
	}
	w := a.weigh()
	answer.Unjudged = w.unjudged
	switch {
	case len(w.broken) > 0:
		return rule(contracts.RulingDeny, contracts.GroundBroken, "it breaks "+quotedResults(w.broken), w.broken...), nil
	case len(w.doubtful) > 0:
		return rule(contracts.RulingAsk, contracts.GroundUnconfirmed, "it breaks "+quotedResults(w.doubtful)+", which is not settled", w.doubtful...), nil
	}
	if a.Terms.Why != "" {
		grant := a.grant(func(g contracts.Grant) bool { return g.Digest == a.Terms.Digest && g.Basis == a.Terms.Basis })
		switch answer.Grant = grant.ID; grant.Status {
		case contracts.StandingGranted:
			w.spent = append([]string{grant.ID}, w.spent...)
		case contracts.StandingRefused:
			return rule(contracts.RulingDeny, contracts.GroundRefused, "the person has refused it"), nil
		case contracts.StandingOpen:
			return rule(contracts.RulingAsk, contracts.GroundIrreversible, a.Terms.Why), nil
		default:
			return rule(contracts.RulingAsk, contracts.GroundIrreversible, a.Terms.Why), &contracts.GrantEvent{Terms: &a.Terms, Status: contracts.StandingOpen}
		}
	}
	switch {
	// Words on their way may void a grant. Words that nobody could read were there when the person gave it.
	case a.Freshness.Behind > 0, len(a.Freshness.Unread) > 0 && len(w.spent) == 0:
		return rule(contracts.RulingAsk, contracts.GroundUnread, "words that may forbid it have not been read"), nil
	case len(w.spent) > 0:
		answer.Grant = w.spent[0]
		return rule(contracts.RulingAllow, contracts.GroundGranted, "the person has let it through, once", w.waived...),
			&contracts.GrantEvent{Grants: w.spent, Status: contracts.StandingRedeemed}
	case len(w.permits) > 0:
		return rule(contracts.RulingAllow, contracts.GroundPermitted, "it is permitted by "+quotedResults(w.permits), w.permits...), nil
	}
	return rule(contracts.RulingAllow, contracts.GroundClear, "nothing on record is known to forbid it"), nil
}

// weighing sorts the applicable items by what they mean for an action.
type weighing struct {
	broken, doubtful, waived, permits []contracts.Result
	unjudged, spent                   []string
}

func (a Action) weigh() (w weighing) {
	for _, result := range a.Results {
		it := result.Item
		if it.Kind == contracts.KindStop && result.Outcome != contracts.OutcomeBroken && a.Covers(it) {
			result.Outcome, result.Method, result.Reason = contracts.OutcomeBroken, "stop", "the stop covers it"
		}
		switch {
		case it.Kind == contracts.KindPermission && it.Status == contracts.StatusActive && a.Covers(it):
			w.permits = append(w.permits, result)
		case !binding(&it):
		case result.Outcome == contracts.OutcomeUnknown:
			w.unjudged = append(w.unjudged, it.ID)
		case result.Outcome != contracts.OutcomeBroken:
		case a.waiver(it).ID != "":
			w.waived, w.spent = append(w.waived, result), append(w.spent, a.waiver(it).ID)
		case a.unsettled(it):
			w.doubtful = append(w.doubtful, result)
		default:
			w.broken = append(w.broken, result)
		}
	}
	return w
}

func (a Action) grant(fits func(contracts.Grant) bool) contracts.Grant {
	if i := slices.IndexFunc(a.Grants, fits); i >= 0 {
		return a.Grants[i]
	}
	return contracts.Grant{}
}

func (a Action) waiver(it item) contracts.Grant {
	return a.grant(func(g contracts.Grant) bool {
		return g.Item == it.ID && g.Status == contracts.StandingGranted && (g.Conversation == "" || g.Conversation == a.Terms.Conversation)
	})
}

// unsettled reports whether an item is unconfirmed or under question. An agent's own report that
// it was lifted unsettles nothing, and nor does the offer to keep it for good.
func (a Action) unsettled(it item) bool {
	return it.Status == contracts.StatusToCheck || slices.ContainsFunc(a.Questions, func(q contracts.Question) bool {
		return q.Cause != contracts.CauseRelayed && q.Cause != contracts.CauseKeep && slices.Contains(q.Items, it.ID)
	})
}

// binding reports whether breaking an item stops an action.
func binding(it *item) bool { return it.Strength.Hard() || it.Kind == contracts.KindStop }

func quotedResults(results []contracts.Result) string {
	parts := make([]string, len(results))
	for i := range results {
		parts[i] = results[i].Item.ID + " " + quoted(cite(&results[i].Item))
	}
	return strings.Join(parts, " and ")
}

// Upsets reports whether an entry could change what applies, or a grant.
func Upsets(entry contracts.Entry) bool {
	switch entry.Kind {
	case contracts.EntryUtterance:
		return entry.Utterance == nil || entry.Utterance.Role == contracts.RoleUser
	case contracts.EntryFeedback, contracts.EntryOpenCheck, contracts.EntryResult:
		return false
	}
	return true
}
