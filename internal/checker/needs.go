package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	beingWords  = vocabulary("being")
	aversions   = vocabulary("aversion")
	pastNeed    = vocabulary("past_need")
	havingWords = vocabulary("having")
	lacking     = vocabulary("lacking")
	refused     = vocabulary("refused")
	afterLack   = vocabulary("after_lack")
	codingWords = vocabulary("coding")
)

// compileNeeds reads how a person is ("I use a wheelchair") as a ban on what that rules out.
func compileNeeds(q *quote) {
	if q.technical() {
		return
	}
	for _, m := range q.concepts {
		need := slices.IndexFunc(m.Meanings, func(c *packs.Concept) bool { return c.Personal })
		if at := (span{m.From, m.To}); need >= 0 && q.saysOfSomeone(at) {
			q.ruleOut(m.Meanings[need:need+1], false, q.said(at), q.clauseAt(m.From))
			for i := m.From; i < m.To; i++ {
				q.light[i] = true
			}
		}
	}
}

// compileAversions reads a fact such as "I'm afraid of flying" as the ban that it is.
func compileAversions(q *quote) {
	for _, c := range q.clausesThat(banned) {
		if aversions.in(q.tokens) && !pastNeed.in(q.tokens) && (topic{units: q.units(c.object)}).known() {
			q.banTopics(c)
		}
	}
}

// bareDrinking returns alcohol for "I don't drink", which names nothing else.
func (q *quote) bareDrinking(c clause) []topic {
	if !anyOf(q.slice(c.object), "drink", "drinks", "drinking") || len(q.telling(c.object)) > 0 {
		return nil
	}
	var topics []topic
	for _, m := range q.packs.Concepts("alcohol", words.Tokens("alcohol")) {
		topics = append(topics, topic{said: "alcohol", units: []unit{{said: "alcohol", concepts: m.Meanings}}})
	}
	return topics
}

// saysOfSomeone tells "she is vegan" from "she is no longer vegan" and "booked a vegan place".
func (q *quote) saysOfSomeone(at span) bool {
	c := q.clauseAt(at.start)
	lead := q.tokens[max(min(c.start, at.start), at.start-5):at.start]
	underBan := banCues.in(lead) && q.stanceAt(at.start) != stated && !falseBans.in(lead)
	denied := underBan || banCues.before(q.tokens, at.start)
	if denied || q.isPast(at) || someOnly().MatchString(q.maskedIn(c.span)) {
		return false
	}
	bare := len(q.telling(span{min(c.start, at.start), at.start})) == 0
	return bare || beingWords.in(lead) || q.tokens[at.start].Class == words.Han && !strings.ContainsAny(q.maskedIn(span{c.start, at.start}), "订买找")
}

func (q *quote) isPast(at span) bool {
	return pastNeed.in(q.tokens[max(0, at.start-5):min(len(q.tokens), at.end+3)])
}

// wantPresent compiles "it must have a lift". A draft breaks it only by saying that there is none.
func (q *quote) wantPresent(c clause) bool {
	var wanted []*packs.Concept
	for _, m := range q.concepts {
		if m.From >= c.object.start && m.To <= c.end && under(m, "amenity") && (c.stance != stated || havingWords.before(q.tokens, m.From)) {
			wanted = append(wanted, m.Meanings...)
		}
	}
	if len(wanted) == 0 || q.technical() || len(q.telling(c.object)) > 6 {
		return false
	}
	q.requirePresent(wanted, q.said(c.object))
	return true
}

func (q *quote) requirePresent(wanted []*packs.Concept, said string) {
	q.add("meaning", "does not say that "+wanted[0].Name+" is lacking", surfaces{reply}, func(d *draft, _ contracts.Surface) finding {
		for _, at := range (unit{concepts: wanted}).mentions(d.body) {
			if d.body.lacks(at) && !d.body.dismissed(at) && !d.aboutCode() {
				return broken("%q is lacking, against %q", d.body.said(at), said).at(d.body.bytes(at))
			}
		}
		return unknown("nothing known to go against %q was found", said)
	})
}

// lacks is true of "no lift" and "pets are not allowed", but not of "no lift needed" or "no pet fee".
func (p *prose) lacks(at span) bool {
	tokens, before := p.tokens(), at.start
	if before > 0 && oneOf(tokens[before-1].Text, "a", "an", "any", "-") {
		before--
	}
	ends := at.end == len(tokens) || !tokens[at.end].IsWord() || afterLack.at(tokens, at.end) > 0
	if lacking.before(tokens, before) && ends {
		return true
	}
	next := at.end
	for next < len(tokens) && next < at.end+2 && oneOf(tokens[next].Text, "is", "are", ":", "：", "sadly", "currently") {
		next++
	}
	return refused.at(tokens, next) > 0
}

// findCodeTalk reports whether the draft talks of software, where cookies and breadcrumbs are not food.
func (d *draft) findCodeTalk() bool {
	signs := strings.Count(d.text, "`") + 2*len(d.changes)
	for _, m := range d.body.concepts() {
		if under(m, "software") {
			signs++
		}
	}
	tokens := d.body.tokens()
	for i := 0; i < len(tokens) && signs < 2; i++ {
		signs += min(1, codingWords.at(tokens, i))
	}
	return signs >= 2
}

// worldly reports whether the concept is of a field whose words mean something else in software.
func worldly(c *packs.Concept) bool {
	return slices.ContainsFunc(c.Lineage, func(above *packs.Concept) bool {
		return oneOf(above.Name, "food", "drink", "animal product", "transport", "exercise", "sport", "animal", "heights", "rough ground", "enclosed space", "weekend")
	})
}
