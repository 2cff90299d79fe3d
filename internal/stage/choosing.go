package stage

import "github.com/heed-project/heed/contracts"

// The calls about receipts and choices, which view answers.
const (
	GetReceipt Call[string, contracts.CheckReceipt]                    = "check-receipt"
	Choose     Call[contracts.ChooseRequest, contracts.ChooseResponse] = "choose"
	Needs      Call[contracts.NeedsRequest, contracts.NeedsResponse]   = "needs"
)
