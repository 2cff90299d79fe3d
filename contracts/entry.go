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

	PromotedFrom *Origin `json:"promoted_from,omitempty" doc:"On an utterance that a promotion said in a layer. Only Heed sets it."`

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

// Answer is the person's choice on an open question. It carries the option's corrections,
// so that resolve need not know the question.
type Answer struct {
	Question    string       `json:"question"`
	Option      string       `json:"option"`
	Corrections []Correction `json:"corrections,omitempty"`
}

// Timer says that an open check has come due, or that an item's validity has run out.
type Timer struct {
	Target string    `json:"target"`
	Due    time.Time `json:"due"`
}
