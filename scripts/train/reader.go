package main

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/reader/builtin"
	"github.com/heed-project/heed/scripts/corpus"
)

var (
	edgeRecipe  = recipe{heads: []int{2}, epochs: 7, sparseRate: 0.2, denseRate: 0.05, dropout: 0.2, damping: 10, rows: 110_000}
	spanRecipe  = recipe{heads: builtin.SpanHeads, hidden: 24, epochs: 8, sparseRate: 0.18, denseRate: 0.06, blind: 0.35, dropout: 0.25, damping: 10, rows: 65_000}
	roleRecipe  = recipe{heads: []int{len(builtin.Roles)}, epochs: 5, sparseRate: 0.3, denseRate: 0.2, dropout: 0.2, damping: 10, rows: 70_000}
	senseRecipe = recipe{heads: builtin.SpanHeads, hidden: 48, epochs: 8, denseRate: 0.15}
)

// turn is one of the person's turns, prepared as the reader would, with its labels laid over the units.
type turn struct {
	corpus.Turn
	entry    contracts.Entry
	message  *builtin.Message
	segments []segment
}

// segment is a labelled span, or the chat between two.
type segment struct {
	builtin.Range
	corpus.Span
}

type dialogue struct {
	file  string
	turns []turn
}

var channels = map[byte]contracts.Channel{'v': contracts.ChannelVoice, 'f': contracts.ChannelFile}

func prepare(d corpus.Dialogue) dialogue {
	prepared := dialogue{file: d.File}
	var before []contracts.Entry
	for i, t := range d.Turns {
		said := contracts.Utterance{
			Text: t.Text, Speaker: cmp.Or(t.Speaker, contracts.DefaultSpeaker), Role: contracts.RoleUser,
			Channel: cmp.Or(channels[t.Source], contracts.ChannelTyped), SaidAt: time.Date(2026, 3, 11, 10, i, 0, 0, time.UTC),
		}
		entry := contracts.Entry{Seq: uint64(i + 1), Utterance: &said}
		if t.Source == 'a' {
			said.Role = contracts.RoleAssistant
		} else {
			message := builtin.Prepare(reader.Input{Utterance: said, Before: slices.Clone(before)})
			prepared.turns = append(prepared.turns, turn{t, entry, message, segments(message, t.Spans)})
		}
		before = append(before, entry)
	}
	return prepared
}

// segments covers all units. What no span holds is chat, a segment a sentence.
func segments(m *builtin.Message, spans []corpus.Span) (all []segment) {
	done := 0
	chatUpTo := func(to int) {
		for i := done + 1; i <= to; i++ {
			if i == to || m.Units[i].Opens {
				all, done = append(all, segment{builtin.Range{From: done, To: i}, corpus.Span{Kind: "chat"}}), i
			}
		}
	}
	for _, span := range spans {
		if r := m.Within(span.Start, span.End); r.From < r.To {
			chatUpTo(r.From)
			all, done = append(all, segment{r, span}), r.To
		}
	}
	chatUpTo(len(m.Units))
	return all
}

func eachSegment(dialogues []dialogue, visit func(*turn, segment)) {
	for _, d := range dialogues {
		for i := range d.turns {
			for _, s := range d.turns[i].segments {
				visit(&d.turns[i], s)
			}
		}
	}
}

func edgeExamples(dialogues []dialogue) (examples []example) {
	var in model.Input
	eachSegment(dialogues, func(t *turn, s segment) {
		for i := s.From; i < s.To && t.Source != 'f'; i++ {
			// Nobody marked the commas within chat, and either answer would do there.
			if unit := t.message.Units[i]; unit.Opens || s.Kind == "chat" && i > s.From && unit.Parted {
				continue
			}
			t.message.EdgeFeatures(i, &in)
			examples = append(examples, exampleOf(&in, int(model.Bit(i == s.From))))
		}
	})
	return examples
}

// eachSpan visits what the span model may be shown: each segment, and each clause of chat.
func eachSpan(dialogues []dialogue, visit func(*turn, builtin.Range, []int)) {
	eachSegment(dialogues, func(t *turn, s segment) {
		labels := []int{slices.Index(builtin.Kinds, s.Kind), slices.Index(builtin.Strengths, s.Strength), slices.Index(builtin.Lives, s.Life), -1}
		if s.Kind == "fact" || s.Kind == "decide" {
			labels[3] = int(model.Bit(s.Paid))
		}
		visit(t, s.Range, labels)
		if s.Kind != "chat" && s.Kind != "other" {
			return
		}
		for from, i := s.From, s.From+1; i <= s.To; i++ {
			if i == s.To && from > s.From || i < s.To && t.message.Units[i].Parted {
				// The clauses of hearsay count only with what frames them, which the features hold.
				visit(t, builtin.Range{From: from, To: i}, labels)
				from = i
			}
		}
	})
}

func spanExamples(dialogues []dialogue, vectorOf func(string) []float32) (examples []example) {
	var in model.Input
	eachSpan(dialogues, func(t *turn, r builtin.Range, labels []int) {
		if t.message.SpanFeatures(r, &in); vectorOf != nil {
			builtin.SenseFeatures(&in, vectorOf(t.message.Words(r)))
		}
		examples = append(examples, exampleOf(&in, labels...))
	})
	return examples
}

func roleExamples(dialogues []dialogue) (examples []example) {
	var in model.Input
	eachSegment(dialogues, func(t *turn, s segment) {
		for i := s.From; i < s.To; i++ {
			role := 0
			for _, mark := range t.Marks {
				if unit := t.message.Units[i]; mark.Start < unit.End && unit.Start < mark.End {
					role = strings.IndexByte(builtin.Roles, mark.Role)
				}
			}
			// Marks were seldom made outside items, so their absence there says little.
			if role > 0 || s.Kind != "chat" && s.Kind != "ask" && s.Kind != "other" || (i+len(t.Text))%3 == 0 {
				t.message.RoleFeatures(i, s.Range, &in)
				examples = append(examples, exampleOf(&in, role))
			}
		}
	})
	return examples
}
