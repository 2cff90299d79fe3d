package contracts

// NeedsRequest asks what is still to be known for a task.
type NeedsRequest struct {
	Situation
	Language string `json:"language,omitempty" enum:"en,zh" doc:"Of the questions. The default is the task's."`
}

// NeedQuestion asks for a field that a task needs. Until it is answered, the default holds.
type NeedQuestion struct {
	ID          string   `json:"id" doc:"The sort of task and the field, such as trip.budget."`
	Text        string   `json:"text"`
	Why         string   `json:"why"`
	Options     []Option `json:"options" doc:"Choosing one records its text as the person's words."`
	Recommended string   `json:"recommended" doc:"The key of an option."`
	Default     string   `json:"default" doc:"What holds meanwhile."`
}

// GivenField is a field that needs no question.
type GivenField struct {
	ID    string `json:"id"`
	Item  string `json:"item,omitempty" doc:"The id of the item that gives it. With none, the task does."`
	Words string `json:"words" doc:"The words that give it."`
}

// NeedsResponse is the fields that the packs name for a task.
type NeedsResponse struct {
	Freshness
	Questions []NeedQuestion `json:"questions" doc:"For the fields that neither the task nor the ledger gives."`
	Given     []GivenField   `json:"given"`
}

// NeedAnswer answers a NeedQuestion, with an option or in the person's own words.
type NeedAnswer struct {
	Option       string `json:"option,omitempty" maxLength:"200" doc:"The key of an option."`
	Text         string `json:"text,omitempty" maxLength:"2000" doc:"The person's own words, in place of an option."`
	Language     string `json:"language,omitempty" enum:"en,zh" doc:"In which the option was shown. The default is en."`
	Speaker      string `json:"speaker,omitempty" maxLength:"200"`
	Zone         string `json:"tz,omitempty"`
	Conversation string `json:"conversation,omitempty" maxLength:"200"`
	Scope        Scope  `json:"scope,omitempty" doc:"With no matter and no conversation, the matter is the sort of task, unless the field is a lasting one."`
}
