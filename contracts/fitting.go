package contracts

// FittingEvent is a step of a fitting.
type FittingEvent struct{}
