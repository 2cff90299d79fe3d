package contracts

// PageRequest asks for one page of a list.
type PageRequest struct {
	After string `json:"after,omitempty" query:"after" doc:"The next of the page before."`
	Limit int    `json:"limit,omitempty" query:"limit" minimum:"0" maximum:"1000" doc:"The default is 100."`
}

// Paging returns the part of a list's request that chooses the page.
func (r *PageRequest) Paging() *PageRequest { return r }

// Page says where a list stands. Next is empty on the last page. A list that belongs to no space has revision 0.
type Page struct {
	Revision uint64 `json:"revision"`
	Behind   uint64 `json:"behind,omitempty"`
	Total    int    `json:"total"`
	Next     string `json:"next,omitempty"`
}

// Paging returns the part of a list that says where it stands.
func (p Page) Paging() Page { return p }

// ListRequest asks for a page of what is in force, or of everything.
type ListRequest struct {
	PageRequest
	All bool `json:"all,omitempty" query:"all" doc:"Also what has ended."`
}

// ItemsRequest asks for a page of items.
type ItemsRequest struct {
	ListRequest
	Status       Status `json:"status,omitempty" query:"status" enum:"active,to_check,replaced,ended,expired,met"`
	Kind         Kind   `json:"kind,omitempty" query:"kind" enum:"goal,constraint,preference,rule,permission,stop,fact"`
	Subject      string `json:"subject,omitempty" query:"subject"`
	Conversation string `json:"conversation,omitempty" query:"conversation"`
	Search       string `json:"search,omitempty" query:"search" doc:"Words that the quote holds."`
	AsOf         string `json:"as_of,omitempty" query:"as_of" doc:"A revision or an RFC 3339 time."`
}

// Items is a page of items, oldest first.
type Items struct {
	Page
	Items []Item `json:"items"`
}

// Changes is a page of change lines, oldest first.
type Changes struct {
	Page
	Changes []Change `json:"changes"`
}

// Questions is a page of questions.
type Questions struct {
	Page
	Questions []Question `json:"questions"`
}

// Decisions is a page of decisions.
type Decisions struct {
	Page
	Decisions []Decision `json:"decisions"`
}

// OpenChecks is a page of open checks.
type OpenChecks struct {
	Page
	OpenChecks []OpenCheck `json:"open_checks"`
}

// Why is an item with all that explains it.
type Why struct {
	Item      Item       `json:"item"`
	Utterance Utterance  `json:"utterance"`
	Related   []Item     `json:"related,omitempty" doc:"The items that its relations name."`
	History   []Change   `json:"history"`
	Checks    []string   `json:"checks,omitempty" doc:"What it compiles to."`
	Questions []Question `json:"questions,omitempty"`
	Decisions []Decision `json:"decisions,omitempty" doc:"Those that rest on it."`
}

// StoredUtterance is an utterance with its place in the log, and how it was read.
type StoredUtterance struct {
	Utterance
	Seq  uint64  `json:"seq"`
	Read Reading `json:"read"`
}

// Rereading compares the stored reading of an utterance with today's.
type Rereading struct {
	Utterance string   `json:"utterance"`
	Before    Reading  `json:"before"`
	After     Reading  `json:"after"`
	Differs   bool     `json:"differs"`
	Receipt   *Receipt `json:"receipt,omitempty" doc:"Where it was adopted."`
}

// RereadRequest asks for today's reading of an utterance.
type RereadRequest struct {
	Apply bool `json:"apply,omitempty" doc:"Adopt it, if it differs, as a new entry."`
}

// AnswerRequest chooses an option of a question.
type AnswerRequest struct {
	Option string `json:"option" minLength:"1"`
}
