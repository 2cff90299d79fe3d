package contracts

import "time"

// Standing is where a question, decision, open check, result or grant stands.
type Standing string

// The standings.
const (
	StandingOpen      Standing = "open"
	StandingAnswered  Standing = "answered"
	StandingMoot      Standing = "moot" // what it asked about has ended
	StandingDone      Standing = "done"
	StandingInForce   Standing = "in_force"
	StandingWithdrawn Standing = "withdrawn"
	StandingVoid      Standing = "void"
	StandingGranted   Standing = "granted"
	StandingRefused   Standing = "refused"
	StandingRedeemed  Standing = "redeemed"
)

// Question is put to the person. Until they answer, the default holds.
type Question struct {
	ID          string   `json:"id"`
	Entry       uint64   `json:"entry"`
	Cause       Cause    `json:"cause"`
	Text        string   `json:"text"`
	Why         string   `json:"why"`
	Items       []string `json:"items" doc:"The items that it is about, the newest first."`
	Options     []Option `json:"options"`
	Recommended string   `json:"recommended" doc:"The key of an option."`
	Default     string   `json:"default" doc:"What holds meanwhile."`
	Status      Standing `json:"status"`
	Answer      string   `json:"answer,omitempty"`
}

// Option is one answer to a question.
type Option struct {
	Key         string       `json:"key"`
	Text        string       `json:"text"`
	Cost        string       `json:"cost"`
	Corrections []Correction `json:"corrections,omitempty" doc:"What choosing it does."`
}

// Choice is a decision as it is submitted.
type Choice struct {
	Question     string   `json:"question" minLength:"1" maxLength:"2000"`
	Options      []string `json:"options,omitempty" maxItems:"100"`
	Choice       string   `json:"choice" minLength:"1" maxLength:"2000"`
	By           string   `json:"by,omitempty" maxLength:"200" doc:"Who chose."`
	Premises     []string `json:"premises,omitempty" maxItems:"100" doc:"Ids of the items, facts, observations and decisions that it rests on."`
	Switch       string   `json:"switch,omitempty" maxLength:"2000" doc:"When to switch, and to what."`
	SwitchWhen   string   `json:"switch_when,omitempty" maxLength:"4000" doc:"The same condition in CEL, over observations, where words are not exact enough."`
	Irreversible bool     `json:"irreversible,omitempty"`
}

// Decision is a recorded choice.
type Decision struct {
	ID    string `json:"id"`
	Entry uint64 `json:"entry"`
	Choice
	At       time.Time `json:"at" doc:"When it was made."`
	Item     string    `json:"item,omitempty" doc:"The item whose words made it, if any did."`
	Status   Standing  `json:"status"`
	Review   []string  `json:"review,omitempty" doc:"Why it needs another look."`
	Switched string    `json:"switched,omitempty" doc:"The fact or observation that met its switch condition."`
}

// Unverified is something that was used before it was verified.
type Unverified struct {
	Text        string    `json:"text" minLength:"1" maxLength:"2000"`
	Due         time.Time `json:"due"`
	Concerns    []string  `json:"concerns,omitempty" maxItems:"100" doc:"Ids of the items and decisions that depend on it."`
	Observation string    `json:"observation,omitempty" maxLength:"200" doc:"A name. A live observation of it closes the check."`
}

// OpenCheck is a recorded Unverified.
type OpenCheck struct {
	ID    string `json:"id"`
	Entry uint64 `json:"entry"`
	Unverified
	Status  Standing `json:"status"`
	Overdue bool     `json:"overdue,omitempty" doc:"Its time has come."`
}
