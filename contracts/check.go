package contracts

import "time"

// Surface is the sort of output that a draft is.
type Surface string

// The surfaces. An edit is a unified diff.
const (
	SurfaceReply   Surface = "reply"
	SurfaceCommand Surface = "command"
	SurfaceEdit    Surface = "edit"
	SurfaceCommit  Surface = "commit"
)

// Outcome is how a draft stands to one item.
type Outcome string

// The outcomes. What cannot be judged is OutcomeUnknown, never OutcomeMet.
const (
	OutcomeMet           Outcome = "met"
	OutcomeBroken        Outcome = "broken"
	OutcomeTradedOff     Outcome = "traded_off"
	OutcomeNotApplicable Outcome = "not_applicable"
	OutcomeUnknown       Outcome = "unknown"
)

// Verdict is how a draft stands to all that applies.
type Verdict string

// The verdicts, worst first.
const (
	VerdictFail    Verdict = "fail"
	VerdictUnknown Verdict = "unknown"
	VerdictWarn    Verdict = "warn"
	VerdictPass    Verdict = "pass"
)

// Draft is an output to be checked: text, a tool call or a plan. With more than one, a call
// goes before a plan, and a plan before the text.
type Draft struct {
	Text      string            `json:"draft,omitempty"`
	Call      *ToolCall         `json:"tool_call,omitempty"`
	Plan      *Plan             `json:"plan,omitempty"`
	Surface   Surface           `json:"surface,omitempty" enum:"reply,command,edit,commit" doc:"Inferred when not given."`
	TradeOffs map[string]string `json:"trade_offs,omitempty" doc:"The author's reason for each soft item given up, by item id."`
}

// ToolCall is an action that an agent is about to take.
type ToolCall struct {
	Name      string         `json:"name"`
	Arguments map[string]any `json:"arguments,omitempty"`
}

// Plan is a draft with its figures set apart.
type Plan struct {
	Steps []Step `json:"steps" maxItems:"1000"`
}

// Step is one part of a plan.
type Step struct {
	Title    string            `json:"title"`
	Place    string            `json:"place,omitempty"`
	Start    time.Time         `json:"start,omitzero" doc:"With the offset of the place, since limits on the time of day are local."`
	End      time.Time         `json:"end,omitzero"`
	Cost     *float64          `json:"cost,omitempty"`
	Currency string            `json:"currency,omitempty" doc:"ISO code."`
	Values   map[string]string `json:"values,omitempty" doc:"Named figures with their units, such as walking: 3 km."`
}

// Result is the judgement of one item.
type Result struct {
	Item    Item    `json:"item"`
	Outcome Outcome `json:"outcome" enum:"met,broken,traded_off,not_applicable,unknown"`
	Method  string  `json:"method,omitempty" doc:"What judged it."`
	Reason  string  `json:"reason,omitempty"`
	Places  []Place `json:"places,omitempty"`
}

// Place is a stretch of the draft, in bytes. A tool call or a plan counts as the text it is written out to.
type Place struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Line  int    `json:"line"`
	Text  string `json:"text"`
}

// CheckRequest asks how a draft stands to what applies.
type CheckRequest struct {
	Situation
	Draft
	BudgetTokens int     `json:"budget_tokens,omitempty" doc:"Ignored: check always sees the whole set."`
	Files        Covered `json:"files,omitempty" maxProperties:"10000" doc:"A digest of each file that the check covers, by path. The receipt is keyed by them too."`
}

// CheckResponse is the judgement of a draft.
type CheckResponse struct {
	Freshness
	Basis   string           `json:"basis"`
	Verdict Verdict          `json:"verdict" enum:"fail,unknown,warn,pass"`
	Results []Result         `json:"results"`
	Figures []LabelledFigure `json:"figures,omitempty" doc:"For a plan."`
	Receipt string           `json:"receipt,omitempty" doc:"The id of the check's receipt."`
}
