package contracts

// Alternative is one option to choose from. What it has besides its name is checked as one draft.
type Alternative struct {
	Name    string            `json:"name" minLength:"1" maxLength:"200" doc:"Unique in the request. It is the draft too, if there is nothing else."`
	Text    string            `json:"text,omitempty" maxLength:"16000"`
	Values  map[string]string `json:"values,omitempty" maxProperties:"100" doc:"Named figures with their units, such as length: 12 days."`
	Plan    *Plan             `json:"plan,omitempty"`
	Journey *Journey          `json:"journey,omitempty" doc:"Its legs and its door-to-door time are checked as steps."`
}

// ChooseRequest asks which of some options suits what applies.
type ChooseRequest struct {
	Situation
	Options []Alternative `json:"options" minItems:"1" maxItems:"20"`
}

// Suitability is how an option stands to the hard items.
type Suitability string

// The suitabilities, best first.
const (
	SuitabilityFits     Suitability = "fits"
	SuitabilityUnsure   Suitability = "unsure" // it breaks no hard item, but one could not be judged
	SuitabilityRuledOut Suitability = "ruled_out"
)

// WeighedOption is an option with its judgement.
type WeighedOption struct {
	Name        string       `json:"name"`
	Suitability Suitability  `json:"suitability" enum:"fits,unsure,ruled_out" doc:"Unsure is not a pass."`
	Rank        int          `json:"rank,omitempty" doc:"From 1, shared by options that tie. One that is ruled out has none."`
	Score       int          `json:"score" doc:"Each soft item met adds its weight and each one broken takes it off: 2 for prefer, else 1."`
	Results     []Result     `json:"results" doc:"The reasons: every item that bears on it."`
	Journey     *JourneySums `json:"journey,omitempty"`
}

// Relaxation is the least by which one item must give way.
type Relaxation struct {
	Item   string       `json:"item" doc:"Its id."`
	Quote  string       `json:"quote"`
	Text   string       `json:"text" doc:"In the person's units, such as 3 more days."`
	Shifts []BoundShift `json:"shifts,omitempty" doc:"With none, no figure would do, and the item must be given up."`
}

// BoundShift moves one bound of an item.
type BoundShift struct {
	Bound Value   `json:"bound" doc:"As it stands in the item."`
	By    float64 `json:"by" doc:"In the value's base unit, or days for a date. It is negative where a lower bound falls."`
}

// WayOut is all that must give way for one option to break no hard item.
type WayOut struct {
	Option   string       `json:"option"`
	Relax    []Relaxation `json:"relax"`
	Unjudged []string     `json:"unjudged,omitempty" doc:"Ids of the hard items that could not be judged for this option."`
}

// ChooseResponse is the options in order, or why none fits.
type ChooseResponse struct {
	Freshness
	Basis    string          `json:"basis" doc:"A hash of the applicable items."`
	Best     string          `json:"best,omitempty" doc:"The option that fits and ranks first, if there is exactly one."`
	Summary  string          `json:"summary" doc:"The outcome in one line."`
	Options  []WeighedOption `json:"options" doc:"Best first."`
	Clashing []Item          `json:"clashing,omitempty" doc:"Hard items that together rule out every option. No smaller set does."`
	WaysOut  []WayOut        `json:"ways_out,omitempty" doc:"One that asks for all that another does, and more, is left out."`
	Wish     *WishRequest    `json:"wish,omitempty" doc:"Where no option fits: the nearest one, ready to be kept as a wish."`
	Premises []string        `json:"premises" doc:"Ids of this space's items that bore on the choice, hard first, for recording it."`
}
