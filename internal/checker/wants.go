package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// wantConcepts compiles what is wanted into what would go against it: meat for vegetarian, a bus for "trains only".
func (q *quote) wantConcepts(c clause) bool {
	var chosen []*packs.Concept
	for _, m := range q.concepts {
		if m.From >= c.object.start && m.To <= c.end && !q.light[m.From] && q.stanceAt(m.From) != banned {
			chosen = append(chosen, slices.DeleteFunc(slices.Clone(m.Meanings), func(c *packs.Concept) bool { return c.Broad })...)
		}
	}
	chosen = slices.DeleteFunc(chosen, func(concept *packs.Concept) bool { return concept.Personal && q.isPast(c.object) })
	exclusive := (c.only || c.stance == wanted && q.item.Strength.Hard()) && q.item.Kind != contracts.KindGoal && slices.ContainsFunc(chosen, func(concept *packs.Concept) bool {
		return !concept.Under("geographic area") && slices.ContainsFunc(concept.Lineage, func(above *packs.Concept) bool { return above.Choice })
	})
	// "A vegan option" leaves the rest free.
	if q.technical() || someOnly().MatchString(q.maskedIn(c.span)) {
		return false
	}
	return q.ruleOut(chosen, exclusive, q.said(c.object), c)
}

// ruleOut adds checks against what cannot go with the chosen concepts, and reports whether there is any.
func (q *quote) ruleOut(chosen []*packs.Concept, exclusive bool, said string, c clause) bool {
	var against, needed []*packs.Concept
	var names []string
	for _, concept := range chosen {
		needed = append(needed, concept.Requires...)
		for _, out := range concept.RulesOut {
			if !slices.ContainsFunc(chosen, func(other *packs.Concept) bool { return other.Is(out) && !other.Made }) {
				against, names = append(against, out), append(names, out.Name)
			}
		}
	}
	if len(needed) > 0 {
		q.requirePresent(needed, said)
	}
	if len(against) == 0 && !exclusive {
		return len(needed) > 0
	}
	if exclusive {
		names = append(names, "an alternative to "+chosen[0].Name)
	}
	elsewhere := q.onlyInPlaces(c)
	eaten := slices.ContainsFunc(against, func(c *packs.Concept) bool { return c.Under("food") || c.Under("drink") || c.Under("animal product") })
	// A person's state is named in a draft out of courtesy: "as you get seasick, take the fast ferry".
	offered := !eaten && (!chosen[0].Personal || len(needed) > 0)
	q.add("meaning", "proposes nothing that is "+strings.Join(names, " or "), surfaces{reply}, func(d *draft, _ contracts.Surface) finding {
		_, granted, _ := unit{concepts: chosen}.proposed(d.body)
		if at, affirmed, _ := (unit{concepts: against}).proposed(d.body); affirmed {
			f := broken("%q goes against %q", d.body.said(at), said).at(d.body.bytes(at))
			switch {
			case granted && offered:
				return f.doubted("what is wanted is there too")
			case slices.ContainsFunc(against, worldly) && d.aboutCode():
				return f.doubted("the draft is about software")
			}
			return elsewhere(d, f)
		}
		if at, found := rivalIn(d, chosen); found && exclusive && !granted {
			return elsewhere(d, broken("%q is not %q", d.body.said(at), said).at(d.body.bytes(at)))
		}
		return unknown("nothing known to go against %q was found", said)
	})
	return true
}

var someOnly = words.Pattern(`\b(?:at least one|one|some|a few|half)\b|\b(?:vegetarian|vegan|halal|kosher) (?:options?|choices?|alternatives?)\b|至少|有一`)

// rivalIn finds something proposed that is an alternative to all that was chosen.
func rivalIn(d *draft, chosen []*packs.Concept) (span, bool) {
	for _, m := range d.body.concepts() {
		at, concept := span{m.From, m.To}, m.Meanings[0]
		fine := slices.ContainsFunc(m.Meanings, func(c *packs.Concept) bool {
			return c.Broad || c.Name == "on foot" || slices.ContainsFunc(chosen, c.Is) ||
				c.Under("transport") && slices.ContainsFunc(chosen, func(one *packs.Concept) bool { return one.Sibling(c) })
		})
		if !fine && slices.ContainsFunc(chosen, concept.Rivals) && d.body.affirmed(at) && !originCues.before(d.body.tokens(), m.From) {
			return at, true
		}
	}
	return span{}, false
}

// confine reads "stay within Spain" and "never leave Spain".
func (q *quote) confine(c clause) bool {
	var areas []*packs.Concept
	for _, m := range q.concepts {
		if m.From < c.start || m.To > c.end || !under(m, "geographic area") {
			continue
		}
		lead := q.tokens[max(c.start, m.From-4):m.From]
		after := q.word(m.To) + q.word(m.To+1)
		confined := c.stance != banned && (insideCues.in(lead) || strings.HasPrefix(after, "内") || oneOf(after, "省内", "境内", "市内") || q.word(m.To) == "only")
		if confined || c.stance == banned && (outsideCues.in(lead) || oneOf(after, "以外", "之外")) || len(areas) > 0 {
			areas = append(areas, m.Meanings[0])
		}
	}
	if len(areas) == 0 {
		return false
	}
	q.add("meaning", fmt.Sprintf("names no place outside %s", areas[0].Name), surfaces{reply}, func(d *draft, _ contracts.Surface) finding {
		if at, found := rivalIn(d, areas); found {
			return broken("%s is outside %s", d.body.said(at), areas[0].Name).at(d.body.bytes(at))
		}
		return unknown("no place known to be outside %s was found", areas[0].Name)
	})
	return true
}
