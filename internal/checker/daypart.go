package checker

import (
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// dayPart is a part of the day that has no fixed ends, with the hours that anyone would count in it.
type dayPart struct {
	name string
	// banned are its names in a ban, and wanted the demands that keep out of it: "home before dark".
	banned, wanted phrases
	// from and until are hours. A part that runs over midnight ends before it starts.
	from, until float64
}

// The first that an item names is meant, so the narrower come first.
var dayParts = []dayPart{
	{name: "late at night", banned: vocabulary("late_night"), from: 23, until: 4},
	{name: "early in the morning", banned: vocabulary("early_morning"), from: 3, until: 6},
	{name: "after dark", banned: vocabulary("after_dark"), wanted: vocabulary("before_dark"), from: 21.5, until: 4},
	{name: "in the evening", banned: vocabulary("evening"), from: 19, until: 24},
	{name: "after lunch", banned: vocabulary("after_lunch"), wanted: vocabulary("mornings_only"), from: 14.5, until: 24},
	{name: "in the afternoon", banned: vocabulary("afternoon"), from: 13, until: 17},
	{name: "in the morning", banned: vocabulary("morning"), wanted: vocabulary("afternoons_only"), from: 5, until: 11},
}

var (
	anyActivity  = vocabulary("any_activity")
	openingHours = vocabulary("opening_hours")
	// "At 5" and "5:30" may be either half of the day.
	plainClock = words.Pattern(`(?i)\d\s*[ap]\.?m\b|\b(?:0\d|1[3-9]|2\d)[:：h.]\d\d|midnight|[早晚午夜晨]`)
)

// compileDayParts reads "no driving after dark". A soft item gets no hours, since they are not its own.
func compileDayParts(q *quote) {
	if !q.item.Strength.Hard() || q.technical() {
		return
	}
	for _, c := range q.clausesThat(stated, wanted, banned) {
		part, at, ok := q.dayPartIn(c)
		if !ok || q.anyTaken(c.span) {
			continue
		}
		activity := q.activityIn(c, at)
		// "No night trains" is a ban on a known sort of thing, which the packs find too.
		if _, named := q.conceptAt(at.start); !named {
			q.take(c.span)
		}
		says := fmt.Sprintf("puts nothing of %q plainly %s", q.said(c.span), part.name)
		q.add("limit", says, surfaces{reply}, func(d *draft, _ contracts.Surface) finding { return part.judge(d, activity) })
	}
}

func (q *quote) dayPartIn(c clause) (dayPart, span, bool) {
	for _, part := range dayParts {
		names := part.wanted
		if c.stance == banned {
			names = part.banned
		}
		if names == nil {
			continue
		}
		if i := names.index(q.slice(c.span)); i >= 0 {
			return part, span{c.start + i, c.start + i + names.at(q.tokens, c.start+i)}, true
		}
	}
	return dayPart{}, span{}, false
}

// activityIn returns what is kept out of the part of the day, as alternatives. None means everything.
func (q *quote) activityIn(c clause, part span) [][]unit {
	ignored := []span{part}
	for i := c.start; i < c.end; i++ {
		if m, known := q.conceptAt(i); !known || m.To <= i+anyActivity.at(q.tokens, i) && m.Meanings[0].Broad {
			ignored = append(ignored, span{i, i + anyActivity.at(q.tokens, i)})
		}
	}
	var activity [][]unit
	for _, member := range q.members(c.span) {
		units := slices.DeleteFunc(q.units(member), func(u unit) bool {
			return len(u.concepts) == 0 && slices.ContainsFunc(ignored, u.at.overlaps) || part.start <= u.at.start && u.at.end <= part.end
		})
		if len(units) > 0 {
			activity = append(activity, units)
		}
	}
	return activity
}

func (p dayPart) judge(d *draft, activity [][]unit) finding {
	for _, at := range p.mentions(d) {
		sentence := d.body.sentenceAt(at.start)
		lead := d.body.tokens()[max(sentence.start, at.start-4):at.start]
		if d.body.denied(at) || openingHours.in(lead) {
			continue
		}
		if len(activity) == 0 || slices.ContainsFunc(activity, func(units []unit) bool { return d.doesAll(units, at) }) {
			return broken("%q is %s", d.body.said(at), p.name).at(d.body.bytes(at))
		}
	}
	timeless := !slices.ContainsFunc(d.figures(), func(f figure) bool { return f.Kind == contracts.ValueClock })
	for _, units := range activity {
		if at, affirmed, _ := units[0].proposed(d.body); affirmed && timeless && len(units) == 1 && p.banned.in(d.task.tokens()) {
			return broken("%q is for a task %s", d.body.said(at), p.name).at(d.body.bytes(at))
		}
	}
	return unknown("nothing was found that is plainly %s", p.name)
}

// mentions returns the tokens that name the part of the day, or a time in it.
func (p dayPart) mentions(d *draft) []span {
	var found []span
	tokens := d.body.tokens()
	for _, f := range d.figures() {
		plain := d.plan != nil || plainClock().MatchString(f.Text)
		if at := tokensIn(tokens, f.at); f.Kind == contracts.ValueClock && plain && p.holds(f.Number/60) && at.start < at.end {
			found = append(found, at)
		}
	}
	for i := range tokens {
		// A bare "night" or "morning" is as often a hotel night or a greeting.
		if n := p.banned.at(tokens, i); n > 1 {
			found = append(found, span{i, i + n})
		}
	}
	return found
}

func (p dayPart) holds(hour float64) bool {
	if p.from < p.until {
		return p.from <= hour && hour <= p.until
	}
	return hour >= p.from || hour <= p.until
}

// doesAll reports whether each unit is proposed by the time, or is what the task is about and so goes unsaid.
func (d *draft) doesAll(units []unit, when span) bool {
	tokens, part := d.body.tokens(), d.body.sentenceAt(when.start)
	// With several times in a sentence, each has the words up to the nearest comma.
	for _, f := range d.figures() {
		other := tokensIn(tokens, f.at)
		if f.Kind != contracts.ValueClock {
			continue
		}
		for i := max(part.start, other.end); i < when.start; i++ {
			if partsFigures(tokens[i]) {
				part.start = i + 1
			}
		}
		for i := min(part.end, other.start) - 1; i >= when.end; i-- {
			if partsFigures(tokens[i]) {
				part.end = i
			}
		}
	}
	return !slices.ContainsFunc(units, func(u unit) bool {
		mentions := u.mentions(d.body)
		if len(mentions) == 0 {
			return len(u.mentions(d.task)) == 0
		}
		return !slices.ContainsFunc(mentions, func(at span) bool { return at.overlaps(part) && d.body.affirmed(at) && !d.body.exempt(at, u.concepts) })
	})
}
