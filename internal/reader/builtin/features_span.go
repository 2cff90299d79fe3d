package builtin

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/model"
)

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
