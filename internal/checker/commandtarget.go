package checker

import (
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// qualify takes the rest of the clause as what the command must not be run on.
func (b *commandBan) qualify(q *quote, c clause) {
	texts := func(s span) (texts []string) {
		for _, i := range q.tellingInCode(s) {
			if l, ok := q.literals[i]; ok {
				texts = append(texts, l.text)
			} else if q.namesTarget(i) {
				texts = append(texts, q.word(i))
			}
		}
		return texts
	}
	if end := q.beforeRemark(c, nil); !prepositions.in(q.tokens[c.object.start:end]) && q.anyTaken(span{c.object.start, end}) {
		c.object.end = min(c.object.end, end)
	}
	split := c.object.end
	if i := prepositions.index(q.slice(c.object)); i >= 0 {
		split = c.object.start + i
	}
	if oneOf(q.word(c.object.start), "往", "向") {
		split = c.object.start
	}
	b.objects = texts(span{c.object.start, split})
	for _, member := range q.members(span{split, c.object.end}) {
		// A command names the gpu of "the gpu partition", and seldom the partition.
		if left := q.tellingInCode(member); len(left) > 1 && q.isCompound(left[len(left)-2], left[len(left)-1]) {
			member.end = left[len(left)-1]
		}
		if target := texts(member); len(target) > 0 {
			b.targets = append(b.targets, target)
		}
	}
	if said := q.maskedIn(c.subject); containsAny(said, "prod", "生产", "线上") {
		b.targets = append(b.targets, []string{"prod"})
	}
}

func (q *quote) isCompound(first, second int) bool {
	return first+1 == second && q.namesTarget(first) && q.isPlainWord(second) && !stages.has(q.word(second))
}

// namesTarget is false of the words that only say where or when: "on this box", "in our team".
func (q *quote) namesTarget(i int) bool {
	switch word := q.word(i); {
	case stages.has(word), oneOf(word, "生", "产", "线"):
		return true
	case prepositions.at(q.tokens, i) > 0, anyPlace.has(word), targetSorts.covers(q.tokens, i):
		return false
	case wholeProduct.covers(q.tokens, i) && oneOf(q.word(i-1), "this", "our"):
		return false
	}
	return !strings.Contains(q.item.Validity.Words, q.saidAt(i))
}

var touchesLive = words.Pattern(`\b(?:touch|connect to|access|run anything (?:on|against|in)|go near|log in ?to|stay (?:out of|off|away from)|hands off)\b.*\bprod(?:uction)?\b|\bprod(?:uction)?\b.*\boff[ -]limits|(?:碰|动|连|操作)\p{Han}?(?:生产|线上)|(?:生产|线上)\p{Han}{0,8}(?:碰|动|连)$`)

// compileLiveSystems reads "never touch production" as a ban on the programs that reach it.
func compileLiveSystems(q *quote) {
	for _, c := range q.clausesThat(banned) {
		if !touchesLive().MatchString(q.maskedIn(c.span)) || q.anyTaken(c.span) || len(q.fileSets(c.span)) > 0 || len(q.tellingInCode(c.span)) > 5 {
			continue
		}
		for _, m := range q.packs.Patterns("reach a server", words.Tokens("reach a server")) {
			q.take(c.span)
			q.add("command", "reaches nothing named as production", surfaces{command}, func(d *draft, _ contracts.Surface) finding {
				for _, call := range d.calls {
					if a := (action{call: call}); call.names("prod") && a.is(m.Meanings[0]) && !a.readOnly(q.packs) {
						return broken("runs %s on production", call.program).at(call.at)
					}
				}
				return unknown("what the command reaches cannot be told")
			})
		}
	}
}
