package contracts

// EpisodeStatus is how settled an episode is.
type EpisodeStatus string

// The statuses, in the order that an episode passes them.
const (
	EpisodeDraft      EpisodeStatus = "draft"
	EpisodeConfirmed  EpisodeStatus = "confirmed"
	EpisodeStable     EpisodeStatus = "stable"
	EpisodeDeprecated EpisodeStatus = "deprecated"
)

// EpisodeSide is one of the two parties to an episode.
type EpisodeSide string

// The sides.
const (
	EpisodeHuman   EpisodeSide = "human"
	EpisodeMachine EpisodeSide = "machine"
)

// EpisodeForm is a layout of an episode's file.
type EpisodeForm string

// The forms.
const (
	EpisodeFull    EpisodeForm = "full"
	EpisodeMinimal EpisodeForm = "minimal"
)

// EpisodeTrigger is the sort of turning point.
type EpisodeTrigger string

// EpisodePriority is the place in the order of loading, from P0 to P5.
type EpisodePriority string

// EpisodeAct is what a step does to an episode.
type EpisodeAct string

// The acts.
const (
	EpisodeWrite     EpisodeAct = "write"
	EpisodeConfirm   EpisodeAct = "confirm"
	EpisodeCorrect   EpisodeAct = "correct"
	EpisodeLock      EpisodeAct = "lock"
	EpisodeDeprecate EpisodeAct = "deprecate"
)

// Episode is a record, and where it stands.
type Episode struct {
	ID       string          `json:"id" doc:"Such as e12.1. Its memory_id names it too."`
	Status   EpisodeStatus   `json:"status" enum:"draft,confirmed,stable,deprecated"`
	Priority EpisodePriority `json:"priority" enum:"P0,P1,P2,P3,P4,P5"`
	Agent    string          `json:"agent,omitempty"`
	Human    string          `json:"human,omitempty"`
	Summary  string          `json:"summary"`
	Proposed bool            `json:"proposed,omitempty" doc:"Heed drafted it, and nobody has acted on it yet."`
	Outdated bool            `json:"outdated,omitempty" doc:"What it was drafted from is no longer in force."`
	Broken   bool            `json:"broken,omitempty" doc:"The checksum does not match: a step is missing or was changed."`
	Missing  []EpisodeGap    `json:"missing,omitempty" doc:"What keeps it from being stable."`
	Record   EpisodeRecord   `json:"record" doc:"With its corrections worked in. Each of them keeps what stood before."`
}

// EpisodeGap is something that a stable episode needs.
type EpisodeGap struct {
	Need string `json:"need" enum:"subject,relationship,event,intent,machine_state,turning_point,history,checkpoint,inference,human_confirmation,machine_confirmation,checksum"`
	Hint string `json:"hint" doc:"How to supply it."`
}

// EpisodeCorrection is a node added to an episode's history.
type EpisodeCorrection struct {
	Before     string          `json:"before,omitempty" doc:"The default is what the changed fields held."`
	Trigger    string          `json:"trigger,omitempty" doc:"What brought it about. The default is the side that made it."`
	Correction string          `json:"correction" minLength:"1"`
	Reason     string          `json:"reason" minLength:"1"`
	Result     string          `json:"result,omitempty" doc:"With no changes, this or else the correction becomes the common understanding."`
	Changes    []EpisodeChange `json:"changes,omitempty" maxItems:"100"`
	Side       EpisodeSide     `json:"side,omitempty" enum:"human,machine" doc:"The default follows from the key's role."`
	At         string          `json:"at,omitempty" doc:"Set by Heed."`
}

// EpisodeChange gives a field a new value.
type EpisodeChange struct {
	Field string   `json:"field" doc:"Such as restore.next_action, machine_state_record.factual or heed.priority."`
	Now   []string `json:"now,omitempty" doc:"One value, or several for a list. None empties the field."`
	Was   []string `json:"was,omitempty" doc:"Set by Heed."`
}

// EpisodeConfirmation says that an episode is right.
type EpisodeConfirmation struct {
	Side  EpisodeSide `json:"side,omitempty" enum:"human,machine" doc:"The default follows from the key's role."`
	Agent string      `json:"agent,omitempty" maxLength:"200" doc:"Whose episode it is, where it does not say."`
	Human string      `json:"human,omitempty" maxLength:"200" doc:"With whom, where it does not say."`
}

// EpisodeDeprecation ends an episode.
type EpisodeDeprecation struct {
	Reason string `json:"reason,omitempty" maxLength:"2000"`
}

// EpisodeEvent is a step in the life of an episode.
type EpisodeEvent struct {
	Act          EpisodeAct           `json:"act" enum:"write,confirm,correct,lock,deprecate"`
	Episode      string               `json:"episode,omitempty" doc:"Empty for a write, whose entry gives the id."`
	Record       *EpisodeRecord       `json:"record,omitempty" doc:"For a write, and for the first step on a draft of Heed's."`
	RestsOn      string               `json:"rests_on,omitempty" doc:"The item, decision or open check that Heed drafted it from."`
	Source       string               `json:"source,omitempty" doc:"A hash of what was submitted, by which a second import is known."`
	Confirmation *EpisodeConfirmation `json:"confirmation,omitempty"`
	Correction   *EpisodeCorrection   `json:"correction,omitempty"`
	Deprecation  *EpisodeDeprecation  `json:"deprecation,omitempty"`
	At           string               `json:"at,omitempty"`
	Before       string               `json:"before,omitempty" doc:"The episode's checksum before this step."`
	After        string               `json:"after,omitempty" doc:"And after it."`
}

// EpisodeReceipt acknowledges a step.
type EpisodeReceipt struct {
	Seq       uint64  `json:"seq,omitempty" doc:"Absent where nothing was added."`
	Duplicate bool    `json:"duplicate,omitempty" doc:"It was so already."`
	Masked    int     `json:"masked,omitempty" doc:"How many secrets were masked before the words were stored."`
	Episode   Episode `json:"episode"`
}

// EpisodesRequest asks for a page of episodes.
type EpisodesRequest struct {
	ListRequest
	Status   EpisodeStatus   `json:"status,omitempty" query:"status" enum:"draft,confirmed,stable,deprecated"`
	Priority EpisodePriority `json:"priority,omitempty" query:"priority" enum:"P0,P1,P2,P3,P4,P5"`
	Agent    string          `json:"agent,omitempty" query:"agent"`
	Human    string          `json:"human,omitempty" query:"human"`
}

// Episodes is a page of episodes, oldest first. A page of long ones is shorter than its limit.
type Episodes struct {
	Page
	Episodes []Episode `json:"episodes"`
	Lapsed   int       `json:"lapsed,omitempty" doc:"How many of Heed's drafts gave way to newer ones before anyone acted on them."`
}

// EpisodeFile is episodes as YAML, in either form.
type EpisodeFile struct {
	Text string `json:"text" minLength:"1"`
}

// EpisodeImport holds a receipt for each episode of a file.
type EpisodeImport struct {
	Receipts []EpisodeReceipt `json:"receipts"`
}
