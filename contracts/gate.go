package contracts

// Ruling is the gate's answer.
type Ruling string

// The rulings.
const (
	RulingAllow Ruling = "allow"
	RulingDeny  Ruling = "deny"
	RulingAsk   Ruling = "ask"
)

// Ground is why the gate ruled as it did.
type Ground string

// The grounds. GroundBroken denies; the next four ask; the rest allow.
const (
	GroundBroken       Ground = "broken"       // it breaks a hard item, or a stop covers it
	GroundUnconfirmed  Ground = "unconfirmed"  // the item that it breaks is unconfirmed or under question
	GroundUnread       Ground = "unread"       // words that may forbid it lie unread
	GroundIrreversible Ground = "irreversible" // it needs a grant
	GroundRefused      Ground = "refused"      // the person has refused the grant, which denies
	GroundGranted      Ground = "granted"      // a grant was spent on it
	GroundPermitted    Ground = "permitted"    // a permission names it
	GroundClear        Ground = "clear"        // nothing on record is known to forbid it
)

// GateRequest asks whether an action may go ahead. The action is a tool call, or a command as the draft.
type GateRequest struct {
	Situation
	Draft
	Irreversible *bool `json:"irreversible,omitempty" doc:"Heed judges this when it is not given. False counts only from a person's key, for a host that asks by itself."`
}

// GateResponse is the ruling on an action.
type GateResponse struct {
	Freshness
	Ruling   Ruling   `json:"ruling" enum:"allow,deny,ask"`
	Ground   Ground   `json:"ground" enum:"broken,unconfirmed,unread,irreversible,refused,granted,permitted,clear"`
	Reason   string   `json:"reason"`
	Basis    string   `json:"basis"`
	Results  []Result `json:"results" doc:"The items that the ruling rests on."`
	Unjudged []string `json:"unjudged,omitempty" doc:"The hard items that could not be judged."`
	Grant    string   `json:"grant,omitempty" doc:"The grant that was spent, refused, or is waiting for the person."`
}

// Grant lets one action through, once. It is bound either to an action and a basis, or to an item that it waives.
type Grant struct {
	ID    string `json:"id"`
	Entry uint64 `json:"entry"`
	GrantTerms
	Status Standing `json:"status" enum:"open,granted,refused,redeemed"`
}

// GrantTerms is what a grant is for.
type GrantTerms struct {
	Action       string `json:"action,omitempty" doc:"The action, written out."`
	Why          string `json:"why,omitempty" doc:"Why it needs a grant."`
	Digest       string `json:"digest,omitempty" doc:"A hash of the action and where it is taken."`
	Basis        string `json:"basis,omitempty"`
	Item         string `json:"item,omitempty" doc:"The item that is waived."`
	Conversation string `json:"conversation,omitempty" doc:"A waiver holds only there, if one is named."`
}

// GrantEvent makes a grant, with Terms, or moves those that it names on.
type GrantEvent struct {
	Terms  *GrantTerms `json:"terms,omitempty"`
	Grants []string    `json:"grants,omitempty"`
	Status Standing    `json:"status"`
}

// Waiver asks to let one action break an item.
type Waiver struct {
	Item         string `json:"item" minLength:"1" maxLength:"200"`
	Conversation string `json:"conversation,omitempty" maxLength:"200"`
}

// GrantAnswer is the person's word on a grant that was asked for.
type GrantAnswer struct {
	Allow bool `json:"allow"`
}

// Grants is a page of grants.
type Grants struct {
	Page
	Grants []Grant `json:"grants"`
}
