package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// Observe records a figure from a tool.
func (s Space) Observe(ctx context.Context, figure contracts.Figure) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/observations"), figure)
}

// Observations returns a page of the latest observations.
func (s Space) Observations(ctx context.Context, r contracts.PageRequest) (contracts.Observations, error) {
	return get[contracts.Observations](ctx, s, "/observations", pageQuery(r))
}

// Submit stores a result. If its basis has changed, the problem has the code basis_changed and says how.
func (s Space) Submit(ctx context.Context, work contracts.Work) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/results"), work)
}

// Results returns a page of stored results.
func (s Space) Results(ctx context.Context, r contracts.ListRequest) (contracts.StoredResults, error) {
	return get[contracts.StoredResults](ctx, s, "/results", listQuery(r))
}
