package ledger

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Fault is a diagnosed repeat, with the items as they stand after it.
type Fault struct {
	Diagnosis
	// Item is what was said again, and Said the new words as they were read.
	Item, Said *contracts.Item
	// Twin is the item that the repeat made beside Item, if it made one.
	Twin *contracts.Item
	// Check is a rule in CEL that the words suggest, if they suggest one.
	Check string
}

var advice = map[string]string{
	StepSplit:   "The reader missed the first words. An LLM reader, or a reading sent by the agent, misses fewer.",
	StepFetch:   "The agent did not ask Heed. Have it call apply before each task, by a hook or MCP, with its conversation's id.",
	StepIgnored: "The agent had it. Have its drafts go through check, and stop those that fail.",
	StepChecker: "A check of your own in CEL can be attached as the repair. It takes the place of the compiled checks.",
}

// Remedy returns the repair for a fault. It changes the item that was said first, and adds none.
func Remedy(f Fault) contracts.SignalRepair {
	repair := contracts.SignalRepair{Status: contracts.RepairProposed, Advice: advice[f.Step], Corrections: f.corrections()}
	switch {
	case len(repair.Corrections) > 0:
	case f.Step == StepTag, f.Step == StepResolve:
		repair.Status, repair.Advice = contracts.RepairMoot, "Saying it again has put it right."
	case f.Reason == contracts.ReasonOverridden:
		repair.Status, repair.Advice = contracts.RepairManual, "An exception hid it. End or narrow the exception."
	case f.Step == StepBudget && f.Item.Pinned:
		repair.Status, repair.Advice = contracts.RepairManual, "It is pinned already. Ask with a larger budget, or pin less."
	case f.Step == StepChecker, f.Item.Pinned:
		repair.Status = contracts.RepairManual
	default:
		// A pin mends the budget. At any other step it is only a safeguard, and too many would be none.
		if f.Step == StepBudget {
			repair.Status = contracts.RepairDue
		}
		repair.Corrections = []contracts.Correction{retagging(f.Item.ID, contracts.TagEdit{Pinned: new(true)})}
	}
	repair.Summary = Summary(repair.Corrections)
	return repair
}

func retagging(id string, edit contracts.TagEdit) contracts.Correction {
	return contracts.Correction{Action: contracts.ActionRetag, Target: id, Tags: &edit}
}

func (f Fault) corrections() (corrections []contracts.Correction) {
	if !f.Item.Status.Live() {
		corrections = append(corrections, contracts.Correction{Action: contracts.ActionRevive, Target: f.Item.ID})
	}
	if edit := f.edit(); len(edited(edit)) > 0 {
		corrections = append(corrections, retagging(f.Item.ID, edit))
	}
	if f.Twin != nil {
		corrections = append(corrections, contracts.Correction{Action: contracts.ActionReplace, Target: f.Twin.ID, Other: f.Item.ID})
	}
	return corrections
}

func (f Fault) edit() contracts.TagEdit {
	edit, _ := Mistagged(f.Item, f.Said)
	if f.Twin != nil {
		cover(&edit, f.Item, f.Twin)
	}
	switch {
	case f.Step == StepScope && f.Twin == nil:
		widen(&edit, f.Item, f.Reason)
	case f.Step == StepSplit && f.Item.Life == contracts.LifeConversation:
		edit.Life = contracts.LifeLasting
	case f.Step == StepIgnored && f.Outcome != "" && !f.Item.Strength.Hard():
		edit.Strength = hardened(f.Item) // so that the check fails the draft, where it only warned
	case f.Step == StepChecker && f.Check != "" && f.Item.Rule == "":
		edit.Rule = new(f.Check)
	}
	return edit
}

// cover makes an item bind wherever its twin does, so that nothing is lost when the twin gives way.
func cover(edit *contracts.TagEdit, it, twin *item) {
	elsewhere := it.Source.Conversation != twin.Source.Conversation
	if it.Life == contracts.LifeConversation && (elsewhere || twin.Life != contracts.LifeConversation) {
		edit.Life = contracts.LifeLasting
	}
	for name, limit := range it.Scope {
		if compareDimension(name, twin.Scope[name], limit)&wider == 0 {
			continue
		}
		if edit.Scope == nil {
			edit.Scope = contracts.Scope{}
		}
		edit.Scope[name] = twin.Scope[name]
	}
	if compareValidity(twin.Validity, it.Validity)&(wider|apart) != 0 {
		edit.Validity = new(twin.Validity)
	}
	if it.Condition != "" && twin.Condition == "" {
		edit.Condition = new("")
	}
}

// widen lifts the limit for which a request left an item out.
func widen(edit *contracts.TagEdit, it *item, reason contracts.Reason) {
	switch {
	case reason == contracts.ReasonConversation && it.Life == contracts.LifeConversation:
		edit.Life = contracts.LifeLasting
	case reason == contracts.ReasonSubject:
		edit.Subject = new("")
	case reason == contracts.ReasonValidity:
		edit.Validity = &contracts.Validity{}
	case reason == contracts.ReasonScope:
		edit.Scope = contracts.Scope{}
		for name := range it.Scope {
			edit.Scope[name] = ""
		}
	}
}

// Summary says in a line what a repair's corrections do.
func Summary(corrections []contracts.Correction) string {
	var parts []string
	for _, c := range corrections {
		switch {
		case c.Action == contracts.ActionRevive:
			parts = append(parts, "revive "+c.Target)
		case c.Action == contracts.ActionReplace:
			parts = append(parts, fmt.Sprintf("merge %s into %s", c.Target, c.Other))
		case c.Tags == nil:
			parts = append(parts, fmt.Sprintf("%s %s", c.Action, c.Target))
		case onlyPins(*c.Tags):
			parts = append(parts, "pin "+c.Target)
		default:
			parts = append(parts, fmt.Sprintf("give %s %s", c.Target, strings.Join(edited(*c.Tags), ", ")))
		}
	}
	return strings.Join(parts, "; ")
}

// edited names each change of meaning in an edit.
func edited(edit contracts.TagEdit) (changes []string) {
	note := func(name string, value *string) {
		switch {
		case value == nil:
		case *value == "":
			changes = append(changes, "no "+name)
		default:
			changes = append(changes, "the "+name+" "+*value)
		}
	}
	for _, label := range [][2]string{{"kind", string(edit.Kind)}, {"strength", string(edit.Strength)}, {"life", string(edit.Life)}} {
		if label[1] != "" {
			note(label[0], &label[1])
		}
	}
	note("subject", edit.Subject)
	note("condition", edit.Condition)
	for _, name := range slices.Sorted(maps.Keys(edit.Scope)) {
		note(name+" limit", new(edit.Scope[name]))
	}
	if edit.Validity != nil {
		note("time limit", new(strings.Join(validityWords(*edit.Validity), ", ")))
	}
	note("check", edit.Rule)
	return changes
}
