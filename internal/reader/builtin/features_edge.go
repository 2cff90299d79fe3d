package builtin

import (
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
)

// The first number of each feature only names its template. A change here needs the models trained again.

// contextUnits bounds how far a feature looks, so that time stays linear in a sentence with no end.
const contextUnits = 16

// EdgeFeatures describes the gap before a unit, for the model that says whether a span ends there.
func (m *Message) EdgeFeatures(i int, in *model.Input) {
	s := m.Units[i].sentence
	l3, l2, l1, r1, r2, r3 := m.unit(i-3, s), m.unit(i-2, s), m.unit(i-1, s), m.unit(i, s), m.unit(i+1, s), m.unit(i+2, s)
	gap, parted := r1.gap, model.Bit(r1.Parted)
	left, right := m.clauseBefore(i), m.clauseFrom(i)
	in.Reset()
	in.Add(1, gap, m.source, model.Bit(r1.han))
	in.Add(2, parted, l1.word)
	in.Add(3, parted, r1.word)
	in.Add(4, gap, r1.word)
	in.Add(5, l1.word, r1.word)
	in.Add(6, parted, r1.word, r2.word)
	in.Add(7, parted, l2.word, l1.word)
	in.Add(8, r1.word, r2.word, r3.word)
	in.Add(9, l3.word, l2.word, l1.word)
	in.Add(10, parted, r2.word)
	in.Add(11, parted, l2.word)
	in.Add(12, parted, r3.word)
	in.Add(13, gap, l1.kind, r1.kind, model.Bit(r1.inValue))
	in.Add(14, r1.word, r2.kind, model.Bit(r1.inValue))
	in.Add(15, l1.kind, r1.word, r2.kind)
	in.Add(16, r1.word, r2.word, r3.kind)
	in.Add(17, l1.word, r1.kind, model.Bit(r1.inValue))
	in.Add(18, l2.word, l1.kind, r1.word)
	in.Add(19, parted, model.Feature(l1.cues), model.Feature(r1.cues))
	in.Add(20, parted, model.Feature(r1.cues), model.Feature(r2.cues))
	in.Add(21, gap, model.Bucket(left.To-left.From), model.Bit(r1.han), model.Bit(left.From == s.From))
	in.Add(22, gap, model.Bucket(right.To-right.From), model.Bit(r1.han), model.Bit(right.To == s.To))
	in.Add(23, parted, m.Units[left.From].word, r1.word)
	in.Add(24, parted, ending(l1), ending(r1))
	in.Add(25, parted, model.Bit(l1.vector == nil), model.Bit(r1.vector == nil), model.Bit(l1.vector == r1.vector), model.Bit(r1.han))
	if r1.han || l1.han {
		in.Add(26, parted, l1.lexeme, model.Bit(l1.vector == r1.vector))
		in.Add(27, parted, r1.lexeme, model.Bit(l1.vector == r1.vector))
	}
	before, after := m.cuesOf(left), m.cuesOf(right)
	for class := cues.Set(1); class < 1<<cues.Count; class <<= 1 {
		if before.Has(class) {
			in.Add(28, model.Feature(class), parted, model.Bit(after.Has(class)))
			in.Add(29, model.Feature(class), parted, r1.kind, model.Bit(r1.cues != 0))
		}
		if after.Has(class) {
			in.Add(30, model.Feature(class), gap)
		}
	}
	in.Add(31, r1.word, m.Units[s.From].word, m.Units[min(s.From+1, s.To-1)].word)
	in.Add(40, gap, l1.part, r1.part)
	in.Add(41, gap, r1.part, r2.part)
	in.Add(42, parted, r1.part, r2.part, r3.part)
	in.Add(43, parted, l2.part, l1.part, r1.part)
	in.Add(44, parted, l1.part, r1.part, r2.part)
	in.Add(45, parted, l1.part, r1.word, r2.part)
	in.Add(46, gap, m.Units[left.From].part, r1.part)
	leftSort, rightSort := m.clauseSort(left), m.clauseSort(right)
	in.Add(47, gap, leftSort, rightSort)
	in.Add(48, parted, leftSort, r1.part)
	in.Add(49, parted, m.Units[left.From].part, leftSort, model.Bit(left.From == s.From))
	in.Add(50, parted, r1.part, r2.part, rightSort, m.source)
	// Two values in one request are two things, each of which may change alone.
	valueBefore, valueAfter := m.nearestValue(i-1, max(s.From, i-6)-1, -1), m.nearestValue(i, min(s.To, i+6), 1)
	in.Add(51, valueBefore, valueAfter, r1.part, model.Bit(r1.inValue), model.Bit(len(m.asked) > 0))
	in.Add(52, model.Bit(valueBefore != 0), model.Bit(valueAfter != 0), r1.word, gap)
	if !r1.Parted {
		return
	}
	// At a comma the question is whether each side stands alone, which any of its words may tell.
	for j := left.From; j < left.To; j++ {
		in.Add(32, m.Units[j].lexeme)
	}
	for j := right.From; j < right.To; j++ {
		in.Add(33, m.Units[j].lexeme)
		in.Add(34, m.Units[j].kind)
	}
	in.Add(35, m.Units[left.From].word, m.unit(left.From+1, left).word)
	in.Add(36, m.Units[right.To-1].word, m.closing(right))
	in.Add(37, m.Units[left.From].word, gap)
}

// clauseSort says what a clause has of a subject, a verb, an order and a limit.
func (m *Message) clauseSort(r Range) (sort model.Feature) {
	for i := r.From; i < r.To; i++ {
		sort |= clauseParts[m.Units[i].part]
	}
	return sort
}

var clauseParts = map[model.Feature]model.Feature{
	model.Hash("speaker"): 1, model.Hash("speaker and verb"): 3, model.Hash("third person and verb"): 2,
	model.Hash("be"): 2, model.Hash("was"): 2, model.Hash("have"): 2, model.Hash("past"): 2, model.Hash("state verb"): 2, model.Hash("verb"): 2,
	model.Hash("modal"): 4, model.Hash("negative modal"): 4, model.Hash("ability"): 4, model.Hash("negative"): 4,
	model.Hash("question"): 8, model.Hash("asking particle"): 8,
}

// nearestValue returns the kind of the first value or name on a walk over some units, or 0.
func (m *Message) nearestValue(from, to, step int) model.Feature {
	for i := from; i != to; i += step {
		if u := &m.Units[i]; u.kind > lastShape || u.kind == shapeName && u.part == u.kind && !u.Opens {
			return u.kind
		}
	}
	return 0
}

func ending(u *Unit) model.Feature {
	if u.han || len(u.text) < 5 {
		return u.word
	}
	return model.Hash(u.text[len(u.text)-2:])
}
