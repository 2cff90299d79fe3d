package checker

import (
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/words"
)

// figure is a value in a draft.
type figure struct {
	contracts.Value
	at span
	// about is the words that say what it is a figure of; wider, where set, is its whole sentence.
	about []span
	wider span
	total bool
}

var (
	totalWords   = vocabulary("total")
	notPriceCues = vocabulary("not_a_price")
	limitWords   = vocabulary("limit_word")
)

func (d *draft) findFigures(now time.Time) []figure {
	if d.plan != nil && d.call == nil {
		return d.planned
	}
	var figures []figure
	tokens := d.body.tokens()
	for _, v := range value.Find(d.text, now) {
		f := figure{Value: v, at: span{v.Start, v.Start + len(v.Text)}}
		at := tokensIn(tokens, f.at)
		if v.Kind == contracts.ValueLiteral || v.Kind == contracts.ValuePath || at.start == at.end {
			continue
		}
		sentence := d.body.sentenceAt(at.start)
		part := at
		for part.start > max(sentence.start, at.start-12) && !partsFigures(tokens[part.start-1]) {
			part.start--
		}
		for part.end < min(sentence.end, at.end+12) && !partsFigures(tokens[part.end]) {
			part.end++
		}
		lead := tokens[max(part.start, at.start-3):at.start]
		// A saving, or the limit said back, is not what the draft proposes.
		saving := v.Kind == contracts.ValueMoney && notPriceCues.before(tokens[part.start:], at.start-part.start)
		yours := anyOf(lead, "your", "你")
		limitFollows := limitWords.in(tokens[at.start:min(part.end, at.end+1)]) && (v.Bound != "" || yours)
		if saving || limitFollows || yours && limitWords.in(lead) {
			continue
		}
		f.about = []span{d.body.bytes(part)}
		f.wider = d.body.bytes(span{max(sentence.start, at.start-40), min(max(sentence.end, at.end), at.end+40)})
		f.total = v.Per == "total" || totalWords.in(tokens[part.start:part.end])
		figures = append(figures, f)
	}
	return figures
}

func partsFigures(t words.Token) bool {
	return oneOf(t.Text, ",", ";", "，", "；", "and", "then", "、")
}

// shares counts the terms, given by their offsets, that stand by the figure: those of its own clause twice over.
func (f *figure) shares(terms [][]int) int {
	near, wider := 0, 0
	for _, offsets := range terms {
		within := func(s span) bool {
			i, _ := slices.BinarySearch(offsets, s.start)
			return i < len(offsets) && offsets[i] < s.end
		}
		if slices.ContainsFunc(f.about, within) {
			near++
		} else if within(f.wider) {
			wider = 1
		}
	}
	return 2*near + wider
}
