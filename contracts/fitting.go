package contracts

import (
	"encoding/json"
	"time"
)

// FittingStatus is where a fitting stands.
type FittingStatus string

// The statuses. At most one fitting of a space is asking.
const (
	FittingAsking    FittingStatus = "asking"
	FittingProposed  FittingStatus = "proposed"
	FittingUndecided FittingStatus = "undecided" // no direction leads, and no question is left
	FittingPaused    FittingStatus = "paused"
	FittingConfirmed FittingStatus = "confirmed"
	FittingAbandoned FittingStatus = "abandoned"
)

// FittingSource is who thought of a direction.
type FittingSource string

// The sources.
const (
	FittingFromCaller FittingSource = "caller"
	FittingFromLLM    FittingSource = "llm"
	FittingFromPack   FittingSource = "pack"
	FittingFromPerson FittingSource = "person"
)

// FittingMove is what a round did to a direction.
type FittingMove string

// The moves.
const (
	FittingAdded   FittingMove = "added"
	FittingRaised  FittingMove = "raised"
	FittingLowered FittingMove = "lowered"
	FittingSteady  FittingMove = "steady"
	FittingDropped FittingMove = "dropped"
	FittingMerged  FittingMove = "merged"
)

// FittingVerdict is how the person's choice stood to Heed's proposal.
type FittingVerdict string

// The verdicts.
const (
	FittingAccepted  FittingVerdict = "accepted"
	FittingCorrected FittingVerdict = "corrected"
	FittingPicked    FittingVerdict = "picked" // chosen before anything was proposed
)

// FittingNone is the option "none of these", which every question has.
const FittingNone = "none"

// FittingDirection is one guess at what a vague wish means.
type FittingDirection struct {
	ID        string        `json:"id,omitempty" maxLength:"8" doc:"Heed numbers directions d1, d2 and so on, in the order given."`
	Text      string        `json:"text" minLength:"1" maxLength:"1000" doc:"The wish, as the person would say it if this were true."`
	LooksLike string        `json:"looks_like,omitempty" maxLength:"1000" doc:"What the result would look like."`
	Source    FittingSource `json:"source,omitempty" enum:"caller,llm,pack,person" doc:"Heed fills it."`
}

// FittingOption is one answer to a question.
type FittingOption struct {
	Key   string   `json:"key,omitempty" maxLength:"8" doc:"Heed letters options a, b and so on."`
	Text  string   `json:"text" minLength:"1" maxLength:"1000"`
	For   []string `json:"for,omitempty" maxItems:"10" doc:"The directions under which the person would choose it."`
	Words []string `json:"words,omitempty" maxItems:"20" doc:"Phrases by which an item or a free text gives this answer."`
}

// FittingQuestion is a multiple-choice question that separates directions.
type FittingQuestion struct {
	ID      string          `json:"id,omitempty" maxLength:"8" doc:"Heed numbers questions q1, q2 and so on."`
	Text    string          `json:"text" minLength:"1" maxLength:"1000"`
	Options []FittingOption `json:"options" minItems:"2" maxItems:"5"`
}

// FittingGuesses is directions and the questions that separate them.
type FittingGuesses struct {
	Directions []FittingDirection `json:"directions,omitempty" maxItems:"5"`
	Questions  []FittingQuestion  `json:"questions,omitempty" maxItems:"20"`
}

// FittingRequest starts a fitting. Without directions, the LLM or a pack supplies them.
type FittingRequest struct {
	Request string `json:"request" minLength:"1" maxLength:"4000" doc:"The vague wish."`
	FittingGuesses
	Language     string `json:"language,omitempty" enum:"en,zh" doc:"The default is the request's."`
	Conversation string `json:"conversation,omitempty" maxLength:"200"`
	Scope        Scope  `json:"scope,omitempty"`
	Delegated    bool   `json:"delegated,omitempty" doc:"The caller works for another agent, and is refused."`
}

// FittingAnswer answers one question, with an option or with free text.
type FittingAnswer struct {
	Question string `json:"question" maxLength:"8"`
	Option   string `json:"option,omitempty" maxLength:"8" doc:"An option's key, or none."`
	Text     string `json:"text,omitempty" maxLength:"1000"`
}

// FittingReply answers a round. A question left out is skipped.
type FittingReply struct {
	Round   int             `json:"round" minimum:"0" doc:"The fitting's round: that of the weights which the person was last shown."`
	Answers []FittingAnswer `json:"answers,omitempty" maxItems:"4"`
	Text    string          `json:"text,omitempty" maxLength:"1000" doc:"Anything else that the person said."`
	FittingGuesses
	Merge []string `json:"merge,omitempty" maxItems:"5" doc:"Directions that proved to be the same. The first takes in the others."`
}

// FittingChoice is the person's confirmation. With neither direction nor text, it accepts the proposal.
type FittingChoice struct {
	Round     int    `json:"round" minimum:"0" doc:"The fitting's round: that of the weights which the person was last shown."`
	Direction string `json:"direction,omitempty" maxLength:"8"`
	Text      string `json:"text,omitempty" maxLength:"1000" doc:"The wish in the person's own words."`
	Lasting   bool   `json:"lasting,omitempty" doc:"The item binds beyond this task."`
	NoItem    bool   `json:"no_item,omitempty" doc:"Make no item this time."`
	Speaker   string `json:"speaker,omitempty" maxLength:"200"`
}

// FittingWeight is a direction's standing after a round.
type FittingWeight struct {
	Direction string      `json:"direction"`
	Weight    float64     `json:"weight" doc:"From 0 to 1."`
	Move      FittingMove `json:"move" enum:"added,raised,lowered,steady,dropped,merged"`
	Into      string      `json:"into,omitempty" doc:"The direction that it was merged into."`
}

// FittingKnown is a question that is not asked, since its answer was there already.
type FittingKnown struct {
	Question string `json:"question"`
	Text     string `json:"text" doc:"The question's."`
	Answer   string `json:"answer" doc:"The text of the option."`
	Item     string `json:"item,omitempty" doc:"The item that answers it. Empty where the person's words in this fitting do."`
}

// FittingRound is what was asked and answered, and the weights after it. Round 0 is the opening.
type FittingRound struct {
	Number    int               `json:"number"`
	Entry     uint64            `json:"entry,omitempty"`
	Questions []FittingQuestion `json:"questions,omitempty"`
	Answers   []FittingAnswer   `json:"answers,omitempty"`
	Text      string            `json:"text,omitempty"`
	Known     []FittingKnown    `json:"known,omitempty"`
	Weights   []FittingWeight   `json:"weights" doc:"Heaviest first."`
}

// FittingProposal is the direction that leads, with those that lost to it.
type FittingProposal struct {
	Direction string   `json:"direction"`
	Losers    []string `json:"losers"`
}

// FittingOutcome is what the person confirmed.
type FittingOutcome struct {
	Verdict   FittingVerdict `json:"verdict" enum:"accepted,corrected,picked"`
	Direction string         `json:"direction,omitempty" doc:"Empty for the person's own words."`
	Text      string         `json:"text"`
	Lasting   bool           `json:"lasting,omitempty"`
	Utterance string         `json:"utterance,omitempty" doc:"The utterance that makes the item. Empty where it was kept out of the ledger."`
}

// Fitting is a vague wish and the whole trace of narrowing it.
type Fitting struct {
	ID           string             `json:"id"`
	Request      string             `json:"request"`
	Language     string             `json:"language" enum:"en,zh"`
	Conversation string             `json:"conversation,omitempty"`
	Scope        Scope              `json:"scope,omitempty"`
	StartedAt    time.Time          `json:"started_at"`
	Status       FittingStatus      `json:"status" enum:"asking,proposed,undecided,paused,confirmed,abandoned"`
	Round        int                `json:"round" doc:"The number of the last round."`
	Directions   []FittingDirection `json:"directions"`
	Rounds       []FittingRound     `json:"rounds"`
	Questions    []FittingQuestion  `json:"questions,omitempty" doc:"Those to ask now."`
	Proposal     *FittingProposal   `json:"proposal,omitempty"`
	Outcome      *FittingOutcome    `json:"outcome,omitempty"`
	Notes        []string           `json:"notes,omitempty" doc:"What fell back, and why."`
	Receipt      *Receipt           `json:"receipt,omitempty" doc:"In the answer to a confirmation: that of the utterance."`
}

// FittingStats counts how proposals fared.
type FittingStats struct {
	Accepted       int     `json:"accepted"`
	Corrected      int     `json:"corrected"`
	Picked         int     `json:"picked"`
	Abandoned      int     `json:"abandoned"`
	CorrectionRate float64 `json:"correction_rate" doc:"Corrected, as a share of accepted and corrected. 0 where there are none."`
}

// FittingSettings is a space's setting for fittings.
type FittingSettings struct {
	NoItems bool `json:"no_items" doc:"A confirmation makes no item."`
}

// Fittings is a page of fittings, oldest first.
type Fittings struct {
	Page
	Fittings []Fitting       `json:"fittings"`
	Stats    FittingStats    `json:"stats" doc:"Of the whole space."`
	Settings FittingSettings `json:"settings"`
}

// FittingPair is a preference between two readings of a request.
type FittingPair struct {
	Prompt   string         `json:"prompt"`
	Chosen   string         `json:"chosen"`
	Rejected string         `json:"rejected"`
	Verdict  FittingVerdict `json:"verdict" enum:"accepted,corrected,picked"`
	Scope    string         `json:"scope" enum:"intent" doc:"A pair says what was meant, and nothing of how well it was done."`
}

// FittingPairs is the pairs of a page of confirmed fittings.
type FittingPairs struct {
	Page
	Pairs []FittingPair `json:"pairs"`
	Stats FittingStats  `json:"stats" doc:"Of the whole space."`
}

// FittingEvent is a step of a fitting. It holds what the step concluded, so that folding needs no pack and no LLM.
type FittingEvent struct {
	// Start is the entry that began the fitting, or 0 in that entry itself.
	Start   uint64          `json:"start,omitempty"`
	Opening *FittingRequest `json:"opening,omitempty"`
	Status  FittingStatus   `json:"status,omitempty"`
	Added   FittingGuesses  `json:"added,omitzero"`
	// Packed is the guesses that a pack added. They are nobody's words, so an erasure must not take them for quotes.
	Packed   json.RawMessage  `json:"packed,omitempty"`
	Round    *FittingRound    `json:"round,omitempty"`
	Ask      []string         `json:"ask,omitempty"`
	Outcome  *FittingOutcome  `json:"outcome,omitempty"`
	Notes    []string         `json:"notes,omitempty"`
	Settings *FittingSettings `json:"settings,omitempty"`
}
