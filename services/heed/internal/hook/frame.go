package hook

import (
	"cmp"
	"context"
	"os"

	"github.com/heed-project/heed/contracts"
)

// askForFrame makes the briefing that follows ask whether a frame is due.
func (r *run) askForFrame() {
	version := clip(cmp.Or(os.Getenv("HEED_AGENT_VERSION"), r.event.CursorVersion), 50)
	r.meeting = &contracts.Meeting{
		EncounterParties: contracts.EncounterParties{Agent: r.host.Title, Version: version},
		ContextLost:      r.state.Compacted, Brief: true,
	}
}

// showFrame gives the model the frame that is due. It comes last, so that no read waits for its entry.
func (r *run) showFrame(ctx context.Context) {
	if r.frame == nil {
		return
	}
	r.state.Compacted = false
	if r.frame.Shown == nil {
		return
	}
	r.reply.context = lines(r.reply.context, r.frame.Prompt)
	_, _ = r.ledger.AcknowledgeEncounter(ctx, *r.frame.Shown) // at worst, the frame comes again
}
