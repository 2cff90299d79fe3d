package contracts

// StatsRequest asks for the repeats over time.
type StatsRequest struct {
	By   string `json:"by,omitempty" query:"by" enum:"day,week" doc:"The default is week. A week starts on Monday."`
	Last int    `json:"last,omitempty" query:"last" minimum:"0" maximum:"1000" doc:"How many buckets, up to that of the latest message. The default is 12."`
	Zone string `json:"tz,omitempty" query:"tz" doc:"The IANA zone in which days begin; the default is UTC."`
}

// RepeatStats says how often people had to repeat themselves, and how large the standing prompt is.
type RepeatStats struct {
	Revision uint64         `json:"revision"`
	Behind   uint64         `json:"behind,omitempty"`
	By       string         `json:"by" enum:"day,week"`
	Total    RepeatRate     `json:"total" doc:"Over the whole log."`
	Buckets  []RepeatBucket `json:"buckets" doc:"Oldest first, with no gaps."`
	Standing StandingLoad   `json:"standing"`
}

// RepeatRate counts messages and repeats.
type RepeatRate struct {
	Messages   int            `json:"messages" doc:"People's own turns. The lines of a rule file are none."`
	Repeats    int            `json:"repeats"`
	PerHundred float64        `json:"per_hundred" doc:"Repeats per hundred messages."`
	Steps      map[string]int `json:"steps" doc:"Repeats by the step that failed."`
}

// RepeatBucket is the rate in one day or week, by the time said.
type RepeatBucket struct {
	Start string `json:"start" format:"date" doc:"Its first day."`
	RepeatRate
}

// StandingLoad is what is always loaded: the lasting items with no scope and no end.
type StandingLoad struct {
	Items      int             `json:"items"`
	Tokens     int             `json:"tokens"`
	Budget     int             `json:"budget,omitempty" doc:"Absent until one is set."`
	Over       int             `json:"over,omitempty" doc:"The tokens to retire."`
	Candidates []TrimCandidate `json:"candidates,omitempty" doc:"While it is over."`
}

// TrimCandidate is an item whose ending would shrink the standing prompt.
type TrimCandidate struct {
	Item   string `json:"item"`
	Quote  string `json:"quote"`
	Action string `json:"action" enum:"merge,retire"`
	Into   string `json:"into,omitempty" doc:"The item that says much the same, for merge."`
	Tokens int    `json:"tokens" doc:"What ending it saves."`
	Why    string `json:"why"`
}
