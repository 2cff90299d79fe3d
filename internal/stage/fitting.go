package stage

import "github.com/heed-project/heed/contracts"

// OnFitting is a request about one fitting.
type OnFitting[T any] struct {
	ID   string `json:"id"`
	Body T      `json:"body"`
}

// The calls that fitting answers.
const (
	StartFitting     Call[contracts.FittingRequest, contracts.Fitting]           = "start-fitting"
	GetFitting       Call[string, contracts.Fitting]                             = "fitting"
	ListFittings     Call[contracts.ListRequest, contracts.Fittings]             = "fittings"
	AnswerFitting    Call[OnFitting[contracts.FittingReply], contracts.Fitting]  = "answer-fitting"
	ConfirmFitting   Call[OnFitting[contracts.FittingChoice], contracts.Fitting] = "confirm-fitting"
	ShiftFitting     Call[OnFitting[contracts.FittingStatus], contracts.Fitting] = "shift-fitting"
	ListFittingPairs Call[contracts.PageRequest, contracts.FittingPairs]         = "fitting-pairs"
	SetFitting       Call[contracts.FittingSettings, contracts.FittingSettings]  = "set-fitting-settings"
)
