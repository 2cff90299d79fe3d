package builtin

import (
	"cmp"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/reader"
)

// How sure the role model must be. A wrong limit hides an item, so limits need more than a label does.
const (
	aboutThreshold = 0.35
	limitThreshold = 0.4
	timeThreshold  = 0.3
)

// begin readies a message for tagging. The role model sees each unit within its cut, or else its sentence.
func (r *Reader) begin(m *Message, cuts []contracts.Cut) *tagging {
	t := &tagging{Reader: r, Message: m, roles: make([][]float32, len(m.Units)), spanOf: make([]Range, len(m.Units))}
	for _, cut := range cuts {
		span := t.Within(cut.Start, cut.End)
		for i := span.From; i < span.To; i++ {
			t.spanOf[i] = span
		}
	}
	return t
}

// chance is the mean probability that some units play a role.
func (t *tagging) chance(r Range, role byte) (p float32) {
	for i := r.From; i < r.To; i++ {
		if t.roles[i] == nil {
			t.RoleFeatures(i, cmp.Or(t.spanOf[i], t.Units[i].sentence), &t.features)
			t.roles[i] = model.Softmax(t.models().Role.Logits(&t.features))
		}
		p += t.roles[i][strings.IndexByte(Roles, role)] / float32(r.To-r.From)
	}
	return p
}

// run returns the likeliest run of units in a role, which is empty if none is likely enough.
func (t *tagging) run(r Range, role byte, threshold float32) Range {
	p := func(i int) float32 { return t.chance(Range{i, i + 1}, role) }
	best := r.From
	for i := r.From; i < r.To; i++ {
		if p(i) > p(best) {
			best = i
		}
	}
	if r.From >= r.To || p(best) < threshold {
		return Range{}
	}
	// A run takes in whole words, and does not cross a comma.
	joins := func(inner, outer int) bool {
		a, b := &t.Units[inner], &t.Units[outer]
		gap := t.Utterance.Text[min(a.End, b.End):max(a.Start, b.Start)]
		oneName := gap == " " && a.isName() && b.isName()
		oneWord := gap == "-" || a.vector != nil && a.vector == b.vector && len(a.vector.Text) <= 9
		return !strings.ContainsAny(gap, ",;:，、；：") && (oneName || oneWord || p(outer) > 0.6*min(threshold, limitThreshold))
	}
	run := Range{best, best + 1}
	for run.From > r.From && joins(run.From, run.From-1) {
		run.From--
	}
	for run.To < r.To && joins(run.To-1, run.To) {
		run.To++
	}
	return run
}

// marked returns the words in a role, or "".
func (t *tagging) marked(r Range, role byte, threshold float32) string {
	run := t.run(r, role, threshold)
	if run.From == run.To {
		return ""
	}
	return t.Utterance.Text[t.Units[run.From].Start:t.Units[run.To-1].End]
}

// leadIn returns the units of a span's sentence that come before it, as far back as a limit reaches.
func (t *tagging) leadIn(r Range) Range {
	return Range{max(t.Units[r.From].sentence.From, r.From-3*contextUnits), r.From}
}

func (t *tagging) noteNames(r Range) {
	if name := t.person(r); name != "" && !isPronoun(name) {
		t.named = name
	}
}

// person returns the words that name whom some units are about. One who only receives something is not that.
func (t *tagging) person(r Range) string {
	run := t.run(r, 'w', limitThreshold)
	if run.From == run.To || slices.Contains([]string{"to", "cc", "bcc"}, t.unit(run.From-1, r).text) {
		return ""
	}
	if next := t.unit(run.To, r); next.isName() && !next.Parted {
		run.To++ // "my cousin Ada"
	}
	return t.Utterance.Text[t.Units[run.From].Start:t.Units[run.To-1].End]
}

func isPronoun(word string) bool {
	return len(strings.Fields(word)) == 1 && len(word) <= 6 && cues.In(word).Has(cues.Them)
}

// subject returns whom a span is about: the person named, the one whom a pronoun means, the speaker, or nobody.
func (t *tagging) subject(r Range) string {
	name := t.person(r)
	switch pronoun := isPronoun(name) || name == "" && t.named != "" && t.Units[r.From].cues.Has(cues.Them) && t.Units[r.From].text != "they"; {
	case pronoun && t.named != "":
		return t.named
	case pronoun:
		return t.namedEarlier()
	case name != "":
		return strings.TrimSuffix(strings.TrimSuffix(name, "'s"), "’s")
	}
	for i := r.From; i < r.To; i++ {
		u := &t.Units[i]
		// "I want you to" and "帮我" give an order; they say nothing of the speaker.
		if u.cues.Has(cues.Me) && !u.cues.Has(cues.We) && (!u.cues.Has(cues.Request) || t.unit(i-1, r).text == "给") &&
			!t.cuesOf(Range{i, min(i+4, r.To)}).Has(cues.You) {
			return t.Utterance.Speaker
		}
	}
	return ""
}

// namedEarlier returns the last person named in the turns before.
func (t *tagging) namedEarlier() string {
	for _, turn := range slices.Backward(t.Before) {
		if reader.Binds(turn.Utterance) && len(turn.Utterance.Text) < 2<<10 {
			earlier := t.begin(Prepare(reader.Input{Utterance: *turn.Utterance}), nil)
			if earlier.noteNames(Range{0, len(earlier.Units)}); earlier.named != "" {
				t.named = earlier.named
				break
			}
		}
	}
	t.Before = nil // asked once
	return t.named
}
