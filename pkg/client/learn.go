package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// Repair makes, undoes or declines the repair of a signal.
func (s Space) Repair(ctx context.Context, signal string, request contracts.RepairRequest) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/signals/"+segment(signal)+"/repair"), request)
}

// Feedback says whether an answer, or some items, helped.
func (s Space) Feedback(ctx context.Context, feedback contracts.Feedback) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/feedback"), feedback)
}

// SetBudget sets the budget for what is always loaded. It can only fall.
func (s Space) SetBudget(ctx context.Context, tokens int) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/budget"), contracts.StandingBudget{Tokens: tokens})
}

// Stats returns the repeats over time, and the size of what is always loaded.
func (s Space) Stats(ctx context.Context, r contracts.StatsRequest) (contracts.RepeatStats, error) {
	q := query{}.with("by", r.By).with("tz", r.Zone).withNumber("last", int64(r.Last))
	return get[contracts.RepeatStats](ctx, s, "/stats", q)
}

// ItemUses returns a page of the recent applies and checks that met an item, newest first.
func (s Space) ItemUses(ctx context.Context, item string, r contracts.PageRequest) (contracts.ItemUses, error) {
	return get[contracts.ItemUses](ctx, s, "/items/"+segment(item)+"/uses", pageQuery(r))
}
