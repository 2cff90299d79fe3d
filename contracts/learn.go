package contracts

import "time"

// ItemUse is what one apply or check did with an item.
type ItemUse struct {
	ID           string    `json:"id"`
	At           time.Time `json:"at"`
	Revision     uint64    `json:"revision"`
	Basis        string    `json:"basis"`
	Conversation string    `json:"conversation,omitempty"`
	Delivered    bool      `json:"delivered,omitempty" doc:"An apply returned it."`
	LeftOut      Reason    `json:"left_out,omitempty" doc:"Why the request did not carry it."`
	Outcome      Outcome   `json:"outcome,omitempty" doc:"What a check made of it."`
}

// ItemUses is a page of an item's uses among the space's latest 200, newest first.
type ItemUses struct {
	Page
	Uses []ItemUse `json:"uses"`
}

// The kinds of signal.
const (
	SignalRepeat     = "repeat"      // a person had to say something again
	SignalOverBudget = "over_budget" // what is always loaded has outgrown the standing budget
)

// Signal is a fault that learn has noticed.
type Signal struct {
	ID         string          `json:"id"`
	Kind       string          `json:"kind" enum:"repeat,over_budget"`
	Entry      uint64          `json:"entry"`
	At         time.Time       `json:"at"`
	Utterance  string          `json:"utterance,omitempty"`
	Quote      string          `json:"quote,omitempty" doc:"The words said again."`
	Item       string          `json:"item,omitempty" doc:"The item said again. Where the first words made none, the one that the repeat made."`
	Original   string          `json:"original,omitempty" doc:"The words said first."`
	Step       string          `json:"step,omitempty" enum:"never_split_out,tagged_wrongly,replaced_or_expired,outside_scope,cut_by_budget,never_fetched,delivered_and_ignored,passed_by_checker" doc:"The step that failed, for a repeat."`
	Evidence   string          `json:"evidence"`
	Repair     SignalRepair    `json:"repair"`
	Candidates []TrimCandidate `json:"candidates,omitempty" doc:"What to merge or retire, for over_budget."`
}

// Signals is a page of signals.
type Signals struct {
	Page
	Signals []Signal `json:"signals"`
}

// RepairStatus is where a signal's repair stands.
type RepairStatus string

// The statuses of a repair.
const (
	RepairProposed RepairStatus = "proposed" // it waits for the person's yes
	RepairDue      RepairStatus = "due"      // Heed is about to make it
	RepairMade     RepairStatus = "made"
	RepairUndone   RepairStatus = "undone"
	RepairDeclined RepairStatus = "declined"
	RepairMoot     RepairStatus = "moot"   // the ledger has moved on, or is as it should be
	RepairManual   RepairStatus = "manual" // Heed has no change to offer; the advice says what to do
)

// SignalRepair is the repair for a signal, and where it stands.
type SignalRepair struct {
	Status      RepairStatus `json:"status" enum:"proposed,due,made,undone,declined,moot,manual"`
	Summary     string       `json:"summary,omitempty" doc:"What the corrections do."`
	Advice      string       `json:"advice,omitempty" doc:"What no entry can do."`
	Corrections []Correction `json:"corrections,omitempty"`
	Undo        []Correction `json:"undo,omitempty" doc:"What undoes it, once it is made."`
	Entry       uint64       `json:"entry,omitempty" doc:"The entry that last made, undid or declined it."`
}

// RepairAct is what an entry does with a signal's repair.
type RepairAct string

// The acts.
const (
	RepairMake    RepairAct = "make"
	RepairUndo    RepairAct = "undo"
	RepairDecline RepairAct = "decline"
)

// Repair is a change that answers a signal.
type Repair struct {
	Signal      string       `json:"signal"`
	Act         RepairAct    `json:"act" enum:"make,undo,decline"`
	Corrections []Correction `json:"corrections,omitempty"`
}

// RepairRequest makes, undoes or declines a signal's repair.
type RepairRequest struct {
	Act  RepairAct `json:"act,omitempty" enum:"make,undo,decline" doc:"The default is make."`
	Rule string    `json:"rule,omitempty" maxLength:"4000" doc:"A check in CEL, to attach in place of the proposed repair."`
}

// Feedback says whether what was delivered helped. A request gives either Basis or Items.
type Feedback struct {
	Basis  string   `json:"basis,omitempty" maxLength:"200" doc:"The basis of a recent answer. It stands for the items that the answer carried."`
	Items  []string `json:"items,omitempty" maxItems:"2000"`
	Helped bool     `json:"helped"`
}

// StandingBudget limits what is always loaded.
type StandingBudget struct {
	Tokens int `json:"tokens" minimum:"1" maximum:"100000000" doc:"It may not be above the budget before it."`
}
