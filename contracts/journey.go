package contracts

import "time"

// Journey is a way from one door to another.
type Journey struct {
	Legs          []JourneyLeg `json:"legs" minItems:"1" maxItems:"50" doc:"In order."`
	BeforeMinutes int          `json:"before_minutes,omitempty" minimum:"0" maximum:"10000" doc:"From the door to the first departure."`
	AfterMinutes  int          `json:"after_minutes,omitempty" minimum:"0" maximum:"10000" doc:"From the last arrival to the door."`
}

// JourneyLeg is one ride.
type JourneyLeg struct {
	Mode     string   `json:"mode" minLength:"1" maxLength:"200" doc:"Such as train, or flight to Lisbon. The packs say which words name a flight."`
	Departs  string   `json:"departs" maxLength:"100" doc:"A local time and its zone, as in 2031-05-04 22:10 America/New_York, or RFC 3339."`
	Arrives  string   `json:"arrives" maxLength:"100" doc:"In the same form."`
	Cost     *float64 `json:"cost,omitempty"`
	Currency string   `json:"currency,omitempty" maxLength:"10" doc:"ISO code."`
}

// JourneySums is what a journey comes to.
type JourneySums struct {
	DoorToDoorMinutes int            `json:"door_to_door_minutes"`
	MovingMinutes     int            `json:"moving_minutes" doc:"On the legs."`
	WaitingMinutes    int            `json:"waiting_minutes" doc:"Between the legs."`
	ClockShiftMinutes int            `json:"clock_shift_minutes" doc:"How far the clock at the end is ahead of that at the start."`
	Leaves            time.Time      `json:"leaves" doc:"At the first door, in its local time."`
	Arrives           time.Time      `json:"arrives" doc:"At the last door, in its local time."`
	Energy            *ArrivalEnergy `json:"arrival_energy,omitempty" doc:"After the last night flight, if there is one."`
}

// ArrivalEnergy is a rule of thumb for how fresh a traveller is after a night flight.
type ArrivalEnergy struct {
	Percent int     `json:"percent"`
	Label   string  `json:"label" enum:"estimate" doc:"It is never a measurement."`
	Hours   float64 `json:"hours" doc:"The length of the night flight."`
	Formula string  `json:"formula" doc:"With the pack's constants."`
}
