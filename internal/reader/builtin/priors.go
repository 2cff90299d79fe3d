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
func (m *Message) nudge(r Range, logits []float32) {
	lean := func(by float32, labels ...string) {
		for _, label := range labels {
			logits[slices.Index(outputNames, label)] += by
		}
	}
	all, main := m.cuesOf(r), Range{r.From, min(m.clauseFrom(r.From).To, r.To)}
	first := m.cuesOf(main)
	head := m.head(r)
	opening, closing := cues.PartOfSpeech(m.Units[head].text), m.closing(r)
	framed := m.cuesOf(Range{max(m.Units[r.From].sentence.From, r.From-contextUnits), r.To}).Has(cues.Hearsay)
	orders := all.Has(cues.Firm | cues.General | cues.Request | cues.Revise)

	switch asks := opening == "question" || opening == "be" || opening == "do" && m.unit(head+1, r).text != "not"; {
	case all.Has(cues.Supposing):
		lean(2, "other")
	case asks && !orders && m.Prompting() == nil && m.Units[head].text != "when" && m.Units[head].text != "be":
		lean(2, "ask")
	case (closing == '?' || closing == '？' || m.Units[r.To-1].han && all.Has(cues.Ask)) && !orders && m.Prompting() == nil:
		lean(1.5, "ask")
	case all.Has(cues.Closed) && m.Utterance.Scope[contracts.ScopeMatter] != "":
		lean(2, "close")
	case first.Has(cues.Request) && first.Has(cues.General):
		lean(-3, "chat", "ask", "other")
	case first.Has(cues.Firm) && !framed:
		lean(-1, "chat", "ask")
	}
	// A quotation that a text must start or end with is no hearsay, and a rule file has little chat.
	quotes := slices.ContainsFunc(m.Units[r.From:r.To], func(u Unit) bool { return u.text == longQuote })
	if quotes && all.Has(cues.Start|cues.End) && !framed {
		lean(-4, "chat", "ask", "other")
	} else if m.Utterance.Channel == contracts.ChannelFile {
		lean(-1.5, "chat", "ask", "other")
	}
	if after := m.Utterance.Text[m.Units[r.To-1].End:]; strings.HasPrefix(strings.TrimLeft(after, ":= "), "******") && !all.Has(cues.Firm|cues.Negation) {
		lean(4, "chat") // it only introduces a secret, which is masked
	}
	if all.Has(cues.Aim) {
		lean(2, "goal")
	}
	if first.Has(cues.Ban) {
		lean(-3, "allow")
		lean(1.5, "ban", "dislike")
	}
	switch {
	case all.Has(cues.Optional):
		lean(1.5, "maybe", "like")
	case first.Has(cues.Soft) && !all.Has(cues.Firm):
		lean(2.5, "like", "dislike")
	case first.Has(cues.Firm) && !all.Has(cues.Soft):
		lean(1.5, "must", "ban")
	}
	// An order stays in its conversation unless its words generalise, or say how the person or the project is.
	next := cues.PartOfSpeech(m.unit(head+1, r).text)
	order := opening == "verb" || opening == "" && slices.Contains([]string{"article", "determiner", "object"}, next)
	switch {
	case all.Has(cues.Local) && !strings.Contains(m.Words(r), "not just"):
		lean(-2.5, "L")
	case all.Has(cues.General | cues.We):
		lean(0.5, "L")
	case order && !all.Has(cues.Reason):
		lean(-3, "L")
	case !all.Has(cues.Me | cues.Firm | cues.Negation | cues.Ban):
		lean(-1.5, "L")
	}
}

// nudgeByPacks keeps a need that a pack knows ("we observe Shabbat", "戒酒了") from being taken for chat.
func (r *Reader) nudgeByPacks(m *Message, span Range, logits []float32) {
	const longest = 20 // units
	all := m.cuesOf(span)
	if span.To-span.From > longest || all.Has(cues.Hearsay|cues.Supposing|cues.Ask|cues.Retract) || !all.Has(cues.Me|cues.We) && !m.Units[span.From].han {
		return
	}
	text := m.Words(span)
	for _, found := range r.Packs.Concepts(text, words.Tokens(text)) {
		if slices.ContainsFunc(found.Meanings, func(c *packs.Concept) bool { return c.Personal }) {
			for label, by := range map[string]float32{"chat": -3, "other": -3, "ask": -3, "drop": -2, "close": -2, "L": 1} {
				logits[slices.Index(outputNames, label)] += by
			}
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
