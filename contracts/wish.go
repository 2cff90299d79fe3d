package contracts

import "time"

// WishRequest is something that cannot be done now, with the conditions for another look.
type WishRequest struct {
	Text     string   `json:"text" minLength:"1" maxLength:"2000"`
	Reason   string   `json:"reason,omitempty" maxLength:"2000" doc:"Why it cannot be done now."`
	When     string   `json:"when" minLength:"1" maxLength:"4000" doc:"A condition in CEL, over observations and the date."`
	Zone     string   `json:"tz,omitempty" doc:"The zone of that date. The default is UTC."`
	Subjects []string `json:"subjects,omitempty" maxItems:"100"`
	Scope    Scope    `json:"scope,omitempty" doc:"With subjects, what the feasibility check is made for."`
}

// WishStatus is where a wish stands.
type WishStatus string

// The statuses of a wish. The first three are worked out when it is read.
const (
	WishWaiting  WishStatus = "waiting"
	WishBlocked  WishStatus = "blocked" // its conditions are met, and it still breaks a hard item
	WishPossible WishStatus = "possible"
	WishDone     WishStatus = "done"
	WishDropped  WishStatus = "dropped"
)

// Wish is a recorded WishRequest.
type Wish struct {
	ID    string `json:"id"`
	Entry uint64 `json:"entry"`
	WishRequest
	Status   WishStatus    `json:"status" enum:"waiting,blocked,possible,done,dropped"`
	Told     bool          `json:"told,omitempty" doc:"The person has been interrupted for it, and has not answered."`
	Observed []Observation `json:"observed,omitempty" doc:"The observations that its conditions name."`
	Breaks   []Item        `json:"breaks,omitempty" doc:"The hard items that block it."`
	Unjudged []string      `json:"unjudged,omitempty" doc:"Ids of the hard items that the feasibility check could not judge."`
}

// Wishes is a page of wishes.
type Wishes struct {
	Page
	Wishes []Wish `json:"wishes"`
}

// WishAnswer is the person's word on a wish.
type WishAnswer struct {
	Answer string `json:"answer" enum:"done,drop,later" doc:"later waits for new conditions, or with none, for a figure that they name to change."`
	When   string `json:"when,omitempty" maxLength:"4000" doc:"The new conditions."`
}

// The answers to a wish.
const (
	AnswerDone  = "done"
	AnswerDrop  = "drop"
	AnswerLater = "later"
)

// InterruptionPolicy limits when and how often the person is interrupted.
type InterruptionPolicy struct {
	Budget      int    `json:"budget" minimum:"0" maximum:"1000" doc:"Interruptions allowed in any one period."`
	PeriodHours int    `json:"period_hours" minimum:"1" maximum:"8784"`
	QuietFrom   string `json:"quiet_from,omitempty" doc:"A time of day, such as 22:00."`
	QuietUntil  string `json:"quiet_until,omitempty"`
	Zone        string `json:"tz,omitempty" doc:"The zone of the quiet hours. The default is UTC."`
}

// Topic is one thing that the person is interrupted for.
type Topic struct {
	ID      string `json:"id" doc:"Of a wish, an open check or a question."`
	Text    string `json:"text,omitempty"`
	Outcome string `json:"outcome,omitempty" enum:"open,done,dropped,later,answered,moot" doc:"What came of it."`
}

// Interruption is one time that an agent was told to speak.
type Interruption struct {
	Entry  uint64    `json:"entry,omitempty"`
	At     time.Time `json:"at"`
	Topics []Topic   `json:"topics"`
}

// Interruptions is a page of interruptions, oldest first, with the policy and the outcomes of them all.
type Interruptions struct {
	Page
	Policy        InterruptionPolicy `json:"policy"`
	Outcomes      map[string]int     `json:"outcomes" doc:"How many topics came to each outcome."`
	Interruptions []Interruption     `json:"interruptions"`
}

// ShouldRunRequest asks whether there is a reason to speak, and the right to.
type ShouldRunRequest struct {
	Now      time.Time `json:"now,omitzero" doc:"Only a person's key may set it, since it decides the budget and the quiet hours."`
	Peek     bool      `json:"peek,omitempty" doc:"Spend nothing. The same topics will come again."`
	Language string    `json:"language,omitempty" enum:"en,zh" doc:"Of the reason. The default is that of the topics."`
}

// RunDecision is the answer to should-run.
type RunDecision string

// The decisions. Only RunNow lets an agent speak.
const (
	RunNow        RunDecision = "run"
	RunNotNow     RunDecision = "not_now" // there is news, and the budget or the quiet hours hold it back
	RunNothingNew RunDecision = "nothing_new"
	RunWaiting    RunDecision = "waiting"  // the person has been told, and has not answered
	RunFinished   RunDecision = "finished" // all that was watched is closed
)

// ShouldRunResponse says whether to speak, and of what.
type ShouldRunResponse struct {
	Decision RunDecision `json:"decision" enum:"run,not_now,nothing_new,waiting,finished"`
	Reason   string      `json:"reason"`
	Topics   []Topic     `json:"topics,omitempty" doc:"Only with run."`
	NextAt   time.Time   `json:"next_at,omitzero" doc:"With not_now: when to ask again."`
}

// WishEvent is one step: a wish, an answer to one, a policy or an interruption.
type WishEvent struct {
	Wish   *WishRequest `json:"wish,omitempty"`
	Target string       `json:"target,omitempty"`
	Answer *WishAnswer  `json:"answer,omitempty"`
	// Seen is a hash of the figures that the person put a wish off on.
	Seen         string              `json:"seen,omitempty"`
	Policy       *InterruptionPolicy `json:"policy,omitempty"`
	Interruption *Interruption       `json:"interruption,omitempty"`
}
