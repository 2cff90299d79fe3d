package contracts

// Act is what a span of an utterance does.
type Act string

// The acts. Only ActState and ActAccept make items.
const (
	ActState    Act = "state"    // a requirement or a fact
	ActAccept   Act = "accept"   // yes to a proposal
	ActDecline  Act = "decline"  // no to a proposal
	ActRetract  Act = "retract"  // takes back what it names
	ActUndo     Act = "undo"     // takes back the speaker's previous message
	ActKeep     Act = "keep"     // makes an earlier item lasting
	ActClose    Act = "close"    // ends a matter
	ActQuestion Act = "question" // a one-off question
	ActChat     Act = "chat"
	ActOther    Act = "other"  // not the speaker's own: hearsay, a hypothetical, pasted text
	ActUnread   Act = "unread" // in a language that the reader does not know
	ActErased   Act = "erased" // it made an item, but said nothing beyond words that have since been erased
)

// Cut is a stretch of an utterance that does one thing. It holds offsets and labels, no words.
type Cut struct {
	Start      int     `json:"start"`
	End        int     `json:"end"`
	Act        Act     `json:"act"`
	Confidence float64 `json:"confidence"`
}

// Span is a cut with its words and, where it makes an item, their tags.
type Span struct {
	Cut
	Quote    string  `json:"quote"`
	Tags     Tags    `json:"tags,omitzero"`
	Decides  bool    `json:"decides,omitempty" doc:"The words choose among options."`
	Revises  bool    `json:"revises,omitempty" doc:"The words plainly announce a change."`
	Answers  bool    `json:"answers,omitempty" doc:"The assistant had just asked for a value."`
	Inferred bool    `json:"inferred,omitempty"`
	Doubts   []Qualm `json:"doubts,omitempty"`
}

// Qualm is something in a span that the person should be asked about.
type Qualm struct {
	Cause Cause  `json:"cause"`
	Words string `json:"words"`
}

// Reading is what a reader made of one entry. The first one stored wins.
type Reading struct {
	Reader    string   `json:"reader,omitempty"`
	Spans     []Span   `json:"spans,omitempty"`
	RepliesTo uint64   `json:"replies_to,omitempty" doc:"The entry of the assistant's turn just before."`
	Follows   uint64   `json:"follows,omitempty" doc:"The entry of the speaker's previous message in this conversation."`
	Notes     []string `json:"notes,omitempty" doc:"What was refused or fell back, and why."`
	Failed    bool     `json:"failed,omitempty" doc:"A stage kept failing on this entry, so its words are unread."`
}

// Relation is how a new span stands to an older item.
type Relation string

// The relations. A span with no link adds to what stands.
const (
	RelationReplaces Relation = "replaces"
	RelationExcepts  Relation = "excepts" // one of the two is an exception to the other
	RelationRepeats  Relation = "repeats"
	RelationRefines  Relation = "refines"
	RelationRetracts Relation = "retracts"
	RelationClashes  Relation = "clashes"
	RelationUnclear  Relation = "unclear" // it may replace the item; ask
)

// Link ties a span of a reading to an item of the revision before.
type Link struct {
	Span       int      `json:"span" doc:"Index into the reading's spans."`
	Item       string   `json:"item"`
	Relation   Relation `json:"relation"`
	Confidence float64  `json:"confidence"`
}

// Cause is why a question is asked.
type Cause string

// The causes of a question.
const (
	CauseClash         Cause = "clash"
	CauseUnclearTarget Cause = "unclear_target"
	CausePaid          Cause = "paid"
	CauseDoubtfulWord  Cause = "doubtful_word"
	CauseWeekday       Cause = "weekday_mismatch"
	CauseClockChange   Cause = "clock_change"
	CauseKeep          Cause = "keep"
	CauseBounds        Cause = "contradictory_bounds"
	CauseRelayed       Cause = "relayed" // an agent's report of the person's words would loosen a hard item or lift a stop
)
