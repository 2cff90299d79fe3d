package contracts

import "time"

// Use records one apply or check, by ids and labels alone.
type Use struct {
	ID           string             `json:"id"`
	At           time.Time          `json:"at"`
	Revision     uint64             `json:"revision"`
	Basis        string             `json:"basis"`
	Conversation string             `json:"conversation,omitempty"`
	Delivered    []string           `json:"delivered,omitempty"`
	LeftOut      []Omission         `json:"left_out,omitempty"`
	Outcomes     map[string]Outcome `json:"outcomes,omitempty" doc:"For a check."`
}

// SignalRepeat is the kind of signal raised when a person has to say something again.
const SignalRepeat = "repeat"

// Signal is a fault that learn has noticed.
type Signal struct {
	ID        string    `json:"id"`
	Kind      string    `json:"kind"`
	Entry     uint64    `json:"entry"`
	At        time.Time `json:"at"`
	Utterance string    `json:"utterance"`
	Quote     string    `json:"quote" doc:"The words said again."`
	Item      string    `json:"item"`
	Original  string    `json:"original" doc:"The words said first."`
	Step      string    `json:"step" doc:"The step that failed."`
	Evidence  string    `json:"evidence"`
}

// Signals is a page of signals.
type Signals struct {
	Page
	Signals []Signal `json:"signals"`
}

// Repair is a change that answers a signal.
type Repair struct {
	Signal      string       `json:"signal"`
	Corrections []Correction `json:"corrections,omitempty"`
}

// Feedback says whether what was delivered helped.
type Feedback struct {
	Items  []string `json:"items"`
	Helped bool     `json:"helped"`
}

// StandingBudget limits what is always loaded.
type StandingBudget struct {
	Tokens int `json:"tokens"`
}
