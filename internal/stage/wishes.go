package stage

import "github.com/heed-project/heed/contracts"

// The calls that the service wishes answers.
const (
	EnterWish         Call[contracts.WishEvent, contracts.Receipt]                  = "wish"
	ListWishes        Call[contracts.ListRequest, contracts.Wishes]                 = "wishes"
	ShouldRun         Call[contracts.ShouldRunRequest, contracts.ShouldRunResponse] = "should-run"
	ListInterruptions Call[contracts.PageRequest, contracts.Interruptions]          = "interruptions"
)
