package ledger

import (
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// The steps at which a requirement can get lost between being said and being followed.
const (
	StepScope   = "outside_scope"
	StepBudget  = "cut_by_budget"
	StepFetch   = "never_fetched"
	StepIgnored = "delivered_and_ignored"
	StepChecker = "passed_by_checker"
)

// Signals raises one signal for each repeat in an entry. Uses are the space's latest, newest first.
func Signals(entry contracts.Entry, repeats []Repeat, uses []contracts.Use) []contracts.Signal {
	signals := make([]contracts.Signal, len(repeats))
	for i, repeat := range repeats {
		step, evidence := diagnose(entry, repeat, uses)
		signals[i] = contracts.Signal{
			ID: ID(PrefixSignal, entry.Seq, i+1), Kind: contracts.SignalRepeat, Entry: entry.Seq, At: entry.Utterance.SaidAt,
			Utterance: entry.Utterance.ID, Quote: repeat.Quote, Item: repeat.Item.ID, Original: repeat.Item.Quote,
			Step: step, Evidence: evidence,
		}
	}
	return signals
}

// diagnose reads the last use that could have carried the item to the output that was complained of.
func diagnose(entry contracts.Entry, repeat Repeat, uses []contracts.Use) (step, evidence string) {
	id := repeat.Item.ID
	if repeat.Elsewhere {
		return StepScope, "it was bound to the conversation where it was first said"
	}
	said, _ := SplitID(id)
	for _, use := range uses {
		if use.Revision < said || use.Revision >= entry.Seq || use.Conversation != entry.Utterance.Conversation {
			continue
		}
		at := fmt.Sprintf("at revision %d", use.Revision)
		out := slices.IndexFunc(use.LeftOut, func(o contracts.Omission) bool { return o.ID == id })
		switch outcome := use.Outcomes[id]; {
		case outcome == contracts.OutcomeBroken:
			return StepIgnored, "a check " + at + " found it broken"
		case outcome != "":
			return StepChecker, fmt.Sprintf("a check %s gave it %s", at, outcome)
		case slices.Contains(use.Delivered, id):
			return StepIgnored, "an apply " + at + " delivered it, and no check followed"
		case out >= 0 && (use.LeftOut[out].Reason == contracts.ReasonBudget || use.LeftOut[out].Reason == contracts.ReasonDepth):
			return StepBudget, fmt.Sprintf("an apply %s cut it for %s", at, use.LeftOut[out].Reason)
		case out >= 0:
			return StepScope, fmt.Sprintf("a request %s left it out for its %s", at, use.LeftOut[out].Reason)
		default:
			return StepScope, "a request " + at + " did not carry it"
		}
	}
	return StepFetch, "no apply or check was made in this conversation since it was said"
}
