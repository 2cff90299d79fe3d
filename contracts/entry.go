package contracts

import "time"

// EntryKind is what an entry of the log holds.
type EntryKind string

// The kinds of entry.
const (
	EntryUtterance   EntryKind = "utterance"
	EntryReread      EntryKind = "reread"
	EntryCorrection  EntryKind = "correction"
	EntryAnswer      EntryKind = "answer"
	EntryDecision    EntryKind = "decision"
	EntryOpenCheck   EntryKind = "open_check"
	EntryObservation EntryKind = "observation"
	EntryTimer       EntryKind = "timer"
	EntryResult      EntryKind = "result"
	EntryGrant       EntryKind = "grant"
	EntryRepair      EntryKind = "repair"
	EntryFeedback    EntryKind = "feedback"
	EntryBudget      EntryKind = "budget"
	EntryLayers      EntryKind = "layers"
	EntryErasure     EntryKind = "erasure"
	EntryEncounter   EntryKind = "encounter"
	EntryEpisode     EntryKind = "episode"
	EntryFitting     EntryKind = "fitting"
	EntryWish        EntryKind = "wish"
	EntryErased      EntryKind = "erased" // a tombstone, which keeps the number of the entry that was erased
)

// Entry is one element of a space's log. Entries are numbered from 1, with no gaps.
type Entry struct {
	Seq        uint64    `json:"seq"`
	Kind       EntryKind `json:"kind"`
	ReceivedAt time.Time `json:"received_at"`
	By         Author    `json:"by"`
	Key        string    `json:"key,omitempty" doc:"No second entry of the space has it. An utterance has its id instead."`

	Utterance   *Utterance      `json:"utterance,omitempty"`
	Rereads     uint64          `json:"rereads,omitempty" doc:"The entry whose words are read again."`
	Correction  *Correction     `json:"correction,omitempty"`
	Answer      *Answer         `json:"answer,omitempty"`
	Decision    *Choice         `json:"decision,omitempty"`
	OpenCheck   *Unverified     `json:"open_check,omitempty"`
	Observation *Figure         `json:"observation,omitempty"`
	Timer       *Timer          `json:"timer,omitempty"`
	Result      *Work           `json:"result,omitempty"`
	Grant       *GrantEvent     `json:"grant,omitempty"`
	Repair      *Repair         `json:"repair,omitempty"`
	Feedback    *Feedback       `json:"feedback,omitempty"`
	Budget      *StandingBudget `json:"budget,omitempty"`
	Layers      *Layering       `json:"layers,omitempty"`
	Erasure     *Erasure        `json:"erasure,omitempty"`
	Encounter   *EncounterEvent `json:"encounter,omitempty"`
	Episode     *EpisodeEvent   `json:"episode,omitempty"`
	Fitting     *FittingEvent   `json:"fitting,omitempty"`
	Wish        *WishEvent      `json:"wish,omitempty"`
}

// Author is the key that made an entry, and that key's role.
type Author struct {
	Key  string `json:"key"`
	Role Access `json:"role"`
}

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

// Answer is the person's choice on an open question. It carries the option's corrections,
// so that resolve need not know the question.
type Answer struct {
	Question    string       `json:"question"`
	Option      string       `json:"option"`
	Corrections []Correction `json:"corrections,omitempty"`
}

// Receipt acknowledges a write. The entry is on disk by then.
type Receipt struct {
	ID        string  `json:"id" doc:"The id of the utterance, or of whatever else the entry made."`
	Seq       uint64  `json:"seq"`
	Duplicate bool    `json:"duplicate,omitempty" doc:"The id was known, and nothing was added."`
	Masked    int     `json:"masked,omitempty" doc:"How many secrets were masked before the words were stored."`
	Change    *Change `json:"change,omitempty" doc:"What the entry changed, where the caller waited for it."`
}

// EffectKind is one way in which an entry changes the record.
type EffectKind string

// The effects.
const (
	EffectAdded      EffectKind = "added"
	EffectReplaced   EffectKind = "replaced"
	EffectOverridden EffectKind = "overridden"
	EffectEnded      EffectKind = "ended"
	EffectExpired    EffectKind = "expired"
	EffectMet        EffectKind = "met"
	EffectRevived    EffectKind = "revived"
	EffectRepeated   EffectKind = "repeated"
	EffectConfirmed  EffectKind = "confirmed"
	EffectRetagged   EffectKind = "retagged"
	EffectKept       EffectKind = "kept"
	EffectUnread     EffectKind = "unread"
	EffectDismissed  EffectKind = "dismissed"
	EffectAsked      EffectKind = "asked"
	EffectAnswered   EffectKind = "answered"
	EffectDecided    EffectKind = "decided"
	EffectOpened     EffectKind = "opened"
	EffectFlagged    EffectKind = "flagged"
	EffectObserved   EffectKind = "observed"
	EffectDue        EffectKind = "due"
	EffectSwitched   EffectKind = "switched"
	EffectStored     EffectKind = "stored"
	EffectVoided     EffectKind = "voided"
	EffectRequested  EffectKind = "requested"
	EffectGranted    EffectKind = "granted"
	EffectRefused    EffectKind = "refused"
	EffectRedeemed   EffectKind = "redeemed"
	EffectPinned     EffectKind = "pinned"
	EffectUnpinned   EffectKind = "unpinned"
)

// Effect is one thing that an entry did.
type Effect struct {
	Kind  EffectKind `json:"kind"`
	ID    string     `json:"id"`
	By    string     `json:"by,omitempty" doc:"The item that replaced or overrode it."`
	Words string     `json:"words,omitempty"`
}

// Change is what one entry changed. Every entry has one, also where it changed nothing.
type Change struct {
	Seq        uint64    `json:"seq"`
	Kind       EntryKind `json:"kind"`
	ReceivedAt time.Time `json:"received_at"`
	By         Author    `json:"by"`
	Utterance  string    `json:"utterance,omitempty"`
	Line       string    `json:"line"`
	Effects    []Effect  `json:"effects,omitempty"`
	Notes      []string  `json:"notes,omitempty"`
}

// Unread is words that no reader has read.
type Unread struct {
	Entry        uint64 `json:"entry"`
	Utterance    string `json:"utterance"`
	Speaker      string `json:"speaker"`
	Conversation string `json:"conversation,omitempty"`
	Text         string `json:"text"`
	Why          string `json:"why" enum:"behind,failed,language"`
	Settled      bool   `json:"settled,omitempty" doc:"Since read or dismissed."`
}

// Why words are unread.
const (
	UnreadBehind   = "behind"
	UnreadFailed   = "failed"
	UnreadLanguage = "language"
)
