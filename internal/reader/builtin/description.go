package builtin

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
)

// subjectUnits is the longest subject that is looked past for its verb.
const subjectUnits = 8

// asDescription softens a rule file's line that only says how things are. Where something lives and
// what a command does are facts. How things are done ("Tests use vitest") is a soft rule.
func (t *tagging) asDescription(tags *contracts.Tags, r Range) {
	if t.Utterance.Channel != contracts.ChannelFile || !tags.Strength.Hard() || tags.Kind == contracts.KindStop || t.orders(r) {
		return
	}
	switch verb := t.mainVerb(Range{r.From, min(t.Units[r.From].sentence.To, r.To)}); {
	case t.isGlossary(r), cues.Locates(verb):
		tags.Kind, tags.Strength, tags.Negative, tags.Degree = contracts.KindFact, contracts.StrengthUnknown, false, ""
	case verb != "":
		tags.Kind, tags.Strength, tags.Degree = contracts.KindRule, contracts.StrengthPrefer, ""
	}
}

// orders reports whether any part of a line tells the reader what to do, or what we do.
func (m *Message) orders(r Range) bool {
	glossary := m.isGlossary(r)
	for i := r.From; i < r.To; i++ {
		u, next := &m.Units[i], m.unit(i+1, r)
		part := cues.PartOfSpeech(u.text)
		opens := i == r.From || u.Opens || strings.ContainsAny(m.gapBefore(i), ";—") || !glossary && m.gapBefore(i) == ","
		switch {
		case u.cues.Has(cues.Ban | cues.We), part == "modal", part == "negative modal", u.cues.Has(cues.Firm) && (!glossary || u.text != "only"):
			return true
		case slices.Contains([]string{"allowed", "permitted"}, u.text), u.text == "do" && next.text == "not":
			return true
		case opens && (part == "verb" || part == "negative" || part == "subordinator") && !cues.Describes(next.text):
			return true
		}
	}
	return false
}

func (m *Message) gapBefore(i int) string {
	return strings.TrimSpace(m.Utterance.Text[m.Units[i-1].End:m.Units[i].Start])
}

// isGlossary is true of a name and what it is: "`make lint`: run the linters", "core: the engine".
func (m *Message) isGlossary(r Range) bool {
	if r.To-r.From < 2 {
		return false
	}
	if text := m.Words(r); m.gapBefore(r.From+1) == ":" && strings.Count(text, ": ") == strings.Count(text, "; ")+1 && strings.Contains(text, "; ") {
		return true // a row of a table
	}
	label := m.Utterance.Text[m.Units[r.From].Start:m.Units[r.From].End]
	named := strings.HasPrefix(label, "`") || strings.Contains(label, "/") || label[0] >= 'a' && label[0] <= 'z'
	return named && slices.Contains([]string{":", "：", "-", "—", "–"}, strings.Trim(m.gapBefore(r.From+1), "*/ "))
}

// mainVerb returns the verb of a sentence that opens with its subject, if it is one that describes.
func (m *Message) mainVerb(sentence Range) string {
	for i := sentence.From + 1; i < min(sentence.From+subjectUnits, sentence.To); i++ {
		word := m.Units[i].text
		if m.Units[i].han {
			word += m.unit(i+1, sentence).text
		}
		switch part := cues.PartOfSpeech(m.Units[i].text); {
		case cues.Describes(word):
			return word
		case part == "be":
			return m.Units[i].text
		case m.Units[i].han:
		case part == "to", part == "question", part == "subordinator", part == "article", part == "determiner", part == "hearer":
			return ""
		}
	}
	return ""
}
