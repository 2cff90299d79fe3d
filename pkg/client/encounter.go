package client

import (
	"context"
	"crypto/rand"

	"github.com/heed-project/heed/contracts"
)

// Encounter returns the frame for this turn, and records nothing.
func (s Space) Encounter(ctx context.Context, request contracts.EncounterRequest) (contracts.EncounterFrame, error) {
	return post[contracts.EncounterFrame](ctx, s, "/encounter", request, true)
}

// AcknowledgeEncounter records that a frame was shown, so that it is not said again. Pass the frame's Shown.
func (s Space) AcknowledgeEncounter(ctx context.Context, shown contracts.EncounterShown) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, "/encounter/shown", shown)
}

// CorrectAgent records a person's correction of an agent with its sort, and waits for what it changed.
func (s Space) CorrectAgent(ctx context.Context, correction contracts.EncounterCorrection) (contracts.EncounterReceipt, error) {
	if correction.ID == "" {
		correction.ID = rand.Text() // so that a retry adds nothing
	}
	return post[contracts.EncounterReceipt](ctx, s, "/encounter/corrections?wait=true", correction, true)
}
