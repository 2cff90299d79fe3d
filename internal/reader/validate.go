package reader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// validate drops what is not in the words, and demotes what goes beyond them.
func validate(in Input, reading contracts.Reading) contracts.Reading {
	slices.SortStableFunc(reading.Spans, func(a, b contracts.Span) int { return cmp.Compare(a.Start, b.Start) })
	text, end := in.Utterance.Text, 0
	v := validator{in: in}
	var kept []contracts.Span
	for _, span := range reading.Spans {
		inText := end <= span.Start && span.Start < span.End && span.End <= len(text) && text[span.Start:span.End] == span.Quote
		switch {
		case !inText || !utf8.ValidString(span.Quote):
			v.note(span, "was dropped, since it is not in the text or overlaps another span")
			continue
		case span.Act == contracts.ActAccept && in.Prompting() == nil:
			v.note(span, "accepts nothing, since no proposal came before it")
			span.Act, span.Tags = contracts.ActChat, contracts.Tags{}
		case span.Act == contracts.ActState || span.Act == contracts.ActAccept:
			v.holdToWords(&span)
		}
		kept, end = append(kept, span), span.End
	}
	reading.Spans, reading.Notes = kept, append(reading.Notes, v.notes...)
	return reading
}

type validator struct {
	in    Input
	notes []string
	heard map[string]bool
}

func (v *validator) note(span contracts.Span, what string) {
	v.notes = append(v.notes, fmt.Sprintf("the span at byte %d %s", span.Start, what))
}

func (v *validator) holdToWords(span *contracts.Span) {
	tags := &span.Tags
	tags.Values = slices.DeleteFunc(tags.Values, func(value contracts.Value) bool {
		return value.Start < 0 || value.Start > len(span.Quote) || !strings.HasPrefix(span.Quote[value.Start:], value.Text)
	})
	if tags.Degree != "" && !strings.Contains(span.Quote, tags.Degree) && !strings.Contains(v.in.Utterance.Heading, tags.Degree) {
		tags.Degree = ""
	}
	if tags.Strength.Hard() && tags.Degree == "" {
		v.note(*span, "has no words that make it "+string(tags.Strength)+", so its strength is unknown")
		tags.Strength = contracts.StrengthUnknown
	}
	if prompting := v.in.Prompting(); prompting == nil || !strings.Contains(prompting.Utterance.Text, tags.InReplyTo) {
		tags.InReplyTo = ""
	}
	if !v.said(*span, tags.About) {
		tags.About = ""
	}
	limits := []string{tags.Condition, tags.Validity.Words}
	if !strings.EqualFold(tags.Subject, v.in.Utterance.Speaker) {
		limits = append(limits, tags.Subject)
	}
	for name, value := range tags.Scope {
		// A thing is a pack's name for a kind, and the caller's own scope needs no words.
		if name != contracts.ScopeThing && value != v.in.Utterance.Scope[name] {
			limits = append(limits, value)
		}
	}
	if !span.Inferred && slices.ContainsFunc(limits, func(limit string) bool { return !v.said(*span, limit) }) {
		v.note(*span, "has a subject, scope or condition that nobody said, so it is a candidate")
		span.Inferred = true
	}
}

// said reports whether words occur in the utterance or in the turns before it.
func (v *validator) said(span contracts.Span, phrase string) bool {
	// Looking close by first keeps a long message's time linear.
	const reach = 1000
	text := v.in.Utterance.Text
	if strings.Contains(text[max(span.Start-reach, 0):min(span.End+reach, len(text))], phrase) {
		return true
	}
	heard, known := v.heard[phrase]
	if !known {
		heard = words.Contains(text, phrase) || words.Contains(v.in.Utterance.Heading, phrase) ||
			slices.ContainsFunc(v.in.Before, func(turn contracts.Entry) bool { return words.Contains(turn.Utterance.Text, phrase) })
		if v.heard == nil {
			v.heard = map[string]bool{}
		}
		v.heard[phrase] = heard
	}
	return heard
}
