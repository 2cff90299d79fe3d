package builtin

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/lexicon"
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

func (m *Message) clauseBefore(i int) Range {
	from := i - 1
	for from > i-contextUnits && !m.Units[from].Parted && !m.Units[from].Opens {
		from--
	}
	return Range{from, i}
}

func (m *Message) clauseFrom(i int) Range {
	to := i + 1
	for to < min(i+contextUnits, len(m.Units)) && !m.Units[to].Parted && !m.Units[to].Opens {
		to++
	}
	return Range{i, to}
}

// SpanFeatures describes some units, for the model that says what they do, how firmly and for how long.
func (m *Message) SpanFeatures(r Range, in *model.Input) {
	in.Reset()
	s := Range{m.Units[r.From].sentence.From, m.Units[r.To-1].sentence.To}
	first, second, last := m.unit(r.From, r), m.unit(r.From+1, r), m.unit(r.To-1, r)
	size, closing := model.Bucket(r.To-r.From), m.closing(r)
	// What follows the first clause is most often a reason, whose negations are not the item's.
	later, negated := false, false
	for i := r.From; i < min(r.To, r.From+6*contextUnits); i++ {
		u, next := &m.Units[i], m.unit(i+1, r)
		if i > r.From && u.Parted {
			later, negated = true, false
		}
		in.Add(1, u.word)
		in.Add(2, u.lexeme)
		in.Add(3, u.word, next.word)
		in.Add(4, u.kind)
		in.Add(30, u.part, next.part, model.Bit(later))
		if !later {
			in.Add(31, u.part, next.part, m.unit(i+2, r).part)
			in.Add(32, u.part, next.word)
		}
		if u.cues != 0 {
			in.Add(5, model.Feature(u.cues), model.Bit(later), model.Bit(negated))
			in.Add(6, u.word, next.word, m.unit(i+2, r).word)
			in.Add(7, u.word, next.kind)
		}
		if negated {
			in.Add(8, u.lexeme)
		}
		if !u.han && len(u.text) > 4 {
			in.Add(9, ending(u), model.Bit(i == r.From))
		}
		negated = negated || u.cues.Has(cues.Negation)
	}
	// Each counts once, however often it occurs.
	slices.Sort(in.Sparse)
	in.Sparse = slices.Compact(in.Sparse)
	in.Add(10, first.word)
	in.Add(11, first.word, second.word)
	in.Add(12, first.word, second.word, m.unit(r.From+2, r).word)
	in.Add(13, last.word)
	in.Add(14, m.unit(r.To-2, r).word, last.word)
	in.Add(15, size, model.Bit(first.han))
	in.Add(16, closing, m.closing(s))
	in.Add(17, first.word, m.closing(s))
	in.Add(18, first.word, size)
	in.Add(19, first.gap, model.Bit(r.From == s.From), model.Bit(r.To == s.To))
	in.Add(20, m.source)
	// What opens a span says most of what it does, once the fillers are passed.
	head := m.head(r)
	h1, h2, h3 := m.unit(head, r), m.unit(head+1, r), m.unit(head+2, r)
	main := Range{head, min(m.clauseFrom(head).To, r.To)}
	against, asks := model.Bit(m.against(main)), model.Bit(closing == '?' || closing == '？')
	for range 2 { // twice, so that one survives dropout and they are learned sooner
		in.Add(33, h1.part)
		in.Add(34, h1.part, h2.part)
		in.Add(35, m.clauseSort(main), h1.part)
		in.Add(36, against, model.Feature(m.cuesOf(main)&(cues.Firm|cues.Soft|cues.Optional|cues.Ban|cues.Permit)))
	}
	in.Add(37, h1.part, h2.part, h3.part)
	in.Add(38, h1.word, h2.part)
	in.Add(39, h1.part, h2.part, asks)
	in.Add(40, against, h1.part, h2.part)
	in.Add(41, last.part, m.unit(r.To-2, r).part)
	in.Add(42, model.Feature(m.cuesOf(r)&(cues.General|cues.Local|cues.Me|cues.We|cues.Pointer|cues.Request)), h1.part)
	in.Add(43, m.symbols(r))

	before, after := Range{max(s.From, r.From-contextUnits), r.From}, Range{r.To, min(s.To, r.To+contextUnits)}
	in.Add(21, m.unit(r.From-1, s).word)
	in.Add(22, m.unit(r.To, s).word)
	in.Add(23, m.unit(before.From, before).word, m.unit(before.From+1, before).word)
	prompted := model.Bit(m.Prompting() != nil) + model.Bit(len(m.asked) > 1)
	in.Add(24, prompted, size, model.Bit(r.From == 0))
	if r.From < 3 && r.To-r.From < 8 {
		in.Add(25, prompted, first.word)
		if len(m.asked) > 1 {
			in.Add(26, m.asked[0])
			in.Add(27, m.asked[0], m.asked[1])
		}
	}

	own := m.cuesOf(r)
	in.Flags(own.Flags()...)
	in.Flags(m.cuesOf(before).Flags()...)
	in.Flags(m.cuesOf(after).Has(cues.General), m.cuesOf(after).Has(cues.Local), m.cuesOf(after).Has(cues.Ask), first.han, later,
		closing == '?' || closing == '？', r.From == s.From, r.To == s.To, prompted == 2, strings.HasPrefix(first.text, "<"))
	in.Flags(against == 1, m.against(r))
	in.Dense = append(in.Dense, float32(size)/10, float32(model.Bucket(len(m.Units)))/10)
	in.Dense = m.appendMeaning(in.Dense, r, lexicon.Dim)
	in.Dense = m.appendMeaning(in.Dense, Range{r.From, r.From + 1}, wordDims)
}

var interjection, adverb = model.Hash("interjection"), model.Hash("adverb")

func (m *Message) against(r Range) bool {
	marks := make([]cues.Set, r.To-r.From)
	for i := range marks {
		marks[i] = m.Units[r.From+i].cues
	}
	return cues.Against(marks)
}

// symbols says how much a span's line looks like a program's output.
func (m *Message) symbols(r Range) model.Feature {
	s := m.Units[r.From].sentence
	count := 0
	for _, c := range m.Words(Range{max(s.From, r.From-contextUnits), min(max(s.To, r.To), r.From+2*contextUnits)}) {
		if strings.ContainsRune(":=[]{}()/_\"", c) {
			count++
		}
	}
	return model.Bucket(count)
}

// spanFlags counts the dense features of a span that come before its vectors.
const spanFlags = 2*cues.Count + 14

// wordDims is how much of a single word's vector the models see.
const wordDims = 48

// appendMeaning appends the mean vector of some units.
func (m *Message) appendMeaning(dense []float32, r Range, dims int) []float32 {
	start := len(dense)
	dense = append(dense, make([]float32, dims)...)
	mean, total := dense[start:], float32(0.3)
	for i := r.From; i < r.To; i++ {
		if word := m.Units[i].vector; word != nil && (i == r.From || word != m.Units[i-1].vector) {
			weight := 0.3 + word.Weight
			total += weight
			for d := range mean {
				mean[d] += weight * word.Vector[d]
			}
		}
	}
	for d := range mean {
		mean[d] *= 4 / total
	}
	return dense
}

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
