package builtin

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
)

const (
	// longestSpan keeps a text with no punctuation from becoming one item without end.
	longestSpan   = 120
	edgeThreshold = 0.4
)

// segment cuts a message into spans. A sentence's end always ends one.
func (r *Reader) segment(m *Message) (ranges []Range) {
	var in model.Input
	edge, from := r.models().Edge, 0
	for i := 1; i <= len(m.Units); i++ {
		ends := i == len(m.Units) || m.Units[i].Opens || i-from >= longestSpan
		if !ends && m.Utterance.Channel != contracts.ChannelFile && !m.holdsTogether(Range{from, i}) {
			m.EdgeFeatures(i, &in)
			ends = model.Softmax(edge.Logits(&in))[1] > edgeThreshold || m.startsAnotherValue(Range{from, i}) || m.startsAnotherOrder(Range{from, i})
		}
		if ends {
			ranges, from = append(ranges, Range{from, i}), i
		}
	}
	return ranges
}

func (u *Unit) isName() bool {
	if u.cues&^cues.Foreign != 0 {
		return false
	}
	hasNoPart := u.part == u.kind
	return u.kind == shapeName && hasNoPart || u.kind == shapeUpper && (hasNoPart || len(u.text) == 2)
}

// holdsTogether reports whether a cut after some units would part a value, a name ("Cork, Ireland"),
// a word with a mark inside it, or a word such as "returning" from the value that it explains.
func (m *Message) holdsTogether(r Range) bool {
	last, next := &m.Units[r.To-1], &m.Units[r.To]
	gap := m.Utterance.Text[last.End:next.Start]
	if last.han || next.han {
		// A scrap of a word or two means nothing alone.
		oneWord := last.vector != nil && last.vector == next.vector
		scrap := m.clauseFrom(r.To).To-r.To <= 2 || r.To-r.From < 2 || next.text == "的"
		return next.inValue || !next.Parted && (scrap || oneWord) || strings.ContainsAny(gap, "(（")
	}
	switch {
	case next.inValue, gap != "" && strings.Trim(gap, `"'-/_&`) == "":
		return true
	case m.narrowsBan(r), m.isCommandLine(r), m.isLeadIn(r), m.continuesList(r), m.dictates(r):
		return true
	}
	oneName := last.isName() && next.isName() && strings.Trim(gap, ", ") == ""
	if oneName && !m.unit(r.To+1, next.sentence).cues.Has(cues.Negation|cues.Firm) {
		return true
	}
	explainsNext := !next.Parted && r.To-r.From <= 4 && last.cues.Has(cues.Start|cues.End)
	return explainsNext && m.nearestValue(r.From, r.To, 1) == 0
}

// narrowsBan reports whether the next words say where a ban holds. Cut off, "near the airport" would be a wish.
func (m *Message) narrowsBan(r Range) bool {
	next, clause := &m.Units[r.To], m.clauseBefore(r.To)
	clause.From = max(clause.From, r.From)
	return !next.Parted && slices.Contains([]string{"near", "around", "next", "close", "beside"}, next.text) && m.against(clause)
}

// isCommandLine reports whether the next word is a flag, or the subcommand of a program: "git add -A".
func (m *Message) isCommandLine(r Range) bool {
	last, next := &m.Units[r.To-1], &m.Units[r.To]
	gap := m.Utterance.Text[last.End:next.Start]
	program := slices.Contains([]string{"git", "npm", "pnpm", "yarn", "pip", "cargo", "docker", "kubectl", "terraform", "helm"}, last.text)
	if gap != " " {
		return gap == " -" || gap == " --"
	}
	subcommand := program && cues.PartOfSpeech(next.text) == "verb" && next.text != "use"
	return subcommand || m.Utterance.Text[next.Start] == '-'
}

// dictates reports whether some units give the words that a text must start or end with, after a colon.
func (m *Message) dictates(r Range) bool {
	lead, _, found := strings.Cut(m.Utterance.Text[m.Units[r.From].Start:m.Units[r.To].Start], ": ")
	return found && len(lead) < 100 && m.cuesOf(r).Has(cues.Start|cues.End) && strings.Contains(lead, "with")
}

// continuesList reports whether the next word is one more in a list of single words or literals,
// which shares the verb before it: "avoid the words red, green and blue".
func (m *Message) continuesList(r Range) bool {
	next, last := &m.Units[r.To], &m.Units[r.To-1]
	member := m.clauseFrom(r.To)
	single := member.To-member.From == 1 && next.cues == 0 && next.part == next.kind && next.kind == last.kind
	listed := r.To-r.From > 2 && (last.Parted || member.To < next.sentence.To || next.text[0] == '<' || m.unit(r.To-2, r).stem == model.Hash("words"))
	return next.Parted && single && listed
}

// isLeadIn reports whether some units only say when or where the next clause holds: "when naming files,".
func (m *Message) isLeadIn(r Range) bool {
	next, clause := &m.Units[r.To], m.clauseBefore(r.To)
	first, second := &m.Units[clause.From], m.unit(clause.From+1, clause)
	if first.text == "if" && clause.From == r.From && r.To-r.From <= 4 && m.cuesOf(clause).Has(cues.Optional) {
		return true
	}
	if !next.Parted || clause.From > next.sentence.From+2 || slices.Contains(prepositions, next.part) || next.kind > lastShape || m.question != "" {
		return false
	}
	switch first.text {
	case "when", "whenever", "if", "regarding":
		return !slices.Contains([]string{"be", "do", "was", "ability", "modal"}, cues.PartOfSpeech(second.text))
	case "for", "in", "under", "on", "until", "before", "after", "during":
		return m.clauseSort(clause)&^1 == 0
	}
	return false
}

var (
	prepositions = []model.Feature{model.Hash("to"), model.Hash("source"), model.Hash("limit"), model.Hash("place"), model.Hash("preposition")}
	slotKinds    = []model.Feature{shapeName, model.Hash(string(contracts.ValueDate)), model.Hash(string(contracts.ValueClock))}
)

// startsAnotherValue reports whether a request that has named a place, a day or a time goes on to name another.
// Left together, a change of one would end both.
func (m *Message) startsAnotherValue(r Range) bool {
	next := &m.Units[r.To]
	ahead := Range{r.To, min(r.To+4, next.sentence.To)}
	sofar := m.cuesOf(Range{max(next.sentence.From, r.To-2*contextUnits), r.To})
	requests := sofar.Has(cues.Me|cues.Request) || m.Prompting() != nil
	negated := m.cuesOf(r).Has(cues.Negation|cues.Ban) || m.cuesOf(ahead).Has(cues.Negation)
	if next.han || negated || !requests || sofar.Has(cues.General|cues.Past) {
		return false
	}
	opens := next.Parted || slices.Contains(prepositions, next.part) && !m.Units[r.To-1].cues.Has(cues.Start|cues.End) ||
		next.kind > lastShape && (m.Units[r.To-1].isName() || m.Units[r.To-1].kind > lastShape)
	return opens && slices.Contains(slotKinds, m.nearestValue(r.From, r.To, 1)) && slices.Contains(slotKinds, m.nearestValue(ahead.From, ahead.To, 1))
}

// startsAnotherOrder reports whether an order is followed by its like: "no nuts, no dairy", "never use var always use const".
func (m *Message) startsAnotherOrder(r Range) bool {
	opens := func(u *Unit) bool {
		return !u.cues.Has(cues.Idiom) && (u.text == "never" || u.text == "always" || u.text == "no")
	}
	next := &m.Units[r.To]
	if !opens(next) || !opens(&m.Units[m.head(r)]) || r.To-r.From < 2 || r.To+1 == next.sentence.To || m.Units[r.To+1].Parted {
		return false
	}
	return next.text == "no" && next.Parted && m.Units[m.head(r)].text == "no" || next.text != "no" && cues.PartOfSpeech(m.Units[r.To+1].text) == "verb"
}
