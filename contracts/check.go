package contracts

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

// Draft is an output to be checked.
type Draft struct {
	Text      string            `json:"draft"`
	Surface   Surface           `json:"surface,omitempty" enum:"reply,command,edit,commit" doc:"Inferred when not given."`
	TradeOffs map[string]string `json:"trade_offs,omitempty" doc:"The author's reason for each soft item given up, by item id."`
}

// Result is the judgement of one item.
type Result struct {
	Item    Item    `json:"item"`
	Outcome Outcome `json:"outcome" enum:"met,broken,traded_off,not_applicable,unknown"`
	Method  string  `json:"method,omitempty" doc:"What judged it."`
	Reason  string  `json:"reason,omitempty"`
	Places  []Place `json:"places,omitempty"`
}

// Place is a stretch of the draft, in bytes.
type Place struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Line  int    `json:"line"`
	Text  string `json:"text"`
}
