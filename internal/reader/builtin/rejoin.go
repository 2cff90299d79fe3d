package builtin

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
)

// rejoin undoes the cuts that the verdicts show to be wrong.
func (m *Message) rejoin(ranges []Range, verdicts []verdict) (joined []Range, kept []verdict) {
	for i, r := range ranges {
		if n := len(joined) - 1; n >= 0 && m.belongsTo(kept[n], r, verdicts[i]) {
			joined[n].To = r.To
			continue
		}
		joined, kept = append(joined, r), append(kept, verdicts[i])
	}
	return joined, kept
}

// belongsTo reports whether some units are part of the span before them: a fact's details, the
// "for every chat" of a "keep that", or a requirement's reason.
func (m *Message) belongsTo(before verdict, r Range, own verdict) bool {
	first, kind := &m.Units[r.From], Kinds[model.Best(before.kind)]
	switch ownKind := Kinds[model.Best(own.kind)]; {
	case first.Opens:
		return false
	case kind == "keep", kind == "fact" && !first.Parted:
		return !first.han && slices.Contains(prepositions, first.part)
	case kind != "need" && kind != "rule":
		return false
	case ownKind == "chat", ownKind == "fact":
	case ownKind != "need", m.cuesOf(r)&^(cues.Me|cues.Them|cues.Reason) != 0, m.nearestValue(r.From, r.To, 1) != 0:
		return false
	}
	_, negative := before.grade()
	afterComma := strings.TrimSpace(m.Utterance.Text[m.Units[r.From-1].End:first.Start]) == ","
	personal := slices.Contains([]string{"possessive", "speaker and verb", "third person", "third person and verb"}, cues.PartOfSpeech(first.text))
	return first.cues.Has(cues.Reason) || negative && afterComma && personal
}
