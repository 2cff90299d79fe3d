package checker

import (
	"slices"

	"github.com/heed-project/heed/internal/words"
)

// stance is what a clause does with what it names.
type stance int

const (
	stated stance = iota // no cue either way
	wanted
	banned
	aside // a reason, a condition, or a thing that is not minded
)

// clause is a stretch of a quote with one stance, in tokens. In "tests must never call sleep" the
// subject is "tests" and the object "call sleep".
type clause struct {
	span
	stance          stance
	subject, object span
	// only marks a want that is against the alternatives.
	only bool
	// flipped marks a want that is said as a ban on its absence.
	flipped bool
}

var (
	banCues      = vocabulary("ban")
	absenceCues  = vocabulary("absence")
	contrastCues = vocabulary("contrast")
	banSuffixes  = vocabulary("ban_after")
	harmCues     = vocabulary("harm")
	predicates   = vocabulary("predicate")
	causing      = vocabulary("causing")
	symptoms     = vocabulary("symptom")
	falseBans    = vocabulary("not_a_ban")
	undoesBan    = vocabulary("undoes_ban")
	liftsBan     = vocabulary("lifts_ban")
	wantCues     = vocabulary("want")
	onlyCues     = vocabulary("want_only")
	reasonCues   = vocabulary("reason")
	turnCues     = vocabulary("turn")
	clauseOpener = vocabulary("opens_clause")
	listJoints   = vocabulary("list_joint")
	prepositions = vocabulary("preposition")
)

// clauseReader walks a quote once. The open clause ends wherever the reader stands.
type clauseReader struct {
	*quote
	open clause
}

func (q *quote) readClauses() {
	r := clauseReader{quote: q}
	for i := 0; i < len(q.tokens); {
		i += r.step(i)
	}
	r.close(len(q.tokens), stated)
	q.readProviso()
	q.followPronoun()
	q.trustNegativeTag()
}

// step reads what stands at token i, and returns how many tokens that was.
func (r *clauseReader) step(i int) int {
	if m, ok := r.conceptAt(i); ok && m.To-m.From > 1 {
		return m.To - i
	}
	if n := r.boundary(i); n > 0 {
		return n
	}
	if n := falseBans.at(r.tokens, i); n > 0 {
		return n
	}
	if r.isSubcommand(i) {
		return 1
	}
	if r.open.stance == aside && !oneOf(r.word(i-1), "and", "i", "we") {
		return 1
	}
	if n := r.cue(i); n > 0 {
		for j := range n {
			r.light[i+j] = true
		}
		return n
	}
	return 1
}

// isSubcommand is true of the "stop" in "docker stop", which bans nothing.
func (r *clauseReader) isSubcommand(i int) bool {
	if !oneOf(r.word(i), "stop", "quit", "skip") {
		return false
	}
	m, _ := r.conceptAt(i - 1)
	return under(m, "program") || isFlag(r.literals[i-1].text) || r.word(i-1) == "compose"
}

func (r *clauseReader) boundary(i int) int {
	t := r.tokens[i]
	spaced := i > 0 && r.tokens[i-1].End < t.Start
	switch n := reasonCues.at(r.tokens, i); {
	case n > 0:
		r.close(i, aside)
		return n
	case t.Text == "," && r.open.stance != aside && r.listGoesOn(i):
		return 1
	case oneOf(t.Text, ",", "，", ";", "；", "—", "–"), t.Text == "-" && spaced, !t.IsWord() && words.EndsSentence(r.tokens, i),
		t.Text == "and" && clauseOpener.at(r.tokens, i+1) > 0 && r.open.stance != stated:
		r.close(i, stated)
		r.open.start++
		return 1
	}
	n := turnCues.at(r.tokens, i)
	if n == 0 || r.word(i-1) == "nothing" || oneOf(r.word(i-1), "say", "do", "not") && t.Text == "so" {
		return 0
	}
	r.close(i, stated)
	r.open.start += n
	return n
}

// listGoesOn reports whether the comma at i parts the members of a list, not two clauses.
func (r *clauseReader) listGoesOn(i int) bool {
	end := i + 1
	for end < len(r.tokens) && (r.tokens[end].IsWord() || oneOf(r.word(end), "-", "/")) {
		end++
	}
	next := r.tokens[i+1 : end]
	if len(next) == 0 || clauseOpener.at(next, 0) > 0 {
		return false
	}
	if r.open.stance == stated {
		shortMembers := i-r.open.start <= 3 && len(next) <= 2
		return shortMembers && r.word(end) == "," && len(r.telling(span{r.open.start, i})) > 0
	}
	if banCues.in(next) || wantCues.in(next) || next[len(next)-1].Text == "only" {
		return false
	}
	_, isLiteral := r.literals[i+1]
	if anyOf(next, "is", "are", "was", "instead", "fine", "ok", "does", "will", "handles", "has") && !isLiteral {
		return false
	}
	return isLiteral || len(next) <= 3 && next[0].Class != words.Han || listJoints.in(next[:min(3, len(next))])
}

// clauseAt returns the narrowest clause that holds token i.
func (q *quote) clauseAt(i int) clause {
	for _, c := range q.clauses {
		if c.start <= i && i < c.end {
			return c
		}
	}
	return clause{span: span{i, i}, object: span{i, i}}
}

// stanceAt is the stance towards token i. The subject of a ban is not what it bans.
func (q *quote) stanceAt(i int) stance {
	c := q.clauseAt(i)
	if c.stance == banned && (i < c.object.start || i >= c.object.end) {
		return stated
	}
	return c.stance
}

func (q *quote) clausesThat(stances ...stance) []clause {
	return slices.DeleteFunc(slices.Clone(q.clauses), func(c clause) bool { return !slices.Contains(stances, c.stance) })
}

// members cuts a list into its members.
func (q *quote) members(list span) []span {
	var members []span
	start := list.start
	for i := list.start; i < list.end; i++ {
		if m, ok := q.conceptAt(i); ok {
			i = m.To - 1
			continue
		}
		n := listJoints.at(q.tokens, i)
		if oneOf(q.word(i), ",", "、", "/", "(", ")", ":", "：") {
			n = 1
		}
		if n > 0 {
			members, start, i = append(members, span{start, i}), i+n, i+n-1
		}
	}
	return slices.DeleteFunc(append(members, span{start, list.end}), func(s span) bool { return s.start >= s.end })
}
