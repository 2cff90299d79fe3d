package contracts

import "time"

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
