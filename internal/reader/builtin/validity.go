package builtin

import (
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/pkg/when"
)

// forLimit raises a threshold where a date or a place is most likely a value that is asked for:
// in a wish for the task in hand, said in reply to the assistant.
func (t *tagging) forLimit(span *contracts.Span, threshold float32) float32 {
	if t.Prompting() == nil || span.Tags.Negative || span.Tags.Kind == contracts.KindRule {
		return threshold
	}
	if t.question != "" || !span.Tags.Strength.Hard() {
		return 0.97
	}
	return 0.7
}

// limitInTime reads the dates that say when an item holds, and not those that it asks for.
func (t *tagging) limitInTime(span *contracts.Span, r Range) {
	lead := t.leadIn(r)
	text, v := t.Utterance.Text, &span.Tags.Validity
	for _, expr := range between(t.times, t.Units[lead.From].Start, span.End, func(e when.Expr) int { return e.Start }) {
		at := t.Within(expr.Start, expr.End)
		if at.From >= r.From {
			span.Doubts = append(span.Doubts, reader.Qualms(expr, text)...)
		} else if at.From > lead.From+1 {
			continue // only a date that opens the sentence reaches over the spans after it
		}
		// "Today" and "on weekdays" seldom do anything but limit, unless they say when something happened.
		needed := float32(timeThreshold)
		if soon := expr.Until.Sub(t.now) < 8*24*time.Hour && !strings.ContainsAny(text[expr.Start:expr.End], "0123456789"); soon && span.Tags.Kind != contracts.KindGoal {
			needed /= 3
		}
		if span.Tags.Kind == contracts.KindFact && t.cuesOf(r).Has(cues.Past) {
			continue
		}
		if t.chance(at, 't') > t.forLimit(span, needed) && reader.Limit(v, expr, t.Utterance) && v.Words == "" {
			v.Words = text[expr.Start:expr.End]
			span.Tags.Values = slices.DeleteFunc(span.Tags.Values, func(found contracts.Value) bool {
				return found.Kind == contracts.ValueDate && (strings.Contains(v.Words, found.Text) || strings.Contains(found.Text, v.Words))
			})
		}
	}
}

// between returns the part of a sorted list that starts in a stretch of the text.
func between[T any](list []T, start, end int, startOf func(T) int) []T {
	at := func(offset int) int {
		return sort.Search(len(list), func(i int) bool { return startOf(list[i]) >= offset })
	}
	return list[at(start):at(end)]
}
