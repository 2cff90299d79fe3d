package checker

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	tradeVerbs = vocabulary("trade")
	inclusion  = words.Pattern(`\b(?:includ|contain|add|use|using|with|has|have|cit|giv|provid|referenc|mention|carr|attach|put|list|show|stat|answer|repl|respond|format|writ|need)|带|附|包含|加上|注明|写上|用|给出`)
	exampleKey = words.Pattern(`\b([A-Z][A-Z0-9]+)-(?:\d+|[xXN]{3,})\b`)
	jsonWanted = words.Pattern(`\bjson\b`)
	inQuotes   = words.Pattern(`\b(?:wrap|put|enclose|surround)\w*\b.*\b(?:response|answer|reply|output|everything)\b.*\b(?:double )?quot|\b(?:response|answer|reply)\b.*\b(?:wrapped|enclosed)\b.*\bquot`)
	codeFence  = words.Pattern("(?is)\\A```(?:json)?(.*)```\\z")
	// A mark that is banned "before and" or "at the end" is not banned as such.
	placedMark = words.Pattern(`\b(?:before|after|between|trailing|end of|unnecessary|too many|excessive|overuse|splices?|nested|broken|affiliate|separated?|separating|rely|relying)\b|-separated`)
)

func compileElements(q *quote) {
	compileWrapping(q)
	for _, e := range elements {
		for _, s := range spansOf(e.said().FindAllStringIndex(q.masked, -1)) {
			if at := q.tokensIn(s); !q.anyTaken(at) && !q.isGoods(at) {
				q.addElement(e, at)
			}
		}
	}
}

// isGoods tells "glass tables" and "never book tables outside" from the tables of a text.
func (q *quote) isGoods(at span) bool {
	c := q.clauseAt(at.start)
	if !strings.HasPrefix(q.word(at.start), "table") {
		return false
	}
	return tradeVerbs.in(q.slice(c.span)) || slices.ContainsFunc(q.concepts, func(m packs.Match[*packs.Concept]) bool {
		return m.To == at.start && !under(m, "software")
	})
}

func (q *quote) addElement(e *element, at span) {
	c := q.clauseAt(at.end - 1)
	said := q.maskedIn(c.span)
	stance := q.stanceAt(at.end - 1)
	if key := exampleKey().FindStringSubmatch(q.text); key != nil && e.name == "ticket number" {
		e = &element{name: "ticket number like " + key[0], find: matching(`\b` + key[1] + `-\d+\b`)}
	}
	switch {
	case placedMark().MatchString(said) && e.typed:
	case stance == banned && (e.typed || len(q.telling(c.object)) <= at.end-at.start+3):
		q.take(at)
		on := q.surfacesNamed(reply)
		if e.typed {
			on = q.surfacesNamed(reply, commit)
		}
		hardToFind := oneOf(e.name, "identifying detail", "internal address")
		narrows := func(member span) bool { return member.overlaps(at) && len(q.tellingInCode(member)) > 1 }
		qualified := !e.typed && !hardToFind && slices.ContainsFunc(q.members(c.object), narrows)
		q.onProse("format", "no "+e.name, on, false, func(p *prose) finding {
			switch found := p.found(e); {
			case len(found) > 0 && qualified:
				return unknown("a %s is there, which may not be of the kind meant", e.name).at(found...)
			case len(found) > 0:
				return broken("has a %s", e.name).at(found...)
			case hardToFind:
				return unknown("no name or address was recognised")
			}
			return met("has no %s", e.name)
		})
	case stance == aside, stance == banned, c.stance == banned, e.typed && e.name != "emoji", e.name == "identifying detail", e.name == "serial comma":
	case inclusion().MatchString(said) || len(q.telling(c.span)) <= at.end-at.start:
		q.take(at)
		if e.name == "markdown" && len(q.checks) > 0 {
			return
		}
		q.onProse("format", "has a "+e.name, q.surfacesNamed(reply), true, func(p *prose) finding {
			switch found := p.found(e); {
			case len(found) > 0:
				return met("has a %s", e.name).at(found[0])
			case e.loose || q.technical() && !namesCommit().MatchString(q.masked):
				return unknown("no %s was recognised", e.name)
			}
			return broken("has no %s", e.name)
		})
	}
}

// compileWrapping is for the formats that the whole of a text has.
func compileWrapping(q *quote) {
	for _, c := range q.clausesThat(stated, wanted) {
		said := q.maskedIn(c.span)
		switch {
		case jsonWanted().MatchString(said) && jsonAsFormat().MatchString(said):
			q.take(c.span)
			q.onProse("format", "is one JSON value", surfaces{reply}, true, judgeJSON)
		case inQuotes().MatchString(said):
			q.take(c.span)
			q.onProse("format", "is wrapped in double quotes", surfaces{reply}, true, func(p *prose) finding {
				if text := []rune(strings.TrimSpace(p.text)); len(text) > 1 && strings.ContainsRune(`"“`, text[0]) && strings.ContainsRune(`"”`, text[len(text)-1]) {
					return met("is wrapped in double quotes")
				}
				return broken("is not wrapped in double quotes")
			})
		}
	}
}

var jsonAsFormat = words.Pattern(`\b(?:respon\w+|answer\w*|repl\w+|output\w*|everything|entire\w*|whole|wrap\w*)\b.*\b(?:in|into|as|be|with|using|is|valid|only|use|output)\b.*json|^(?:\w+ ){0,4}json(?: (?:format|only|block|code block)\b|\W*$)|\b(?:in|use|using) (?:a |one |valid )?json (?:format|block|code block)|json ?格式|[用以] ?json`)

func judgeJSON(p *prose) finding {
	text := codeFence().ReplaceAllString(strings.TrimSpace(p.text), "$1")
	if !json.Valid([]byte(text)) {
		return broken("is not one valid JSON value")
	}
	return met("is valid JSON")
}
