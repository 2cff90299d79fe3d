package contracts

// Erasure marks what was erased.
type Erasure struct{}
