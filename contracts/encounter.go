package contracts

import "time"

// EncounterMode is the kind of meeting that a turn is.
type EncounterMode string

// The modes.
const (
	EncounterNone        EncounterMode = "none"
	EncounterFirst       EncounterMode = "first"
	EncounterReunion     EncounterMode = "reunion"
	EncounterUpgrade     EncounterMode = "upgrade"
	EncounterDisclosure  EncounterMode = "disclosure"
	EncounterCalibration EncounterMode = "calibration"
)

// Facet is what an item is about, in a meeting.
type Facet string

// The facets.
const (
	FacetUser        Facet = "user"
	FacetAgent       Facet = "agent"
	FacetContract    Facet = "contract"
	FacetInteraction Facet = "interaction"
	FacetProject     Facet = "project"
)

// ScopeFacet is the scope name under which a person sets an item's facet.
const ScopeFacet = "facet"

// CorrectionSort is what a person corrects in an agent.
type CorrectionSort string

// The sorts of correction.
const (
	SortFact          CorrectionSort = "fact"
	SortTone          CorrectionSort = "tone"
	SortUnderstanding CorrectionSort = "understanding"
	SortBoundary      CorrectionSort = "task_boundary"
)

// Explanation is something that a person is told only once.
type Explanation string

// The explanations.
const (
	ExplainedAgent      Explanation = "introduction"
	ExplainedCorrecting Explanation = "correcting"
	ExplainedUpgrade    Explanation = "upgrade"
)

// EncounterParties names who meets.
type EncounterParties struct {
	Agent   string `json:"agent,omitempty" maxLength:"200" doc:"The agent's name. The default is agent."`
	Version string `json:"version,omitempty" maxLength:"100" doc:"The agent's version. Its first number is the major version."`
	Person  string `json:"person,omitempty" maxLength:"200" doc:"The default is the key's speaker, or user."`
}

// Meeting is what only the caller knows of a meeting.
type Meeting struct {
	EncounterParties
	ContextLost bool   `json:"context_lost,omitempty" doc:"The agent has lost the conversation so far."`
	Language    string `json:"language,omitempty" enum:"en,zh" doc:"The default is that of the task, or else of the person's last words."`
	Brief       bool   `json:"brief,omitempty" doc:"Keep the prompt to a few lines, for an agent that has work to do."`
}

// EncounterRequest asks for the frame of a turn. Its task is what the person has just said.
type EncounterRequest struct {
	Situation
	Meeting
}

// EncounterFrame is how an agent should meet a person in this turn.
type EncounterFrame struct {
	Mode                   EncounterMode      `json:"mode" enum:"first,reunion,upgrade,disclosure,calibration,none"`
	Revision               uint64             `json:"revision"`
	Behind                 uint64             `json:"behind,omitempty"`
	KnownAboutUser         []EncounterNote    `json:"known_about_user" doc:"The person, and how they like to interact."`
	KnownAboutSelf         []EncounterNote    `json:"known_about_self"`
	KnownAboutRelationship []EncounterNote    `json:"known_about_relationship" doc:"The working contract, the project, and when the two met."`
	Uncertainty            []EncounterNote    `json:"uncertainty"`
	Omitted                int                `json:"omitted,omitempty" doc:"How many more items there are than the lists hold."`
	CorrectionProtocol     CorrectionProtocol `json:"correction_protocol"`
	OpeningStrategy        []string           `json:"opening_strategy" doc:"What to say, in order."`
	Prompt                 string             `json:"prompt" doc:"Empty in the mode none."`
	Shown                  *EncounterShown    `json:"shown,omitempty" doc:"What to acknowledge once the prompt has been used."`
}

// EncounterNote is one thing that is known or in doubt.
type EncounterNote struct {
	Text   string           `json:"text"`
	Facet  Facet            `json:"facet,omitempty" enum:"user,agent,contract,interaction,project"`
	Doubt  string           `json:"doubt,omitempty" enum:"inferred,unconfirmed,questioned,unread,unknown" doc:"Why it is under uncertainty."`
	Source *EncounterSource `json:"source,omitempty" doc:"Absent only where nothing is known."`
}

// EncounterSource is where a note comes from.
type EncounterSource struct {
	Kind      string    `json:"kind" enum:"item,entry,request"`
	Item      string    `json:"item,omitempty"`
	Entry     uint64    `json:"entry,omitempty"`
	Layer     string    `json:"layer,omitempty"`
	Utterance string    `json:"utterance,omitempty"`
	Speaker   string    `json:"speaker,omitempty"`
	At        time.Time `json:"at,omitzero"`
}

// CorrectionProtocol says how to correct the agent, and what that does.
type CorrectionProtocol struct {
	How    string             `json:"how"`
	Effect string             `json:"effect"`
	Sorts  []CorrectionSort   `json:"sorts" enum:"fact,tone,understanding,task_boundary"`
	Recent []SortedCorrection `json:"recent,omitempty" doc:"Those of the last half hour that no calibration has answered."`
}

// SortedCorrection is a correction on record.
type SortedCorrection struct {
	Sort  CorrectionSort `json:"sort" enum:"fact,tone,understanding,task_boundary"`
	Entry uint64         `json:"entry"`
	Text  string         `json:"text" doc:"The start of the words, or the action and its item."`
}

// EncounterShown acknowledges that a frame was shown. It holds none of the person's words.
type EncounterShown struct {
	EncounterParties
	Mode      EncounterMode `json:"mode" enum:"first,reunion,upgrade,disclosure,calibration"`
	At        time.Time     `json:"at,omitzero" doc:"The default is now."`
	Items     []string      `json:"items,omitempty" maxItems:"100" doc:"The ids of the items that were quoted."`
	Explained []Explanation `json:"explained,omitempty" maxItems:"3" enum:"introduction,correcting,upgrade"`
}

// EncounterCorrection is a person's correction of an agent.
type EncounterCorrection struct {
	Utterance
	Sort CorrectionSort `json:"sort,omitempty" enum:"fact,tone,understanding,task_boundary" doc:"The default is worked out from the words."`
}

// EncounterReceipt acknowledges a correction.
type EncounterReceipt struct {
	Receipt
	Sort CorrectionSort `json:"sort" enum:"fact,tone,understanding,task_boundary"`
}

// EncounterEvent is what was shown to a person, or on an utterance, the sort of correction that it is.
type EncounterEvent struct {
	Shown *EncounterShown `json:"shown,omitempty"`
	Sort  CorrectionSort  `json:"sort,omitempty" enum:"fact,tone,understanding,task_boundary"`
}
