package contracts

// MaxBatch is the most utterances, or ids, in one request.
const MaxBatch = 500

// UtteranceBatch is utterances to append, in order.
type UtteranceBatch struct {
	Utterances []Utterance `json:"utterances" minItems:"1" maxItems:"500" doc:"Give each an id, so that a retry adds nothing."`
}

// BatchReceipts answers a batch.
type BatchReceipts struct {
	Results []BatchResult `json:"results" doc:"One for each utterance, in the same order."`
}

// BatchResult holds either a receipt or a problem.
type BatchResult struct {
	Receipt *Receipt `json:"receipt,omitempty" doc:"Where the utterance is stored."`
	Problem *Problem `json:"problem,omitempty" doc:"Why it is not."`
}

// UtteranceIDs asks which utterances a space has.
type UtteranceIDs struct {
	IDs []string `json:"ids" maxItems:"500" doc:"Ids of utterances."`
}

// KnownUtterances has a receipt for each id that is known.
type KnownUtterances struct {
	Receipts []Receipt `json:"receipts" doc:"An utterance that is stored but not yet read is not among them."`
}

// RuleFileLines says what a rule file holds now.
type RuleFileLines struct {
	File  string   `json:"file" minLength:"1" maxLength:"1000" doc:"As in the file field of its utterances."`
	Lines []string `json:"lines,omitempty" maxItems:"100000" doc:"The utterance id of each line. None if the file is gone."`
}

// RuleFileChanges is what it took to bring the ledger in step with a rule file.
type RuleFileChanges struct {
	Effects []Effect `json:"effects,omitempty" doc:"Items ended because their line is gone, and revived because it is back."`
	// SayAgain exists because an item belongs to the one file that said it first.
	SayAgain map[string]string `json:"say_again,omitempty" doc:"Lines whose item ended with another file's copy, each with the id under which to say it again."`
}
