package contracts

import "time"

// Covered maps the path of each file that a check covers to a digest of its content.
type Covered map[string]string

// CheckerVersion is all that a checker's judgement depends on, apart from its input.
type CheckerVersion struct {
	Release string `json:"release" doc:"The build of Heed."`
	Packs   string `json:"packs" doc:"A digest of the pack files."`
	Encoder string `json:"encoder,omitempty" doc:"A digest of the encoder's vector for a fixed text."`
	LLM     string `json:"llm,omitempty" doc:"The judge's model, with a digest of its address."`
}

// CheckReceipt is what a check leaves behind. It holds neither the draft nor anyone's words.
type CheckReceipt struct {
	ID       string             `json:"id" doc:"A hash of the draft, the task, the applicable items, the checker's version and the files."`
	Basis    string             `json:"basis" doc:"A hash of the applicable items."`
	Verdict  Verdict            `json:"verdict" enum:"fail,unknown,warn,pass" doc:"On those items. A check answers unknown in place of a better verdict while words lie unread."`
	Outcomes map[string]Outcome `json:"outcomes" doc:"By item id, for the first 2,000 items that bear on the draft."`
	Checker  CheckerVersion     `json:"checker"`
	Day      string             `json:"day,omitempty" doc:"The day that it holds for, where an item sets a date."`
	Files    Covered            `json:"files,omitempty" doc:"A digest of each file covered, by path, unless the list is over 128 KiB."`
	MadeAt   time.Time          `json:"made_at"`
	UsedAt   time.Time          `json:"used_at" doc:"When it was last made or reused."`
	Reused   int                `json:"reused" doc:"How many later checks it has answered."`
}
