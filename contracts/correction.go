package contracts

// Action is what a correction does.
type Action string

// The actions of a correction.
const (
	ActionConfirm     Action = "confirm"      // an item or a decision under review stands as it is
	ActionRetag       Action = "retag"        // change an item's tags
	ActionKeep        Action = "keep"         // make an item lasting
	ActionEnd         Action = "end"          // end an item, or withdraw a decision
	ActionMet         Action = "met"          // an item is met, or an open check is done
	ActionRevive      Action = "revive"       // undo a wrong replacement or ending
	ActionReplace     Action = "replace"      // Other replaces the target
	ActionExcept      Action = "except"       // Other is an exception to the target
	ActionCloseMatter Action = "close_matter" // the target is a matter's name
	ActionDismiss     Action = "dismiss"      // the target is an utterance with unread words
)

// Correction is a change that the person makes directly.
type Correction struct {
	Action Action   `json:"action" enum:"confirm,retag,keep,end,met,revive,replace,except,close_matter,dismiss"`
	Target string   `json:"target" minLength:"1" maxLength:"200" doc:"The id of an item, decision, open check or utterance, or the name of a matter."`
	Other  string   `json:"other,omitempty" doc:"The second item, for replace and except."`
	Tags   *TagEdit `json:"tags,omitempty" doc:"For retag."`
}

// TagEdit holds the tags to change. An absent field stays; an empty value clears it.
type TagEdit struct {
	Kind      Kind      `json:"kind,omitempty" enum:"goal,constraint,preference,rule,permission,stop,fact"`
	Strength  Strength  `json:"strength,omitempty" enum:"must,must_not,prefer,if_possible,unknown"`
	Life      Life      `json:"life,omitempty" enum:"lasting,matter,conversation"`
	Subject   *string   `json:"subject,omitempty" maxLength:"200"`
	About     *string   `json:"about,omitempty" maxLength:"200"`
	Condition *string   `json:"condition,omitempty" maxLength:"1000"`
	Scope     Scope     `json:"scope,omitempty"`
	Validity  *Validity `json:"validity,omitempty"`
	Rule      *string   `json:"rule,omitempty" maxLength:"4000" doc:"A check in CEL."`
	Pinned    *bool     `json:"pinned,omitempty"`
}
