package contracts

// ValueKind is the type of a value.
type ValueKind string

// The kinds of value.
const (
	ValueNumber   ValueKind = "number"   // Unit is the thing counted, if named: "word", "person"
	ValueMoney    ValueKind = "money"    // Unit is an ISO currency code, if known
	ValueMeasure  ValueKind = "measure"  // Number is in the base Unit: "m", "g", "byte", "percent"
	ValueDuration ValueKind = "duration" // Number is in seconds
	ValueClock    ValueKind = "clock"    // Number is in minutes after midnight
	ValueDate     ValueKind = "date"     // Literal is 2026-05-04, or 2026-05-04/2026-05-10 inclusive
	ValuePath     ValueKind = "path"
	ValueLiteral  ValueKind = "literal" // quoted text or code
)

// Bound is the side on which a value limits. The zero value is the value itself.
type Bound string

// The bounds, with any negation worked in: "never more than 5" is BoundMax.
const (
	BoundMax    Bound = "max"
	BoundMin    Bound = "min"
	BoundRange  Bound = "range" // from Number to Upper
	BoundAround Bound = "around"
)

// Value is a typed value found in a text.
type Value struct {
	Kind    ValueKind `json:"kind"`
	Text    string    `json:"text" doc:"As said."`
	Start   int       `json:"start" doc:"Byte offset in the quote."`
	Number  float64   `json:"number,omitempty"`
	Upper   float64   `json:"upper,omitempty"`
	Unit    string    `json:"unit,omitempty"`
	Per     string    `json:"per,omitempty" doc:"What a rate is for: night, person, total."`
	Bound   Bound     `json:"bound,omitempty"`
	Strict  bool      `json:"strict,omitempty" doc:"The bound itself is outside."`
	Literal string    `json:"literal,omitempty"`
}
