package builtin

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/pkg/when"
)

// Adopt makes a reading of another reader's claims. Values and dates come from the words, by code.
// Where a claim's quote is not in the text, the words that no claim covers are read here, so none are lost.
func (r *Reader) Adopt(ctx context.Context, in reader.Input, cuts []contracts.Cut, claims []contracts.Claim, name string) contracts.Reading {
	reading := contracts.Reading{Reader: name}
	m, text, from := Prepare(in), in.Utterance.Text, 0
	for i, claim := range claims {
		start := strings.Index(text[from:], claim.Quote) + from
		if start < from {
			start = strings.Index(text, claim.Quote)
		}
		cut := contracts.Cut{Start: start, End: start + len(claim.Quote), Act: cmp.Or(claim.Act, contracts.ActState), Confidence: 0.9}
		switch {
		case start < 0 || strings.TrimSpace(claim.Quote) == "":
			reading.Notes = append(reading.Notes, fmt.Sprintf("claim %d was refused, since its quote is not in the text", i+1))
		case slices.ContainsFunc(m.aside, func(aside contracts.Cut) bool { return aside.Act == contracts.ActOther && overlap(aside, cut) }):
			reading.Notes = append(reading.Notes, fmt.Sprintf("claim %d was refused, since it quotes a code block or pasted text", i+1))
		case m.dropsNegation(cut):
			reading.Notes = append(reading.Notes, fmt.Sprintf("claim %d was refused, since its quote leaves out the negation before it", i+1))
		default:
			reading.Spans, from = append(reading.Spans, r.claimed(m, cut, claim)), cut.End
		}
	}
	refused, claimed := len(reading.Notes) > 0, reading.Spans
	for _, span := range r.Tag(ctx, in, cuts).Spans {
		covered := slices.ContainsFunc(claimed, func(other contracts.Span) bool { return overlap(other.Cut, span.Cut) })
		if !covered && (refused || !tagged(span.Act) && span.Act != contracts.ActUnread && span.Act != contracts.ActUndo) {
			reading.Spans = append(reading.Spans, span)
		}
	}
	return reading
}

// dropsNegation reports whether a cut starts inside a negated clause, as "use tabs" does in "never use tabs".
func (m *Message) dropsNegation(cut contracts.Cut) bool {
	r := m.Within(cut.Start, cut.End)
	if r.From == r.To || m.Units[r.From].Opens || m.Units[r.From].Parted || m.cuesOf(r).Has(cues.Negation|cues.Ban) {
		return false
	}
	return m.against(Range{max(m.clauseBefore(r.From).From, r.From-4), r.From})
}

func overlap(a, b contracts.Cut) bool { return a.Start < b.End && b.Start < a.End }

func (r *Reader) claimed(m *Message, cut contracts.Cut, claim contracts.Claim) contracts.Span {
	said, within := m.Utterance, m.Within(cut.Start, cut.End)
	span := contracts.Span{Cut: cut, Quote: claim.Quote, Inferred: claim.Inferred, Revises: m.cuesOf(within).Has(cues.Revise)}
	span.Tags = contracts.Tags{
		Kind: cmp.Or(claim.Kind, contracts.KindConstraint), Strength: cmp.Or(claim.Strength, contracts.StrengthUnknown),
		Negative: claim.Negative || claim.Strength == contracts.StrengthMustNot, Life: cmp.Or(claim.Life, contracts.LifeConversation),
		Subject: claim.Subject, About: claim.About, Scope: maps.Clone(claim.Scope), Condition: claim.Condition, Paid: claim.Paid,
		Values: value.Find(claim.Quote, m.now),
	}
	tags := &span.Tags
	if cut.Act == contracts.ActAccept {
		tags.InReplyTo = m.question
	}
	for _, expr := range when.Find(claim.When, m.now) {
		if reader.Limit(&tags.Validity, expr, said) {
			tags.Validity.Words = claim.When
		}
	}
	if claim.Once {
		reader.Once(&tags.Validity, said)
	}
	for _, expr := range when.Find(claim.Quote, m.now) {
		span.Doubts = append(span.Doubts, reader.Qualms(expr, claim.Quote)...)
	}
	span.Doubts = append(span.Doubts, misheard(said, claim.Quote)...)

	// A hard claim gets its degree words, which the validator asks for, only where the words bear it out.
	// In a language that the models do not know, the other reader is all there is to go by.
	switch {
	case !tags.Strength.Hard():
	case within.From == within.To || cut.Act == contracts.ActAccept:
		tags.Degree = claim.Quote
	case r.supports(m, within):
		tags.Degree = (&tagging{Reader: r, Message: m}).degree(within, tags.Strength)
	}
	return span
}

// supports reports whether words can fairly be heard as a hard requirement.
func (r *Reader) supports(m *Message, within Range) bool {
	class := m.cuesOf(within)
	return class.Has(cues.Firm|cues.Ban) && !class.Has(cues.Soft|cues.Optional) || r.judge(m, []Range{within})[0].chanceOf("must", "ban") > 0.2
}

// WithCaller returns a reader that uses the reading sent with an utterance, and otherwise asks next.
func (r *Reader) WithCaller(next reader.Reader) reader.Reader { return caller{next, r} }

type caller struct {
	reader.Reader
	builtin *Reader
}

func (c caller) Tag(ctx context.Context, in reader.Input, cuts []contracts.Cut) contracts.Reading {
	if claims := in.Utterance.Reading; len(claims) > 0 {
		return c.builtin.Adopt(ctx, in, cuts, claims, "caller")
	}
	return c.Reader.Tag(ctx, in, cuts)
}
