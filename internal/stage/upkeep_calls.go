package stage

import "github.com/heed-project/heed/contracts"

// The calls that upkeep answers.
const (
	Replay Call[contracts.ReplayRequest, contracts.ReplayReport] = "replay"
	// FinishErasure carries out a space's markers up to the one with a number.
	FinishErasure Call[uint64, contracts.ErasureReceipt] = "finish-erasure"
	// Expire starts on the entries that have outlived their retention. Its space is a tenant's prefix.
	Expire Call[struct{}, struct{}] = "expire"
)
