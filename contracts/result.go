package contracts

import "time"

// Work is a result as it is submitted: something that was made on a basis.
type Work struct {
	Name      string    `json:"name" minLength:"1" maxLength:"200"`
	Text      string    `json:"text,omitempty" doc:"The result, or where to find it."`
	Basis     string    `json:"basis" minLength:"1" maxLength:"200" doc:"From the apply that it was made on."`
	Revision  uint64    `json:"revision,omitempty" doc:"From the same apply. It lets a refusal say what changed, however long ago that was."`
	Situation Situation `json:"situation" doc:"As sent to that apply."`
	Premises  []string  `json:"premises,omitempty" maxItems:"100" doc:"Ids of the decisions, results and observations that it also rests on."`
	Footing   Footing   `json:"footing,omitzero" readOnly:"true"`
}

// Footing is what Heed worked out about a result's task when it was stored.
type Footing struct {
	Facts  []string  `json:"facts,omitempty" doc:"The facts that applied, which an observation may outrank."`
	Basis  string    `json:"basis" doc:"Of the space's own items alone."`
	From   time.Time `json:"from"`
	Until  time.Time `json:"until"`
	Things []string  `json:"things,omitempty"`
}

// StoredResult is a recorded Work.
type StoredResult struct {
	ID    string `json:"id"`
	Entry uint64 `json:"entry"`
	Work
	Status Standing `json:"status" enum:"in_force,void"`
	Voided []string `json:"voided,omitempty" doc:"Why it no longer stands."`
}

// StoredResults is a page of results.
type StoredResults struct {
	Page
	Results []StoredResult `json:"results"`
}
