package ledger_test

import (
	"fmt"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// The histories draw from few values, so that entries meet often. Their links are as wild as a poor linker's.

func pick[T any](t *rapid.T, values ...T) T {
	return values[rapid.IntRange(0, len(values)-1).Draw(t, "pick")]
}

func rarely(t *rapid.T) bool { return rapid.IntRange(0, 7).Draw(t, "rarely") == 5 }

// mostly returns the usual value, or now and then another.
func mostly[T any](t *rapid.T, usual T, others ...T) T {
	if rarely(t) {
		return pick(t, others...)
	}
	return usual
}

// anyItem favours the items in force.
func anyItem(t *rapid.T, w *world) string {
	ids := []string{"0.0"}
	for _, it := range w.Items() {
		if ids = slices.Insert(ids, 0, it.ID); it.Status.Live() {
			ids = slices.Insert(ids, 0, it.ID, it.ID)
		}
	}
	return pick(t, ids...)
}

func anyScope(t *rapid.T) contracts.Scope {
	return mostly(t, nil, contracts.Scope{"matter": "Oslo trip"}, contracts.Scope{"place": "Porto"}, contracts.Scope{"path": "src"})
}

func anyEntry(t *rapid.T, w *world) folded {
	switch questions := w.agenda.Questions(); mostly(t, pick(t, "say", "say", "say", "correct"), "answer", "decide", "reread") {
	case "correct":
		return w.correct(anyCorrection(t, w))
	case "answer":
		if len(questions) > 0 {
			q := pick(t, questions...)
			return w.answer(q, pick(t, q.Options...))
		}
	case "decide":
		choice := &contracts.Choice{Question: "Which?", Choice: "the hotel", Premises: []string{anyItem(t, w)}, Irreversible: pick(t, false, true)}
		return w.fold(ledger.Step{Entry: contracts.Entry{Kind: contracts.EntryDecision, Decision: choice}})
	case "reread":
		if it := w.Item(anyItem(t, w)); it != nil {
			step := anyReading(t, w, w.history[it.Source.Entry-1].Step.Entry.Utterance)
			step.Entry.Kind, step.Entry.Rereads = contracts.EntryReread, it.Source.Entry
			return w.fold(step)
		}
	}
	said := &contracts.Utterance{
		ID: fmt.Sprintf("@%d", w.revision()+1), Speaker: mostly(t, contracts.DefaultSpeaker, "Ana"), Scope: anyScope(t),
		Role: mostly(t, contracts.RoleUser, contracts.RoleUser, contracts.RoleAssistant), Channel: mostly(t, contracts.ChannelTyped, contracts.ChannelVoice),
		Conversation: mostly(t, "", "one", "two"), SaidAt: w.now().Add(-mostly(t, 0, 90*time.Second, 5*time.Minute, time.Hour)),
	}
	for range pick(t, 1, 1, 2, 3) {
		said.Text += fmt.Sprintf("limit %d. ", pick(t, 1, 2, 3))
	}
	return w.fold(anyReading(t, w, said))
}

func anyReading(t *rapid.T, w *world, said *contracts.Utterance) ledger.Step {
	step := ledger.Step{Entry: contracts.Entry{Kind: contracts.EntryUtterance, Utterance: said}}
	step.Reading.Follows = w.previous(said)
	const width = len("limit 1. ")
	for i := range len(said.Text) / width {
		span := anySpan(t, said.Text[i*width:(i+1)*width-1])
		span.Start, span.End = i*width, (i+1)*width-1
		step.Reading.Spans = append(step.Reading.Spans, span)
		for range pick(t, 1, 1, 0, 2, 3) {
			relation := pick(t, contracts.RelationReplaces, contracts.RelationReplaces, contracts.RelationReplaces, contracts.RelationRepeats,
				contracts.RelationExcepts, contracts.RelationRefines, contracts.RelationRetracts, contracts.RelationClashes, contracts.RelationUnclear)
			target := mostly(t, anyItem(t, w), ledger.ID("", w.revision()+1, 1))
			step.Links = append(step.Links, contracts.Link{Span: i, Item: target, Relation: relation})
		}
	}
	return step
}

func anySpan(t *rapid.T, quote string) contracts.Span {
	span := contracts.Span{Quote: quote, Revises: rarely(t), Inferred: rarely(t), Decides: rarely(t)}
	span.Confidence = 1
	span.Act = mostly(t, mostly(t, contracts.ActState, contracts.ActUndo), contracts.ActRetract, contracts.ActKeep, contracts.ActClose, contracts.ActUnread)
	span.Tags = contracts.Tags{
		Kind:     mostly(t, contracts.KindRule, contracts.KindGoal, contracts.KindFact, contracts.KindPermission, contracts.KindStop),
		Strength: mostly(t, contracts.StrengthMust, contracts.StrengthPrefer, contracts.StrengthUnknown, contracts.StrengthMustNot),
		Life:     mostly(t, "", contracts.LifeLasting), Subject: mostly(t, "", "Ana", contracts.DefaultSpeaker), About: mostly(t, "", "hotel"),
		Scope: anyScope(t), Paid: mostly(t, false, false, false, true),
		Validity: mostly(t, contracts.Validity{}, contracts.Validity{Until: morning.AddDate(0, 0, 1), Once: true},
			contracts.Validity{Weekdays: []time.Weekday{time.Monday}}),
		Values: []contracts.Value{{Kind: contracts.ValueNumber, Number: float64(quote[6] - '0'), Bound: mostly(t, contracts.BoundMax, contracts.BoundMin)}},
	}
	span.Tags.Negative = span.Tags.Strength == contracts.StrengthMustNot
	return span
}

func anyCorrection(t *rapid.T, w *world) contracts.Correction {
	c := contracts.Correction{Target: anyItem(t, w), Other: anyItem(t, w), Action: pick(t, contracts.ActionRevive, contracts.ActionReplace,
		contracts.ActionExcept, contracts.ActionConfirm, contracts.ActionRetag, contracts.ActionKeep, contracts.ActionEnd, contracts.ActionMet)}
	c.Tags = &contracts.TagEdit{Scope: anyScope(t), Strength: pick(t, contracts.StrengthPrefer, contracts.StrengthMust)}
	return mostly(t, c, contracts.Correction{Action: contracts.ActionCloseMatter, Target: "Oslo trip"})
}

func anyTask(t *rapid.T) ledger.Task {
	from := morning.AddDate(0, 0, mostly(t, 0, 2))
	return ledger.Task{From: from, Until: from.Add(time.Hour), Situation: contracts.Situation{
		Task: "the hotel", Scope: anyScope(t), Conversation: pick(t, "", "one"), Subjects: mostly(t, nil, []string{"Ana"}),
	}}
}
