package stage

import "github.com/heed-project/heed/contracts"

// The calls that learn answers, besides ListSignals.
const (
	RepairSignal      Call[SignalAnswer, contracts.Receipt]               = "repair"
	GiveFeedback      Call[contracts.Feedback, contracts.Receipt]         = "feedback"
	SetStandingBudget Call[contracts.StandingBudget, contracts.Receipt]   = "set-budget"
	GetStats          Call[contracts.StatsRequest, contracts.RepeatStats] = "stats"
	ListItemUses      Call[ItemUsesRequest, contracts.ItemUses]           = "item-uses"
)

// SignalAnswer is what the person wants done about a signal.
type SignalAnswer struct {
	Signal string `json:"signal"`
	contracts.RepairRequest
}

// ItemUsesRequest asks for a page of an item's uses.
type ItemUsesRequest struct {
	contracts.PageRequest
	Item string `json:"item"`
}
