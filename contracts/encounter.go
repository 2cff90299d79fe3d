package contracts

// EncounterEvent is what was shown to a person.
type EncounterEvent struct{}
