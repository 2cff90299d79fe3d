package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// Choose tests options against the hard items and ranks the rest. It records nothing.
func (s Space) Choose(ctx context.Context, request contracts.ChooseRequest) (contracts.ChooseResponse, error) {
	return post[contracts.ChooseResponse](ctx, s, "/choose", request, true)
}

// Needs returns a question for each field that a task needs and nothing gives.
func (s Space) Needs(ctx context.Context, request contracts.NeedsRequest) (contracts.NeedsResponse, error) {
	return post[contracts.NeedsResponse](ctx, s, "/needs", request, true)
}

// AnswerNeed records the answer to such a question as the person's words.
func (s Space) AnswerNeed(ctx context.Context, question string, answer contracts.NeedAnswer) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/needs/"+segment(question)+"/answer"), answer)
}

// Journey works out the door-to-door time of a journey, and the energy left after a night flight.
func (s Space) Journey(ctx context.Context, journey contracts.Journey) (contracts.JourneySums, error) {
	return post[contracts.JourneySums](ctx, s, "/journey", journey, true)
}
