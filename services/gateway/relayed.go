package gateway

import (
	"context"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
)

// attribute holds an utterance to the key's speaker, and marks the person's words as relayed when an agent sends them.
func attribute(caller stage.Caller, said *contracts.Utterance) error {
	if said.Role != "" && said.Role != contracts.RoleUser {
		return nil
	}
	if caller.Role == contracts.AccessAgent {
		said.Channel = contracts.ChannelRelayed
	}
	if caller.Speaker == "" {
		return nil
	}
	if said.Speaker != "" && !strings.EqualFold(said.Speaker, caller.Speaker) {
		return contracts.Problemf(contracts.CodeForbidden, "the key may speak only as %q", caller.Speaker)
	}
	said.Speaker = caller.Speaker
	return nil
}

// typedAlready finds the turn that relayed words are a copy of: a hook has recorded the person's
// last prompt, and their agent passes it on too. Read twice, "scratch that" would undo itself.
// A copy that brings a reading of its own is kept, since that may be the better one.
func (g *gateway) typedAlready(ctx context.Context, space string, said contracts.Utterance) (typed contracts.Entry, found bool, err error) {
	if said.Channel != contracts.ChannelRelayed || said.Role != contracts.RoleUser || len(said.Reading) > 0 {
		return typed, false, nil
	}
	head, err := g.Journal.Head(ctx, space)
	if err != nil {
		return typed, false, err
	}
	for record, err := range g.Journal.Back(ctx, head.Position) {
		typed = record.Entry
		if err != nil || time.Since(typed.ReceivedAt) > ledger.TurnLength || head.Entry.Seq-typed.Seq > journal.TurnsSearched {
			return typed, false, err
		}
		if last := typed.Utterance; last != nil && last.Role == contracts.RoleUser && strings.EqualFold(last.Speaker, said.Speaker) {
			same := strings.TrimSpace(last.Text) == strings.TrimSpace(said.Text)
			return typed, same && last.Channel == contracts.ChannelTyped, nil
		}
	}
	return typed, false, nil
}
