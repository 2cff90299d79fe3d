// Package remote puts an LLM to work as a reader, as the linker's arbiter and as the checker's judge.
// Each of the three is held to the words, and Heed does without it when it fails.
package remote

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/reader/builtin"
	"github.com/heed-project/heed/pkg/llm"
)

// sureEnough is the built-in reader's confidence from which no second opinion is sought.
const sureEnough = 0.7

// The sizes keep a request within the 4,096 tokens of context that Ollama gives by default.
const (
	maxTextBytes = 4 << 10
	maxTurnBytes = 400
	maxTurns     = 2
	// longestPaste is the size beyond which a block of code or pasted text is not sent.
	longestPaste = 200
)

// Reader implements reader.Reader.
type Reader struct {
	Builtin *builtin.Reader
	LLM     *llm.Client
	// Always asks about every message, and not only where the built-in reader is unsure.
	Always bool
}

// Split implements reader.Reader.
func (r *Reader) Split(ctx context.Context, in reader.Input) []contracts.Cut {
	return r.Builtin.Split(ctx, in)
}

// Tag implements reader.Reader.
func (r *Reader) Tag(ctx context.Context, in reader.Input, cuts []contracts.Cut) contracts.Reading {
	own := r.Builtin.Tag(ctx, in, cuts)
	if len(cuts) == 0 || !r.Always && !slices.ContainsFunc(cuts, unsure) {
		return own
	}
	theirs, err := r.ask(ctx, in, cuts)
	if err != nil {
		own.Notes = append(own.Notes, "the built-in reading stands, since "+err.Error())
		return own
	}
	return merge(theirs, own)
}

func unsure(cut contracts.Cut) bool {
	return cut.Act == contracts.ActUnread || cut.Confidence < sureEnough
}

type message struct {
	Before  []turn `json:"before,omitempty"`
	Heading string `json:"heading,omitempty"`
	Text    string `json:"text"`
}

type turn struct {
	Role contracts.Role `json:"role"`
	Text string         `json:"text"`
}

func (r *Reader) ask(ctx context.Context, in reader.Input, cuts []contracts.Cut) (reading contracts.Reading, err error) {
	text := withoutPastes(in.Utterance.Text, cuts)
	if len(text) > maxTextBytes {
		return reading, fmt.Errorf("the text is too long to send to the LLM (%d bytes; the limit is %d)", len(text), maxTextBytes)
	}
	request, sent := readRequest, message{Before: lastTurns(in.Before), Heading: in.Utterance.Heading, Text: text}
	request.Data, request.MaxTokens = sent, min(600+4*len(text), 4096)
	var answer struct{ Claims []claim }
	if err := r.LLM.Ask(ctx, request, &answer); err != nil {
		return reading, err
	}
	claims := make([]contracts.Claim, len(answer.Claims))
	var notes []string
	for i, claim := range answer.Claims {
		var invented bool
		if claims[i], invented = claim.heldTo(sent); invented {
			notes = append(notes, fmt.Sprintf("claim %d lost a subject, scope, time or condition that nobody said", i+1))
		}
	}
	// With no cuts Adopt returns the claims alone, which leaves it to merge to choose between the readers.
	reading = r.Builtin.Adopt(ctx, in, nil, claims, "llm")
	reading.Notes = append(reading.Notes, notes...)
	return reading, nil
}

func withoutPastes(text string, cuts []contracts.Cut) string {
	var kept strings.Builder
	from := 0
	for _, cut := range cuts {
		if cut.Act == contracts.ActOther && cut.Confidence == 1 && cut.End-cut.Start > longestPaste && cut.Start >= from {
			kept.WriteString(text[from:cut.Start] + "[pasted]")
			from = cut.End
		}
	}
	return kept.String() + text[from:]
}

// lastTurns returns the end of each of the last turns, which is where a question or a proposal stands.
func lastTurns(before []contracts.Entry) (turns []turn) {
	for _, entry := range before {
		if said := entry.Utterance; said != nil && said.Role != contracts.RoleTool {
			turns = append(turns, turn{said.Role, strings.ToValidUTF8(said.Text[max(len(said.Text)-maxTurnBytes, 0):], "")})
		}
	}
	return turns[max(len(turns)-maxTurns, 0):]
}
