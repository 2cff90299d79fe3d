// Package reader is the contract for whatever reads an utterance, and the validator that holds
// every reader to the words.
package reader

import (
	"context"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Input is all that a reader may see: the utterance and the turns before it, never the ledger.
type Input struct {
	Utterance contracts.Utterance
	// Before holds the last few turns of the same conversation, oldest first.
	Before []contracts.Entry
}

// Reader reads in two steps, which may run in different processes. A reader does not fail: where
// its means do, it falls back, and says so in the reading's notes.
type Reader interface {
	// Split cuts the text into stretches that do one thing each.
	Split(ctx context.Context, in Input) []contracts.Cut
	// Tag fills in the attributes. It may cut the text afresh.
	Tag(ctx context.Context, in Input, cuts []contracts.Cut) contracts.Reading
}

// Binds reports whether an utterance is a person's own words, and so is to be read.
func Binds(said *contracts.Utterance) bool { return said != nil && said.Role == contracts.RoleUser }

// Prompting returns the assistant's turn that the utterance follows directly, or nil.
func (in *Input) Prompting() *contracts.Entry {
	if n := len(in.Before); n > 0 && in.Before[n-1].Utterance.Role == contracts.RoleAssistant {
		return &in.Before[n-1]
	}
	return nil
}

// Tag has a reader tag the cuts, ties the reading to the turns before it, and validates it.
func Tag(ctx context.Context, r Reader, in Input, cuts []contracts.Cut) contracts.Reading {
	reading := r.Tag(ctx, in, cuts)
	if prompting := in.Prompting(); prompting != nil {
		reading.RepliesTo = prompting.Seq
	}
	for _, turn := range slices.Backward(in.Before) {
		if Binds(turn.Utterance) && strings.EqualFold(turn.Utterance.Speaker, in.Utterance.Speaker) {
			reading.Follows = turn.Seq
			break
		}
	}
	return validate(in, reading)
}
