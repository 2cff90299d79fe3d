package contracts

import "time"

// Depth is how much of the applicable set is wanted.
type Depth string

// The depths.
const (
	DepthFull  Depth = "full"
	DepthQuick Depth = "quick"
)

// Situation is what a task is, and for whom, where and when.
type Situation struct {
	Task         string    `json:"task" required:"false"`
	Now          time.Time `json:"now,omitzero"`
	Zone         string    `json:"tz,omitempty"`
	Subjects     []string  `json:"subjects,omitempty" maxItems:"100" doc:"The default is everyone."`
	Scope        Scope     `json:"scope,omitempty"`
	Conversation string    `json:"conversation,omitempty" maxLength:"200"`
	AsOf         AsOf      `json:"as_of,omitzero"`
	WaitMillis   *int      `json:"wait_ms,omitempty" minimum:"0" maximum:"300000" doc:"How long to wait for the pipeline to catch up. The default is 10 seconds."`
}

// ApplyRequest asks what applies to a task.
type ApplyRequest struct {
	Situation
	BudgetTokens int   `json:"budget_tokens,omitempty" minimum:"1"`
	Depth        Depth `json:"depth,omitempty" enum:"full,quick"`
	Explain      bool  `json:"explain,omitempty" doc:"Name every live item that is not in the answer, and why."`

	Encounter *Meeting `json:"encounter,omitempty" doc:"Also return the frame for this meeting, outside the prompt."`
}

// Applied is an item as it applies to one task.
type Applied struct {
	Item
	DependsOn []string `json:"depends_on,omitempty" doc:"The dimensions that limit it and that the request left open."`
	Layer     string   `json:"layer,omitempty" doc:"The space that it comes from, if not the one asked. Its id then starts with that name and a colon."`
}

// Reason is why an item is not in an answer.
type Reason string

// ReasonBudget and ReasonDepth omit an item that applies. The rest say why one does not apply.
const (
	ReasonBudget       Reason = "budget"
	ReasonDepth        Reason = "depth"
	ReasonSubject      Reason = "subject"
	ReasonScope        Reason = "scope"
	ReasonConversation Reason = "conversation"
	ReasonValidity     Reason = "validity"
	ReasonOverridden   Reason = "overridden"
	ReasonObserved     Reason = "observed" // a fact that an authoritative observation outranks
)

// Omission names something that was left out.
type Omission struct {
	ID     string `json:"id"`
	Reason Reason `json:"reason"`
	Hard   bool   `json:"hard,omitempty"`
}

// Freshness says which state of the ledger an answer reflects.
type Freshness struct {
	Revision uint64   `json:"revision"`
	Behind   uint64   `json:"behind,omitempty" doc:"How many acknowledged entries were not folded in by the deadline."`
	Unread   []Unread `json:"unread,omitempty"`
}

// ApplyResponse is what governs a task.
type ApplyResponse struct {
	Freshness
	Basis        string          `json:"basis" doc:"A hash of the applicable items."`
	Prompt       string          `json:"prompt"`
	Items        []Applied       `json:"items"`
	Questions    []Question      `json:"questions"`
	Decisions    []Decision      `json:"decisions,omitempty"`
	DueChecks    []OpenCheck     `json:"due_checks,omitempty"`
	Observations []Observation   `json:"observations,omitempty" doc:"Those that outrank a fact, or that the task names."`
	Clashes      []Clash         `json:"clashes,omitempty"`
	Omitted      []Omission      `json:"omitted" doc:"What applies but was cut by the budget or the depth. With over 256 items in force it names only the runners-up, unless explain is set."`
	Unlisted     int             `json:"unlisted,omitempty" doc:"How many more were cut than omitted names."`
	UnlistedHard int             `json:"unlisted_hard,omitempty" doc:"How many of those are hard."`
	LeftOut      map[Reason]int  `json:"left_out,omitempty" doc:"How many live items do not apply, by reason."`
	Explained    []Omission      `json:"explained,omitempty"`
	Encounter    *EncounterFrame `json:"encounter,omitempty" doc:"On request. Where none is due it has only its mode. It is absent if it could not be made in time."`
}
