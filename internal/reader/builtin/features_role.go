package builtin

import (
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
)

// RoleFeatures describes a unit in its span, for the model that says what part it plays.
func (m *Message) RoleFeatures(i int, r Range, in *model.Input) {
	s := m.Units[i].sentence
	l2, l1, u, r1, r2 := m.unit(i-2, s), m.unit(i-1, s), m.unit(i, s), m.unit(i+1, s), m.unit(i+2, s)
	fromStart, toEnd := model.Bucket(i-r.From), model.Bucket(r.To-i-1)
	in.Reset()
	in.Add(1, u.word)
	in.Add(2, u.lexeme)
	in.Add(3, l1.word, u.gap)
	in.Add(4, r1.word, r1.gap)
	in.Add(5, l2.word)
	in.Add(6, r2.word)
	in.Add(7, l1.word, u.word)
	in.Add(8, u.word, r1.word)
	in.Add(9, l2.word, l1.word)
	in.Add(10, r1.word, r2.word)
	in.Add(11, u.kind, fromStart, model.Bit(u.vector == nil))
	in.Add(12, u.kind, toEnd, model.Bit(u.Opens))
	in.Add(13, l1.word, u.kind)
	in.Add(14, u.kind, r1.word)
	in.Add(15, l1.kind, u.kind, r1.kind, r1.gap)
	in.Add(16, model.Feature(u.cues))
	in.Add(17, model.Feature(r1.cues), model.Bit(u.cues != 0))
	in.Add(18, model.Feature(l1.cues), model.Bit(u.cues != 0))
	in.Add(19, model.Feature(r2.cues))
	in.Add(20, ending(u), model.Bit(u.vector == nil))
	in.Add(21, m.Units[r.From].word, fromStart)
	in.Add(22, u.kind, model.Bucket(r.To-r.From), model.Bit(u.han))
	in.Add(23, m.Units[m.clauseBefore(i+1).From].word, model.Bit(u.han))
	in.Add(24, m.unit(i+3, s).word)
	before, after := m.cuesOf(Range{max(r.From, i-contextUnits), i}), m.cuesOf(Range{i + 1, min(r.To, i+contextUnits)})
	for _, class := range []cues.Set{cues.Negation, cues.Firm, cues.Soft, cues.Revise, cues.Me, cues.Request, cues.Past, cues.Reason} {
		if before.Has(class) || after.Has(class) {
			in.Add(25, model.Feature(class), model.Bit(before.Has(class)), model.Bit(after.Has(class)), u.kind)
		}
	}
	in.Add(26, l1.part, u.part, r1.part)
	in.Add(27, l2.part, l1.part, u.part)
	in.Add(28, u.part, r1.part, r2.part, model.Bit(i == r.From))
	in.Add(29, l1.word, u.part, r1.part, model.Bit(i == r.From+1))
	if u.kind > lastShape {
		// Whether a date is a limit or a value depends on what else the span says.
		all, rest := before|after, 0
		for j := max(r.From, i-contextUnits); j < min(r.To, i+contextUnits); j++ {
			rest += int(model.Bit(m.Units[j].kind != u.kind && m.Units[j].part == m.Units[j].kind))
		}
		in.Add(30, u.kind, model.Bucket(rest), model.Bit(u.han))
		in.Add(31, u.kind, m.clauseSort(Range{max(r.From, i-contextUnits), min(r.To, i+contextUnits)}))
		in.Add(32, u.kind, model.Bit(len(m.asked) > 0), model.Bit(rest > 1))
		in.Add(33, u.kind, model.Feature(all&(cues.Negation|cues.Firm|cues.Request|cues.Past)))
		in.Add(34, u.kind, m.Units[r.From].part, m.unit(r.From+1, r).part)
	}
	in.Dense = m.appendMeaning(in.Dense, Range{i, i + 1}, wordDims)
}
