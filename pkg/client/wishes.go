package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// AddWish keeps what cannot be done now.
func (s Space) AddWish(ctx context.Context, request contracts.WishRequest) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, "/wishes", request)
}

// Wishes returns a page of wishes, each as it stands now.
func (s Space) Wishes(ctx context.Context, r contracts.ListRequest) (contracts.Wishes, error) {
	return get[contracts.Wishes](ctx, s, "/wishes", listQuery(r))
}

// AnswerWish closes a wish, or puts it off.
func (s Space) AnswerWish(ctx context.Context, wish string, answer contracts.WishAnswer) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, "/wishes/"+segment(wish)+"/answer", answer)
}

// ShouldRun says whether to speak. The answer run is given once, and counts as an interruption.
func (s Space) ShouldRun(ctx context.Context, request contracts.ShouldRunRequest) (contracts.ShouldRunResponse, error) {
	return enter[contracts.ShouldRunResponse](ctx, s, "/should-run", request)
}

// Interruptions returns a page of interruptions, with what came of each.
func (s Space) Interruptions(ctx context.Context, r contracts.PageRequest) (contracts.Interruptions, error) {
	return get[contracts.Interruptions](ctx, s, "/interruptions", pageQuery(r))
}

// SetInterruptionPolicy sets the budget and the quiet hours.
func (s Space) SetInterruptionPolicy(ctx context.Context, policy contracts.InterruptionPolicy) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, "/interruption-policy", policy)
}
