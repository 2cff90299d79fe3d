package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// Gate rules on an action. An allow that rests on a grant spends it.
func (s Space) Gate(ctx context.Context, request contracts.GateRequest) (contracts.GateResponse, error) {
	return enter[contracts.GateResponse](ctx, s, "/gate", request)
}

// Grants returns a page of the grants that wait for the person, or to be spent.
func (s Space) Grants(ctx context.Context, r contracts.ListRequest) (contracts.Grants, error) {
	return get[contracts.Grants](ctx, s, "/grants", listQuery(r))
}

// AnswerGrant gives or refuses a grant that was asked for.
func (s Space) AnswerGrant(ctx context.Context, grant string, allow bool) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/grants/"+segment(grant)+"/answer"), contracts.GrantAnswer{Allow: allow})
}

// Waive lets the next action that breaks an item through the gate.
func (s Space) Waive(ctx context.Context, waiver contracts.Waiver) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/grants"), waiver)
}
