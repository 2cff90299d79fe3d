package checker

import (
	"slices"

	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	limitingWords = vocabulary("limiting")
	auxiliaryBans = vocabulary("ban_before_verb")
)

// core drops the words of a topic that do not narrow it, so that the stairs of "can't manage
// stairs with her hip" are found in a draft that has no "manage" and no "hip". Words that do narrow
// it stay: a modifier ("raw onion"), a known setting, a time, and the verb of "don't overcook the fish".
func (q *quote) core(units []unit, member span) []unit {
	first := slices.IndexFunc(units, func(u unit) bool { return len(u.concepts) > 0 && !u.broad })
	if first < 0 || limitingWords.in(q.slice(member)) || slices.ContainsFunc(q.slice(member), func(t words.Token) bool { return t.Class == words.Number }) {
		return units
	}
	thing := units[first]
	if oneOf(q.word(thing.at.start-1), "the", "my", "our", "your") && first > 0 {
		return units
	}
	everyday := slices.ContainsFunc(thing.concepts, func(c *packs.Concept) bool {
		return !c.Under("colour") && !c.Under("material") && !c.Under("furniture")
	})
	var kept []unit
	for n, u := range units {
		han := q.tokens[u.at.start].Class == words.Han
		switch {
		case len(u.concepts) > 0, q.word(u.at.start) == "Q":
		case n < first && !han && auxiliaryBans.before(q.tokens, u.at.start) && !thing.setting:
			continue // the verb
		case n < first && han && (u.at.end < thing.at.start && q.word(u.at.end) != "的" || u.at.end-u.at.start > 3):
			continue // when or who
		case n > first && q.isForSomeone(u) && !slices.ContainsFunc(thing.concepts, func(c *packs.Concept) bool { return c.Under("colour") }):
			continue
		case n > first && u.setting && everyday && !q.isCapitalised(u.at.start):
			continue
		}
		kept = append(kept, u)
	}
	return kept
}

// isForSomeone is true of what follows "for", and of "with the": they say who or what comes along.
func (q *quote) isForSomeone(u unit) bool {
	i := u.at.start - 1
	for i > 0 && prepositions.at(q.tokens, i) == 0 {
		i--
	}
	return q.word(i) == "for" || q.word(i) == "with" && oneOf(q.word(i+1), "the", "my", "our", "her", "his")
}

func (q *quote) isCapitalised(i int) bool {
	first := q.text[q.tokens[i].Start]
	return 'A' <= first && first <= 'Z'
}

// bannedMembers is members, with a Chinese list that has no commas also cut: 海鲜牛羊肉, 看电视玩手机.
func (q *quote) bannedMembers(list span) []span {
	var members []span
	for _, member := range q.members(list) {
		for n, m := range q.concepts {
			if n > 0 && q.concepts[n-1].From >= member.start && m.To <= member.end && q.listed(q.concepts[n-1], m) {
				members, member.start = append(members, span{member.start, m.From}), m.From
			}
		}
		members = append(members, member)
	}
	return members
}

func (q *quote) listed(a, b packs.Match[*packs.Concept]) bool {
	sort := func(m packs.Match[*packs.Concept]) bool {
		c := m.Meanings[0]
		return c.Category && !c.Broad && (c.Under("food") || c.Under("drink") || c.Under("genre") || c.Name == "violence")
	}
	if q.tokens[a.From].Class != words.Han || q.tokens[b.From].Class != words.Han {
		return false
	}
	return a.To == b.From && sort(a) && sort(b) || a.To+1 == b.From && oneOf(q.word(a.To), "玩", "看", "吃", "喝", "坐")
}
