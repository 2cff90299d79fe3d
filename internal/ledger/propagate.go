package ledger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Review says why a decision needs another look. With no reasons, it needs none.
type Review struct {
	Decision string   `json:"decision"`
	Reasons  []string `json:"reasons,omitempty"`
}

// Dependents follows a change to the decisions that rest on it.
type Dependents struct {
	*Agenda
	reviews map[string][]string
}

// NewDependents returns the state for an empty space.
func NewDependents() *Dependents { return &Dependents{NewAgenda(), map[string][]string{}} }

// PutReviews stores reviews that an earlier fold returned.
func (d *Dependents) PutReviews(reviews []Review) {
	for _, review := range reviews {
		putIf(d.reviews, review.Decision, review.Reasons, len(review.Reasons) > 0)
	}
}

// Reviewed returns the decisions with their reasons for review filled in.
func (d *Dependents) Reviewed(decisions []contracts.Decision) []contracts.Decision {
	for i := range decisions {
		decisions[i].Review = d.reviews[decisions[i].ID]
	}
	return decisions
}

// Breaks reports whether a decision's choice breaks a hard item.
type Breaks func(contracts.Item, contracts.Decision) bool

// Propagate flags each decision that the entry unsettles, directly or through other decisions,
// and writes the entry's change line. A decision is flagged, never undone.
func (d *Dependents) Propagate(step Step, outcome Outcome, minutes Minutes, breaks Breaks) ([]Review, contracts.Change) {
	d.Put(minutes)
	shaken := map[string]string{}
	for _, effect := range outcome.Effects {
		if slices.Contains(unsettling, effect.Kind) {
			shaken[effect.ID] = string(effect.Kind)
		}
	}
	for _, decision := range minutes.Decisions {
		if decision.Status == contracts.StandingWithdrawn {
			shaken[decision.ID] = string(decision.Status)
		}
	}
	var reviews []Review
	// A premise is always older than what rests on it, so one pass in order reaches everything.
	for _, decision := range d.Decisions() {
		before := d.reviews[decision.ID]
		if reasons := unsettled(decision, shaken, outcome, breaks); len(reasons) > 0 {
			shaken[decision.ID] = "flagged"
			reviews = append(reviews, Review{decision.ID, with(before, reasons...)})
		} else if len(before) > 0 && clears(step.Entry, decision, minutes) {
			reviews = append(reviews, Review{Decision: decision.ID})
		}
	}
	d.PutReviews(reviews)
	return reviews, change(step, outcome, minutes, reviews)
}

var unsettling = []contracts.EffectKind{contracts.EffectReplaced, contracts.EffectEnded, contracts.EffectExpired, contracts.EffectRetagged}

func unsettled(decision contracts.Decision, shaken map[string]string, outcome Outcome, breaks Breaks) (reasons []string) {
	for _, premise := range decision.Premises {
		if how := shaken[premise]; how != "" {
			reasons = append(reasons, fmt.Sprintf("its premise %s was %s", premise, how))
		}
	}
	for _, doubt := range outcome.Doubts {
		if doubt.Cause == contracts.CausePaid && slices.ContainsFunc(doubt.Old, func(c Cited) bool { return c.ID == decision.Item }) {
			reasons = append(reasons, "later words go against it")
		}
	}
	for _, it := range outcome.Items {
		binds := it.Status == contracts.StatusActive && it.Strength.Hard() && it.Life != contracts.LifeConversation
		if binds && it.Source.Entry != decision.Entry && it.ID != decision.Item && breaks(it, decision) {
			reasons = append(reasons, "it breaks "+it.ID)
		}
	}
	return reasons
}

// clears reports whether the person has looked at a decision again and let it stand.
func clears(entry contracts.Entry, decision contracts.Decision, minutes Minutes) bool {
	return corrects(entry, contracts.ActionConfirm, decision.ID) || slices.ContainsFunc(minutes.Questions, func(q contracts.Question) bool {
		return q.Cause == contracts.CausePaid && q.Status != contracts.StandingOpen && slices.Contains(q.Items, decision.Item)
	})
}

func change(step Step, outcome Outcome, minutes Minutes, reviews []Review) contracts.Change {
	entry := step.Entry
	c := contracts.Change{
		Seq: entry.Seq, Kind: entry.Kind, ReceivedAt: entry.ReceivedAt, By: entry.By,
		Effects: slices.Clone(outcome.Effects), Notes: step.Reading.Notes,
	}
	if entry.Utterance != nil {
		c.Utterance = entry.Utterance.ID
	}
	note := func(standing contracts.Standing, fresh contracts.EffectKind, id, words string) {
		c.Effects = append(c.Effects, contracts.Effect{Kind: effectOf(standing, fresh), ID: id, Words: words})
	}
	for _, q := range minutes.Questions {
		note(q.Status, contracts.EffectAsked, q.ID, q.Text)
	}
	for _, decision := range minutes.Decisions {
		note(decision.Status, contracts.EffectDecided, decision.ID, decision.Choice.Choice)
	}
	for _, check := range minutes.Checks {
		note(check.Status, contracts.EffectOpened, check.ID, check.Text)
	}
	for _, review := range reviews {
		kind := contracts.EffectFlagged
		if len(review.Reasons) == 0 {
			kind = contracts.EffectConfirmed
		}
		c.Effects = append(c.Effects, contracts.Effect{Kind: kind, ID: review.Decision, Words: strings.Join(review.Reasons, "; ")})
	}
	c.Line = changeLine(entry, c.Effects)
	return c
}

func effectOf(standing contracts.Standing, fresh contracts.EffectKind) contracts.EffectKind {
	switch standing {
	case contracts.StandingAnswered:
		return contracts.EffectAnswered
	case contracts.StandingDone:
		return contracts.EffectMet
	case contracts.StandingMoot, contracts.StandingWithdrawn:
		return contracts.EffectEnded
	}
	return fresh
}

func changeLine(entry contracts.Entry, effects []contracts.Effect) string {
	parts := make([]string, len(effects))
	for i, effect := range effects {
		if parts[i] = string(effect.Kind) + " " + effect.ID; effect.By != "" {
			parts[i] += " by " + effect.By
		}
	}
	switch {
	case len(parts) > 0:
		return strings.Join(parts, ", ")
	case entry.Utterance != nil && entry.Utterance.Role != contracts.RoleUser:
		return "no change: only the person's own words bind"
	case entry.Kind == contracts.EntryUtterance:
		return "no change: nothing here to keep"
	case entry.Kind != contracts.EntryReread && len(entry.Corrections()) == 0 && entry.Answer == nil:
		return "recorded: " + string(entry.Kind)
	}
	return "no change"
}
