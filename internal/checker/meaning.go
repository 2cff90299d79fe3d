package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	insideCues = vocabulary("inside")
	originCues = vocabulary("origin")
	occasions  = vocabulary("occasion")
	people     = vocabulary("person")
)

// compileMeaning takes what no other check has, so that it comes back unknown at the least.
func compileMeaning(q *quote) {
	compiled := len(q.checks) > 0
	compileNeeds(q)
	for _, c := range q.clausesThat(stated, wanted, banned) {
		switch {
		case q.confine(c):
		case c.stance == banned:
			q.banTopics(c)
		case q.anyTaken(c.span):
		case compiled && c.stance == stated:
		case q.wantPresent(c):
			q.wantConcepts(c)
		case !q.wantConcepts(c) && c.stance == wanted && len(q.telling(c.object)) > 0 && (compiled || len(q.clauses) > 1):
			q.addOpaque(c.span)
		}
	}
}

func (q *quote) addOpaque(s span) {
	said := q.said(s)
	q.add("", fmt.Sprintf("%q has no check", said), everySurface, func(*draft, contracts.Surface) finding { return unknown("%q has no check", said) })
}

func (q *quote) banTopics(c clause) {
	topics := q.bareDrinking(c)
	var shared []unit
	for n, member := range q.bannedMembers(c.object) {
		// "Certain fruits" and "non-organic food" are not what their words name.
		if q.anyTaken(member) || anyOf(q.slice(member), "non", "certain", "some", "某") {
			continue
		}
		t := topic{said: q.said(member), units: q.core(q.units(member), member), lenient: q.isTaste()}
		if oneOf(q.word(member.end), "like", "such") {
			t.lenient = false
			if !t.known() {
				continue // the examples that follow say it better
			}
		}
		// In "meetings on Monday or Friday" the meetings go with both.
		if i := slices.IndexFunc(t.units, func(u unit) bool { return u.setting }); n == 0 && i > 0 {
			shared = t.units[:i]
		} else if len(t.units) == 1 && !t.lenient && len(shared) > 0 && oneOf(q.word(member.start-1), "or", "and") {
			t.units[0].setting = true
			t.units = append(slices.Clone(shared), t.units...)
		}
		if len(t.units) > 0 {
			topics = append(topics, t)
		}
	}
	if len(topics) == 0 {
		if len(q.telling(c.object)) > 0 && !q.anyTaken(c.object) {
			q.addOpaque(c.span)
		}
		return
	}
	// In "dishes or drinks that contain nuts" the broad words only lead up to the ban.
	if narrow := slices.DeleteFunc(slices.Clone(topics), topic.broad); len(narrow) > 0 {
		topics = narrow
	}
	if q.technical() || q.item.Source.File != "" && !slices.ContainsFunc(topics, topic.known) {
		q.addOpaque(c.span)
		return
	}
	q.topics = append(q.topics, topics...)
	elsewhere := q.onlyInPlaces(c)
	for _, t := range topics {
		on := everySurface
		if t.known() {
			on = q.surfacesNamed(reply)
		}
		if !slices.Contains(on, reply) {
			on = append(on, reply)
		}
		q.add("meaning", fmt.Sprintf("proposes nothing that is %q", t.said), on, func(d *draft, surface contracts.Surface) finding {
			if surface != reply {
				return unknown("%q cannot be looked for in a %s", t.said, surface)
			}
			return elsewhere(d, t.judge(d))
		})
	}
}

func (q *quote) isTaste() bool {
	return !q.item.Strength.Hard() || anyOf(q.tokens[:min(len(q.tokens), 8)], "i", "im")
}

func (q *quote) units(member span) []unit {
	var units []unit
	setting := false
	for i := member.start; i < member.end; i++ {
		m, known := q.conceptAt(i)
		switch t := q.tokens[i]; {
		case setting && occasions.at(q.tokens, i) > 0:
			i += occasions.at(q.tokens, i) - 1
		case q.tokens[i].Class == words.Han && !known && people.at(q.tokens, i) > 0:
			i += people.at(q.tokens, i) - 1
		case t.Text == "期" && q.word(i+1) == "间":
			units = nil // what came before is when
		case t.Text == "对" && !known && containsAny(q.masked, "过敏", "不耐"):
			units = nil // what came before is who has the allergy
		case known && !q.light[i]:
			broad := !slices.ContainsFunc(m.Meanings, func(c *packs.Concept) bool { return !c.Broad })
			units, i = append(units, unit{at: span{m.From, m.To}, said: q.said(span{m.From, m.To}), concepts: m.Meanings, broad: broad, setting: setting}), m.To-1
		case prepositions.at(q.tokens, i) > 0, t.Text == "next":
			setting = setting || len(units) > 0 && oneOf(t.Text, "in", "on", "at", "for", "during", "when", "while", "to", "near", "next", "into") && !oneOf(q.word(i-1), "go", "put", "book")
		case q.light[i] || t.Class == words.Number || q.item.Validity.Words != "" && strings.Contains(q.item.Validity.Words, q.saidAt(i)):
		case t.Text == "Q":
			units = append(units, unit{at: span{i, i + 1}, han: q.literals[i].text, setting: setting})
		case t.Class != words.Han:
			units = append(units, unit{at: span{i, i + 1}, said: t.Text, stem: words.Stem(t.Text), setting: setting})
		case i > member.start && !q.light[i-1] && len(units) > 0 && units[len(units)-1].han != "":
			units[len(units)-1].han += t.Text
			units[len(units)-1].at.end++
		default:
			units = append(units, unit{at: span{i, i + 1}, han: t.Text, setting: setting})
		}
	}
	if len(units) > 1 {
		units = slices.DeleteFunc(units, func(u unit) bool { return len([]rune(u.han)) == 1 })
	}
	return units
}

// onlyInPlaces doubts a breach in a draft that is about another place than the ban: "in Rome, no taxis".
func (q *quote) onlyInPlaces(c clause) func(*draft, finding) finding {
	var places []*packs.Concept
	for _, m := range q.concepts {
		if m.To <= c.object.start && (under(m, "geographic area") || under(m, "room")) {
			places = append(places, m.Meanings[0])
		}
	}
	return func(d *draft, f finding) finding {
		for _, place := range places {
			if len(d.body.sorts()[place])+len(d.task.sorts()[place]) == 0 {
				return f.doubted("the ban is for " + place.Name)
			}
		}
		return f
	}
}
