package builtin

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// nudge leans the model's scores towards the plain meaning of closed-class words. A model of this size
// gives a rare noun as much say as "must" or "ideally"; these keep it from being talked out of the obvious.
func (m *Message) nudge(r Range, logits scores) {
	m.nudgeKind(r, logits)
	m.nudgeStrength(r, logits)
	m.nudgeLife(r, logits)
}

// scores are the span model's logits.
type scores []float32

func (s scores) lean(by float32, labels ...string) {
	for _, label := range labels {
		s[slices.Index(outputNames, label)] += by
	}
}

func (m *Message) nudgeKind(r Range, logits scores) {
	all, first := m.cuesOf(r), m.cuesOf(m.clauseWithin(r))
	head := m.head(r)
	opening, closing := cues.PartOfSpeech(m.Units[head].text), m.closing(r)
	framed := m.cuesOf(Range{max(m.Units[r.From].sentence.From, r.From-contextUnits), r.To}).Has(cues.Hearsay)
	orders := all.Has(cues.Firm | cues.General | cues.Request | cues.Revise)

	mayAsk := !orders && m.Prompting() == nil
	opensAsQuestion := opening == "question" || opening == "be" || opening == "do" && m.unit(head+1, r).text != "not"
	endsAsQuestion := closing == '?' || closing == '？' || m.Units[r.To-1].han && all.Has(cues.Ask)
	switch {
	case all.Has(cues.Supposing):
		logits.lean(2, "other")
	case mayAsk && opensAsQuestion && m.Units[head].text != "when" && m.Units[head].text != "be":
		logits.lean(2, "ask")
	case mayAsk && endsAsQuestion:
		logits.lean(1.5, "ask")
	case all.Has(cues.Closed) && m.Utterance.Scope[contracts.ScopeMatter] != "":
		logits.lean(2, "close")
	case first.Has(cues.Request) && first.Has(cues.General):
		logits.lean(-3, "chat", "ask", "other")
	case first.Has(cues.Firm) && !framed:
		logits.lean(-1, "chat", "ask")
	}
	// A quotation that a text must start or end with is no hearsay, and a rule file has little chat.
	quotes := slices.ContainsFunc(m.Units[r.From:r.To], func(u Unit) bool { return u.text == longQuote })
	if quotes && all.Has(cues.Start|cues.End) && !framed {
		logits.lean(-4, "chat", "ask", "other")
	} else if m.Utterance.Channel == contracts.ChannelFile {
		logits.lean(-1.5, "chat", "ask", "other")
	}
	if after := m.Utterance.Text[m.Units[r.To-1].End:]; strings.HasPrefix(strings.TrimLeft(after, ":= "), "******") && !all.Has(cues.Firm|cues.Negation) {
		logits.lean(4, "chat") // it only introduces a secret, which is masked
	}
	if all.Has(cues.Aim) {
		logits.lean(2, "goal")
	}
	if first.Has(cues.Ban) {
		logits.lean(-3, "allow")
	}
}

func (m *Message) nudgeStrength(r Range, logits scores) {
	all, first := m.cuesOf(r), m.cuesOf(m.clauseWithin(r))
	if first.Has(cues.Ban) {
		logits.lean(1.5, "ban", "dislike")
	}
	switch {
	case all.Has(cues.Optional):
		logits.lean(1.5, "maybe", "like")
	case first.Has(cues.Soft) && !all.Has(cues.Firm):
		logits.lean(2.5, "like", "dislike")
	case first.Has(cues.Firm) && !all.Has(cues.Soft):
		logits.lean(1.5, "must", "ban")
	}
}

// nudgeLife keeps an order in its conversation unless its words generalise, or say how the person or the project is.
func (m *Message) nudgeLife(r Range, logits scores) {
	all, head := m.cuesOf(r), m.head(r)
	opening, next := cues.PartOfSpeech(m.Units[head].text), cues.PartOfSpeech(m.unit(head+1, r).text)
	order := opening == "verb" || opening == "" && slices.Contains([]string{"article", "determiner", "object"}, next)
	switch {
	case all.Has(cues.Local) && !strings.Contains(m.Words(r), "not just"):
		logits.lean(-2.5, "L")
	case all.Has(cues.General | cues.We):
		logits.lean(0.5, "L")
	case order && !all.Has(cues.Reason):
		logits.lean(-3, "L")
	case !all.Has(cues.Me | cues.Firm | cues.Negation | cues.Ban):
		logits.lean(-1.5, "L")
	}
}

// nudgeByPacks keeps a need that a pack knows ("we observe Shabbat", "戒酒了") from being taken for chat.
func (r *Reader) nudgeByPacks(m *Message, span Range, logits scores) {
	const longest = 20 // units
	all := m.cuesOf(span)
	if span.To-span.From > longest || all.Has(cues.Hearsay|cues.Supposing|cues.Ask|cues.Retract) || !all.Has(cues.Me|cues.We) && !m.Units[span.From].han {
		return
	}
	text := m.Words(span)
	for _, found := range r.Packs.Concepts(text, words.Tokens(text)) {
		if slices.ContainsFunc(found.Meanings, func(c *packs.Concept) bool { return c.Personal }) {
			logits.lean(-3, "chat", "other", "ask")
			logits.lean(-2, "drop", "close")
			logits.lean(1, "L")
			return
		}
	}
}

var outputNames = slices.Concat(Kinds, Strengths, Lives)

// head returns the first unit of a span that is no filler.
func (m *Message) head(r Range) int {
	head := r.From
	for head < r.To-1 && (m.Units[head].part == interjection || m.Units[head].part == adverb && m.Units[head].cues == 0) {
		head++
	}
	return head
}
