package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// StartFitting starts to narrow a vague wish, and returns the directions with the first questions.
func (s Space) StartFitting(ctx context.Context, request contracts.FittingRequest) (contracts.Fitting, error) {
	return enter[contracts.Fitting](ctx, s, "/fittings", request)
}

// Fitting returns a fitting with its whole trace.
func (s Space) Fitting(ctx context.Context, id string) (contracts.Fitting, error) {
	return get[contracts.Fitting](ctx, s, "/fittings/"+segment(id), nil)
}

// Fittings returns a page of the open fittings, or of all, with the correction rate.
func (s Space) Fittings(ctx context.Context, request contracts.ListRequest) (contracts.Fittings, error) {
	return get[contracts.Fittings](ctx, s, "/fittings", listQuery(request))
}

// AnswerFitting answers a round, and returns the new weights with the next questions or a proposal.
func (s Space) AnswerFitting(ctx context.Context, id string, reply contracts.FittingReply) (contracts.Fitting, error) {
	return enter[contracts.Fitting](ctx, s, "/fittings/"+segment(id)+"/rounds", reply)
}

// ConfirmFitting ends a fitting with the person's choice. It needs the person's key.
func (s Space) ConfirmFitting(ctx context.Context, id string, choice contracts.FittingChoice) (contracts.Fitting, error) {
	return enter[contracts.Fitting](ctx, s, "/fittings/"+segment(id)+"/confirm", choice)
}

// PauseFitting sets a fitting aside, so that another may ask.
func (s Space) PauseFitting(ctx context.Context, id string) (contracts.Fitting, error) {
	return enter[contracts.Fitting](ctx, s, "/fittings/"+segment(id)+"/pause", struct{}{})
}

// ResumeFitting has a paused fitting ask again.
func (s Space) ResumeFitting(ctx context.Context, id string) (contracts.Fitting, error) {
	return enter[contracts.Fitting](ctx, s, "/fittings/"+segment(id)+"/resume", struct{}{})
}

// AbandonFitting ends a fitting with no choice.
func (s Space) AbandonFitting(ctx context.Context, id string) (contracts.Fitting, error) {
	return enter[contracts.Fitting](ctx, s, "/fittings/"+segment(id)+"/abandon", struct{}{})
}

// FittingPairs returns the preference pairs of a page of confirmed fittings.
func (s Space) FittingPairs(ctx context.Context, request contracts.PageRequest) (contracts.FittingPairs, error) {
	return get[contracts.FittingPairs](ctx, s, "/fitting-pairs", pageQuery(request))
}

// SetFittingSettings says whether confirmations make items. It needs the person's key.
func (s Space) SetFittingSettings(ctx context.Context, settings contracts.FittingSettings) (contracts.FittingSettings, error) {
	return enter[contracts.FittingSettings](ctx, s, "/fitting-settings", settings)
}
