// Package contracts holds what crosses a wire: the record, requests and answers, subjects and error codes.
package contracts

import "time"

// Kind is what sort of thing an item is.
type Kind string

// The kinds of item.
const (
	KindGoal       Kind = "goal"
	KindConstraint Kind = "constraint"
	KindPreference Kind = "preference"
	KindRule       Kind = "rule"
	KindPermission Kind = "permission"
	KindStop       Kind = "stop"
	KindFact       Kind = "fact"
)

// Strength is how firmly an item is required, by its sense and not its grammar.
type Strength string

// The strengths. Facts and permissions have StrengthUnknown.
const (
	StrengthMust       Strength = "must"
	StrengthMustNot    Strength = "must_not"
	StrengthPrefer     Strength = "prefer"
	StrengthIfPossible Strength = "if_possible"
	StrengthUnknown    Strength = "unknown"
)

// Hard reports whether breaking such an item fails a draft.
func (s Strength) Hard() bool { return s == StrengthMust || s == StrengthMustNot }

// Life is how long an item lives.
type Life string

// The three lives.
const (
	LifeLasting      Life = "lasting"
	LifeMatter       Life = "matter"
	LifeConversation Life = "conversation"
)

// Status is where an item stands.
type Status string

// The statuses. StatusEnded is an item taken back with nothing in its place.
const (
	StatusActive   Status = "active"
	StatusToCheck  Status = "to_check"
	StatusReplaced Status = "replaced"
	StatusEnded    Status = "ended"
	StatusExpired  Status = "expired"
	StatusMet      Status = "met"
)

// Live reports whether an item with this status can apply.
func (s Status) Live() bool { return s == StatusActive || s == StatusToCheck }

// Scope maps a dimension to the value that an item is limited to, or that a task has.
type Scope map[string]string

// The dimensions with a meaning of their own. Any other name matches by equal value.
const (
	ScopeMatter  = "matter"
	ScopePlace   = "place"
	ScopePath    = "path"
	ScopeChannel = "channel"
	ScopeThing   = "thing"
)

// Tags is what a reader says about the words of one item.
type Tags struct {
	Kind      Kind     `json:"kind" enum:"goal,constraint,preference,rule,permission,stop,fact"`
	Strength  Strength `json:"strength" enum:"must,must_not,prefer,if_possible,unknown"`
	Degree    string   `json:"degree,omitempty" doc:"The words that give the strength, as said."`
	Negative  bool     `json:"negative,omitempty" doc:"The item is against what it names: a ban or a dislike."`
	Life      Life     `json:"life" enum:"lasting,matter,conversation"`
	Subject   string   `json:"subject,omitempty" doc:"Whom it is about; empty for everyone."`
	About     string   `json:"about,omitempty" doc:"What it concerns, without its value."`
	Scope     Scope    `json:"scope,omitempty"`
	Condition string   `json:"condition,omitempty" doc:"As said."`
	Validity  Validity `json:"validity,omitzero"`
	Values    []Value  `json:"values,omitempty"`
	Paid      bool     `json:"paid,omitempty" doc:"Paid for, or otherwise irreversible."`
	InReplyTo string   `json:"in_reply_to,omitempty" doc:"The proposal that these words accept, or the question they answer."`
}

// Validity is when an item holds. The zero value is always.
type Validity struct {
	Words    string         `json:"words,omitempty" doc:"As said."`
	From     time.Time      `json:"from,omitzero"`
	Until    time.Time      `json:"until,omitzero" doc:"Exclusive."`
	Weekdays []time.Weekday `json:"weekdays,omitempty" doc:"0 is Sunday."`
	Zone     string         `json:"tz,omitempty" doc:"The zone in which it was said."`
	Once     bool           `json:"once,omitempty"`
}

// Item is one requirement or fact, in the person's own words.
type Item struct {
	ID        string `json:"id" doc:"The entry's number and the position in it, such as 12.1."`
	Utterance string `json:"utterance"`
	Quote     string `json:"quote" doc:"An exact substring of the utterance."`
	Tags
	Status    Status    `json:"status" enum:"active,to_check,replaced,ended,expired,met"`
	Source    Source    `json:"source"`
	Relations Relations `json:"relations,omitzero"`
	// Rule is a check that the person attached.
	Rule   string `json:"rule,omitempty" doc:"A CEL expression that must hold of a draft."`
	Pinned bool   `json:"pinned,omitempty" doc:"It goes first under a budget."`
	Helped int    `json:"helped,omitempty" doc:"The uses in which it helped, less those in which it did not."`
}

// Source says where an item came from.
type Source struct {
	Entry        uint64    `json:"entry"`
	Start        int       `json:"start" doc:"Byte offset of the quote."`
	End          int       `json:"end"`
	Speaker      string    `json:"speaker"`
	Channel      Channel   `json:"channel"`
	Conversation string    `json:"conversation,omitempty"`
	File         string    `json:"file,omitempty"`
	SaidAt       time.Time `json:"said_at"`
	RestatedAt   time.Time `json:"restated_at,omitzero" doc:"When it was last repeated or gone back to."`
	RepliesTo    uint64    `json:"replies_to,omitempty" doc:"The entry of the turn that it accepts or answers."`
	Inferred     bool      `json:"inferred,omitempty" doc:"A candidate: the reader went beyond the words."`
	Confirmed    bool      `json:"confirmed,omitempty"`
	Corrected    bool      `json:"corrected,omitempty" doc:"The person has changed it directly."`
	Reader       string    `json:"reader"`
	Confidence   float64   `json:"confidence"`
}

// Relations ties an item to others, by id.
type Relations struct {
	Replaces      []string `json:"replaces,omitempty"`
	ReplacedBy    string   `json:"replaced_by,omitempty"`
	Refines       []string `json:"refines,omitempty"`
	Overrides     []string `json:"overrides,omitempty" doc:"Items hidden wherever this one covers the whole task."`
	ConflictsWith []string `json:"conflicts_with,omitempty"`
	EndedIn       uint64   `json:"ended_in,omitempty" doc:"The entry that replaced or ended it."`
	WasToCheck    bool     `json:"was_to_check,omitempty" doc:"It was to check when it ended, and comes back so."`
	GoneBackIn    uint64   `json:"gone_back_in,omitempty" doc:"The last entry whose words went back to it."`
}
