package contracts

// ReplayRequest asks for a space's projection to be folded again from its log.
type ReplayRequest struct {
	Verify bool `json:"verify,omitempty" doc:"Only compare, and change nothing."`
}

// ReplayReport says how the stored projection compared with the one folded again.
type ReplayReport struct {
	Space       string             `json:"space"`
	Revision    uint64             `json:"revision"`
	Same        bool               `json:"same"`
	Replaced    bool               `json:"replaced,omitempty" doc:"The new rows took the place of the stored ones."`
	Differences []ReplayDifference `json:"differences,omitempty"`
}

// ReplayDifference counts the rows of one table that only one side has. A changed row counts on both.
type ReplayDifference struct {
	Table   string `json:"table"`
	Missing int    `json:"missing" doc:"Rows that the stored projection lacks."`
	Extra   int    `json:"extra" doc:"Rows that it should not have."`
}

// FailedEntries is a page of the utterances that a stage failed on, oldest first.
type FailedEntries struct {
	Page
	Failed []Unread `json:"failed"`
}

// RetryRequest asks for failed utterances to be read again.
type RetryRequest struct {
	Utterance string `json:"utterance,omitempty" maxLength:"200" doc:"The default is all that have failed."`
}

// Retries holds a receipt for each re-reading.
type Retries struct {
	Retries []Receipt `json:"retries"`
}
