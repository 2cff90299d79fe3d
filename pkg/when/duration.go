package when

import (
	"time"

	"github.com/heed-project/heed/internal/scan"
)

// spanLeads tie a length to now, looking ahead or back.
var spanLeads = scan.NewPhrases(map[string]int{
	`for|for another|within|in|next|the next|for next|for the next|over the next|in the next|within the next|during the next|
		the coming|for the coming|接下来|接下来的|未来|未来的|今后|这`: coming,
	"the last|the past|last|past|for the last|for the past|in the last|in the past|over the last|over the past|过去|过去的|最近|近": latest,
})

var withinWords = scan.NewSet("内|之内|以内")

// lengthCues come before an "a day" that is a length and not a rate.
var lengthCues = scan.NewSet("than|under|over|about|around|to|take|takes|took|least|most|wait|lasts|only|just|of|after|max|exceed|is|it|me|us")

// meansLength tells "under an hour" from "$20 an hour", "what a day" and "wait a minute".
func (p *parser) meansLength(i int, l length, isLed bool) bool {
	if l.total <= time.Minute && p.Is(i-1, "wait", "on", "just", "me") {
		return false
	}
	_, counted := p.Number(i - 2)
	_, priced := p.Number(i - 1)
	return isLed || lengthCues.Ends(p.Tokens, i) || l.total == time.Hour && !counted && !priced && !p.Is(i-1, "once", "twice")
}

func (p *parser) duration(i int) (Expr, int, bool) {
	direction, j, isLed := spanLeads.At(p.Tokens, i)
	if p.Is(i, "last") && p.Is(i-1, "to", "should", "must", "can", "will", "not", "they", "only") {
		return Expr{}, 0, false
	}
	l, ok := p.length(j)
	if unit, next, isUnit := units.At(p.Tokens, j); !ok && isUnit && p.Is(j-2, "the") && j-2 > i && unit >= time.Hour && p.closes(next) {
		l, ok = length{next: next}, true // "for the next hour"
		l.add(1, unit)
	}
	if !ok || p.Is(j, "a", "an") && l.next == j+2 && !p.meansLength(j, l, isLed) {
		return Expr{}, 0, false
	}
	next := withinWords.Skip(p.Tokens, l.next)
	if next > l.next && !isLed {
		direction = coming
	}
	e := Expr{Kind: Duration, Length: l.total}
	switch direction {
	case coming:
		e.From = p.spanStart(i, next)
		e.Until = l.from(e.From, coming)
	case latest:
		e.From, e.Until = l.from(p.now, latest), p.now
	}
	return e, next, true
}

// spanStart gives the date next to a length, as in "for three days from Monday", or else now.
func (p *parser) spanStart(first, next int) time.Time {
	if before := p.previous; before.Kind == Date && !before.From.IsZero() && first <= p.Skip(p.previousEnd, ",", "，") {
		return before.From
	}
	if lead, _, _ := leads.At(p.Tokens, p.Skip(next, ",")); lead == onward {
		if e, _, ok := p.dated(p.Skip(next, ",")); ok && !e.From.IsZero() {
			return e.From
		}
	}
	return p.now
}
