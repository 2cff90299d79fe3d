package contracts

import "time"

// The limits. Input beyond one is refused, never truncated.
const (
	MaxUtteranceBytes = 256 << 10
	MaxDraftBytes     = 512 << 10
	MaxNesting        = 64
	MaxItems          = 100_000
)

// DefaultSpeaker is who speaks when nobody is named.
const DefaultSpeaker = "user"

// Role is whose turn an utterance is. Only RoleUser binds.
type Role string

// The roles.
const (
	RoleUser      Role = "user"
	RoleAssistant Role = "assistant"
	RoleTool      Role = "tool"
)

// Channel is how the words arrived.
type Channel string

// The channels. ChannelFile is a line of a rule file.
const (
	ChannelTyped      Channel = "typed"
	ChannelVoice      Channel = "voice"
	ChannelScreenshot Channel = "screenshot"
	ChannelRelayed    Channel = "relayed"
	ChannelFile       Channel = "file"
)

// Utterance is something said. Only Text is required; the gateway fills the defaults.
type Utterance struct {
	ID           string    `json:"id,omitempty" maxLength:"200" doc:"Idempotency key. The default is @ and the entry's number."`
	Text         string    `json:"text"`
	Speaker      string    `json:"speaker,omitempty" maxLength:"200"`
	Role         Role      `json:"role,omitempty" enum:"user,assistant,tool"`
	Channel      Channel   `json:"channel,omitempty" enum:"typed,voice,screenshot,relayed,file"`
	SaidAt       time.Time `json:"said_at,omitzero"`
	Zone         string    `json:"tz,omitempty" doc:"IANA zone; the default is UTC."`
	Conversation string    `json:"conversation,omitempty" maxLength:"200"`
	Scope        Scope     `json:"scope,omitempty"`
	File         string    `json:"file,omitempty" maxLength:"1000" doc:"The file that the words were imported from."`
	Heading      string    `json:"heading,omitempty" maxLength:"1000" doc:"The heading or lead-in that they stood under in that file."`
	Uncertain    []string  `json:"uncertain,omitempty" maxItems:"100" doc:"Words that a voice transcript is not sure of."`
	Reading      []Claim   `json:"reading,omitempty" maxItems:"200" doc:"The caller's own reading, used in place of Heed's where the words support it."`
}

// Claim is one span as an outside reader, an LLM or the caller, sees it. Dates and numbers are
// always worked out by Heed, from the words.
type Claim struct {
	Quote     string   `json:"quote" doc:"An exact substring of the text."`
	Act       Act      `json:"act,omitempty" enum:"state,retract,undo,accept,decline,keep,close" doc:"The default is state."`
	Kind      Kind     `json:"kind,omitempty" enum:"goal,constraint,preference,rule,permission,stop,fact"`
	Strength  Strength `json:"strength,omitempty" enum:"must,must_not,prefer,if_possible,unknown"`
	Negative  bool     `json:"negative,omitempty"`
	Life      Life     `json:"life,omitempty" enum:"lasting,matter,conversation"`
	Subject   string   `json:"subject,omitempty"`
	About     string   `json:"about,omitempty"`
	Scope     Scope    `json:"scope,omitempty"`
	Condition string   `json:"condition,omitempty"`
	When      string   `json:"when,omitempty" doc:"The words that say when it holds."`
	Once      bool     `json:"once,omitempty"`
	Paid      bool     `json:"paid,omitempty"`
	Inferred  bool     `json:"inferred,omitempty"`
}
