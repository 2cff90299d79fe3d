package ledger

import (
	"fmt"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
)

// The steps at which a requirement can get lost between being said and being followed.
const (
	StepSplit   = "never_split_out"
	StepTag     = "tagged_wrongly"
	StepResolve = "replaced_or_expired"
	StepScope   = "outside_scope"
	StepBudget  = "cut_by_budget"
	StepFetch   = "never_fetched"
	StepIgnored = "delivered_and_ignored"
	StepChecker = "passed_by_checker"
)

// Signals raises one signal for each repeat in an entry. Uses are the space's latest, newest first.
func Signals(entry contracts.Entry, repeats []Repeat, uses []Use) []contracts.Signal {
	signals := make([]contracts.Signal, len(repeats))
	for i, repeat := range repeats {
		found := Diagnose(entry, repeat, uses)
		signals[i] = contracts.Signal{
			ID: ID(PrefixSignal, entry.Seq, i+1), Kind: contracts.SignalRepeat, Entry: entry.Seq, At: entry.Utterance.SaidAt,
			Utterance: entry.Utterance.ID, Quote: repeat.Quote, Item: repeat.Item.ID, Original: repeat.Item.Quote,
			Step: found.Step, Evidence: found.Evidence,
		}
	}
	return signals
}

// Diagnosis names the step that failed. It holds ids and labels, and no one's words.
type Diagnosis struct {
	Step     string            `json:"step"`
	Evidence string            `json:"evidence"`
	Reason   contracts.Reason  `json:"reason,omitempty"`  // why the item was left out
	Outcome  contracts.Outcome `json:"outcome,omitempty"` // what a check made of it
}

// Diagnose reads the last use that could have carried the item to the output that was complained of.
func Diagnose(entry contracts.Entry, repeat Repeat, uses []Use) Diagnosis {
	if repeat.Elsewhere {
		return Diagnosis{Step: StepScope, Evidence: "it was bound to the conversation where it was first said", Reason: contracts.ReasonConversation}
	}
	said, _ := SplitID(repeat.Item.ID)
	for _, use := range uses {
		if use.Revision >= said && use.Revision < entry.Seq && use.Conversation == entry.Utterance.Conversation {
			return diagnoseUse(UseOf(repeat.Item.ID, use))
		}
	}
	return Diagnosis{Step: StepFetch, Evidence: "no apply or check was made in this conversation since it was said"}
}

func diagnoseUse(use contracts.ItemUse) Diagnosis {
	d := Diagnosis{Reason: use.LeftOut, Outcome: use.Outcome}
	at := fmt.Sprintf("at revision %d", use.Revision)
	switch {
	case use.Outcome == contracts.OutcomeBroken:
		d.Step, d.Evidence = StepIgnored, "a check "+at+" found it broken"
	case use.Outcome == contracts.OutcomeTradedOff:
		d.Step, d.Evidence = StepIgnored, "a draft that was checked "+at+" traded it off"
	case use.Outcome != "":
		d.Step, d.Evidence = StepChecker, fmt.Sprintf("a check %s gave it %s", at, use.Outcome)
	case use.Delivered:
		d.Step, d.Evidence = StepIgnored, "an apply "+at+" delivered it, and no check followed"
	case use.LeftOut == contracts.ReasonBudget, use.LeftOut == contracts.ReasonDepth:
		d.Step, d.Evidence = StepBudget, fmt.Sprintf("an apply %s cut it for %s", at, use.LeftOut)
	case use.LeftOut != "":
		d.Step, d.Evidence = StepScope, fmt.Sprintf("a request %s left it out for its %s", at, use.LeftOut)
	default:
		d.Step, d.Evidence = StepScope, "a request "+at+" did not carry it"
	}
	return d
}

// Use records one apply or check, by ids and labels alone.
type Use struct {
	ID           string               `json:"id"`
	At           time.Time            `json:"at"`
	Revision     uint64               `json:"revision"`
	Basis        string               `json:"basis"`
	Conversation string               `json:"conversation,omitempty"`
	Delivered    []string             `json:"delivered,omitempty"`
	LeftOut      []contracts.Omission `json:"left_out,omitempty"`
	// Unlisted is how many more were cut than LeftOut names.
	Unlisted int                          `json:"unlisted,omitempty"`
	Outcomes map[string]contracts.Outcome `json:"outcomes,omitempty"` // for a check
}

// UseOf says what a use did with one item.
func UseOf(id string, use Use) contracts.ItemUse {
	found := contracts.ItemUse{
		ID: use.ID, At: use.At, Revision: use.Revision, Basis: use.Basis, Conversation: use.Conversation,
		Delivered: slices.Contains(use.Delivered, id), Outcome: use.Outcomes[id],
	}
	if i := slices.IndexFunc(use.LeftOut, func(o contracts.Omission) bool { return o.ID == id }); i >= 0 {
		found.LeftOut = use.LeftOut[i].Reason
	} else if made, _ := SplitID(id); !found.Delivered && use.Unlisted > 0 && made <= use.Revision {
		found.LeftOut = contracts.ReasonBudget // it ranked too low to be named, whether it applied or not
	}
	return found
}
