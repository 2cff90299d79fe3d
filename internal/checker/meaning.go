package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// topic is one thing that a ban is against, such as "wool rugs".
type topic struct {
	said  string
	units []unit
	// lenient is true of a person's taste, where the telling part is enough: "neon" for "neon signs".
	lenient bool
}

// unit is one word or known name of a topic.
type unit struct {
	at        span // in the quote
	said      string
	stem, han string
	concepts  []*packs.Concept
	broad     bool
	// setting is true of what follows a preposition: "carpet in the bathroom".
	setting bool
}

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
	for n, member := range q.banned(c.object) {
		// "Certain fruits" and "non-organic food" are not what their words name.
		if q.anyTaken(member) || slices.ContainsFunc(q.slice(member), func(t words.Token) bool { return oneOf(t.Text, "non", "certain", "some", "某") }) {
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
	elsewhere := q.settings(c)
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
	return !q.item.Strength.Hard() || slices.ContainsFunc(q.tokens[:min(len(q.tokens), 8)], func(t words.Token) bool { return oneOf(t.Text, "i", "im") })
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
		case q.light[i] || t.Class == words.Number || q.item.Validity.Words != "" && strings.Contains(q.item.Validity.Words, q.said(span{i, i + 1})):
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

func (t topic) known() bool {
	return slices.ContainsFunc(t.units, func(u unit) bool { return len(u.concepts) > 0 && !u.broad })
}

func (t topic) broad() bool {
	return !slices.ContainsFunc(t.units, func(u unit) bool { return !u.broad })
}

// mentions returns the tokens at which a text names the unit, or a sort of it.
func (u unit) mentions(p *prose) []span {
	var found []span
	for _, concept := range u.concepts {
		for _, m := range p.sorts()[concept] {
			found = append(found, span{m.From, m.To})
		}
	}
	if u.stem != "" {
		for _, i := range p.stems()[u.stem] {
			found = append(found, span{i, i + 1})
		}
	}
	whole, _ := p.occurrences(u.han)
	for _, s := range whole {
		if at := tokensIn(p.tokens(), s); at.start < at.end {
			found = append(found, at)
		}
	}
	return found
}

// proposed returns the first mention of the unit that the text affirms, and whether it denies any.
func (u unit) proposed(p *prose) (at span, affirmed, denied bool) {
	for _, s := range u.mentions(p) {
		if p.affirmed(s) && !p.exempt(s, u.concepts) {
			return s, true, false
		}
		denied = denied || p.denied(s)
	}
	return span{}, false, denied
}

// telling leaves out what the task names and the broad words: they are the subject in hand, and
// not what is objected to.
func (t topic) telling(d *draft) []unit {
	given := func(u unit) bool { return u.broad || len(u.mentions(d.task)) > 0 }
	telling := slices.DeleteFunc(slices.Clone(t.units), given)
	if t.lenient && len(telling) > 0 || slices.ContainsFunc(telling, func(u unit) bool { return !u.setting }) {
		return telling
	}
	return slices.DeleteFunc(slices.Clone(t.units), func(u unit) bool { return u.broad && !t.broad() || u.setting && given(u) })
}

func (t topic) judge(d *draft) finding {
	telling := t.telling(d)
	var places []span
	missing, denied, leading := 0, false, false
	for n, u := range telling {
		at, affirmed, isDenied := u.proposed(d.body)
		denied = denied || isDenied
		if affirmed && u.setting && len(places) > 0 && !t.lenient {
			affirmed = u.near(d.body, places[0])
		}
		if !affirmed {
			missing++
			continue
		}
		places = append(places, d.body.bytes(at))
		// A modifier carries the sense, and so does a known name, unless it is only the head.
		leading = leading || n == 0 || len(u.concepts) > 0 && n+1 < len(telling)
	}
	switch {
	case len(places) > 0 && slices.ContainsFunc(telling[0].concepts, worldly) && d.aboutCode():
		return unknown("the draft is about software")
	case len(places) > 0 && (missing == 0 || t.lenient && !denied && (leading || len(places) > missing)):
		return broken("%q goes against %q", d.text[places[0].start:places[0].end], t.said).at(places...)
	case denied && len(telling) == 1:
		return met("the draft rules out %s", t.said)
	}
	return unknown("nothing known to be %q was found", t.said)
}

// near reports whether the unit is named in the clause of these bytes, or before it as a heading is.
func (u unit) near(p *prose, bytes span) bool {
	return slices.ContainsFunc(u.mentions(p), func(at span) bool {
		other := p.bytes(at)
		return other.start < bytes.start || !strings.ContainsAny(p.text[min(bytes.end, other.start):other.start], ".;。；\n") && !strings.Contains(p.text[min(bytes.end, other.start):other.start], ", and")
	})
}

// settings doubts a breach in a draft that is about another place than the ban: "in Rome, no taxis".
func (q *quote) settings(c clause) func(*draft, finding) finding {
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
