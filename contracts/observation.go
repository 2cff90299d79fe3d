package contracts

import "time"

// Grade is how far a figure can be trusted.
type Grade string

// The grades, best first. GradeUnobserved only labels a plan's figure that has no observation behind it.
const (
	GradeLive       Grade = "live"
	GradeShared     Grade = "shared_experience"
	GradeEstimate   Grade = "estimate"
	GradeUnobserved Grade = "unobserved"
)

// Lookup is how the attempt to get a figure ended.
type Lookup string

// The ends of a lookup. Only LookupFound carries a value.
const (
	LookupFound       Lookup = "found"
	LookupNotFound    Lookup = "not_found"
	LookupMalformed   Lookup = "malformed"
	LookupUnreachable Lookup = "unreachable"
)

// Figure is an observation as it is submitted.
type Figure struct {
	Name          string    `json:"name" minLength:"1" maxLength:"200" doc:"What was looked up. A later observation of the same name takes its place."`
	Value         string    `json:"value,omitempty" maxLength:"2000" doc:"With its unit, such as 120 EUR."`
	Result        Lookup    `json:"result,omitempty" enum:"found,not_found,malformed,unreachable" doc:"The default is found."`
	Source        string    `json:"source,omitempty" maxLength:"1000"`
	ObservedAt    time.Time `json:"observed_at,omitzero" doc:"The default is now."`
	Grade         Grade     `json:"grade,omitempty" enum:"live,shared_experience,estimate" doc:"The default is live."`
	FreshSeconds  int       `json:"fresh_seconds,omitempty" minimum:"0" maximum:"3200000000" doc:"After so long it drops a grade. The default is a day."`
	Authoritative bool      `json:"authoritative,omitempty" doc:"It comes from the system of record, and outranks a remembered fact."`
	Fact          string    `json:"fact,omitempty" maxLength:"200" doc:"The id of the fact that it speaks to. Without one, facts are found by the name."`
}

// Observation is a recorded Figure.
type Observation struct {
	ID    string `json:"id"`
	Entry uint64 `json:"entry"`
	Figure
	Superseded bool `json:"superseded,omitempty" doc:"A later one has taken its place."`
	Stale      bool `json:"stale,omitempty" doc:"It is past its freshness, and the grade shown has dropped."`
}

// Observations is a page of observations: for each name the latest value, and any failed lookup since.
type Observations struct {
	Page
	Observations []Observation `json:"observations"`
}

// LabelledFigure is a figure of a plan, with Heed's own label for it.
type LabelledFigure struct {
	Step        int    `json:"step" doc:"Index into the plan's steps."`
	Name        string `json:"name" doc:"cost, or the name of one of the step's values."`
	Value       string `json:"value"`
	Label       Grade  `json:"label" enum:"live,shared_experience,estimate,unobserved"`
	Observation string `json:"observation,omitempty" doc:"The id of the one behind it."`
	Reason      string `json:"reason,omitempty"`
	OpenCheck   string `json:"open_check,omitempty" doc:"The check that was opened for an estimate."`
}
