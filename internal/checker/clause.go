package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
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
	if len(next) == 0 || clauseOpener.at(next, 0) > 0 || r.open.stance != stated && (banCues.in(next) || wantCues.in(next) || next[len(next)-1].Text == "only") {
		return false
	}
	if r.open.stance == stated {
		return len(r.telling(span{r.open.start, i})) > 0 && i-r.open.start <= 3 && r.word(end) == "," && len(next) <= 2
	}
	_, isLiteral := r.literals[i+1]
	if slices.ContainsFunc(next, func(t words.Token) bool {
		return oneOf(t.Text, "is", "are", "was", "instead", "fine", "ok", "does", "will", "handles", "has")
	}) && !isLiteral {
		return false
	}
	return isLiteral || len(next) <= 3 && next[0].Class != words.Han || listJoints.in(next[:min(3, len(next))])
}

func (r *clauseReader) cue(i int) int {
	bare := r.open.stance != stated && len(r.telling(span{r.open.object.start, i})) == 0
	if r.open.stance == banned && bare {
		if n := undoesBan.at(r.tokens, i); n > 0 {
			r.open.stance, r.open.object.start = wanted, i+n
			return n
		}
		if n := liftsBan.at(r.tokens, i); n > 0 {
			r.open.stance = aside
			return n
		}
	}
	if n := r.harmAt(i); n > 0 && r.open.stance == stated && len(r.telling(span{r.open.start, i})) > 0 {
		// "Eggs make me ill" bans its subject, and the rest is the reason.
		r.open.stance, r.open.object.start = banned, r.open.start
		r.close(i, aside)
		return n
	}
	if r.suffixBan(i) {
		return 1
	}
	if n := onlyCues.at(r.tokens, i); n > 0 {
		r.want(i, n, true)
		return n
	}
	n := max(contrastCues.at(r.tokens, i), absenceCues.at(r.tokens, i), banCues.at(r.tokens, i))
	if r.word(i) == "over" && r.open.only && !bare && i+1 < len(r.tokens) && r.tokens[i+1].Class == words.Word {
		n = 1
	}
	if n > 0 {
		r.ban(i, n, bare)
		return n
	}
	if n = wantCues.at(r.tokens, i); n > 0 {
		r.want(i, n, false)
	}
	return n
}

// harmAt returns the length of a phrase such as "is a no-go" or "gives me a rash" that starts at token i.
func (r *clauseReader) harmAt(i int) int {
	if n := causing.at(r.tokens, i); n > 0 && symptoms.in(r.tokens[i+n:min(len(r.tokens), i+n+4)]) {
		return n
	}
	return harmCues.at(r.tokens, i)
}

func (r *clauseReader) ban(i, n int, bare bool) {
	if r.open.stance == wanted && r.open.flipped && slices.ContainsFunc(r.tokens[max(0, i-2):i], func(t words.Token) bool { return oneOf(t.Text, "and", "or") }) && !oneOf(r.word(i), "no", "never", "avoid") {
		return // "that aren't quiet and don't have a lift"
	}
	joined := oneOf(r.word(i-1), "and", "or", "i", "we", "also", "也", "、") || oneOf(r.word(i), "nor", "no", "never", "avoid") || r.tokens[i].Class == words.Han
	switch {
	case r.open.stance == banned && absenceCues.at(r.tokens, i) > 0 && !oneOf(r.word(i-1), "and", "or"),
		r.open.stance == banned && !joined && slices.ContainsFunc(r.tokens[max(0, i-2):i], isRelative):
		// "No flat without a lift" wants the lift.
		r.open.stance, r.open.subject, r.open.flipped = wanted, span{r.open.object.start, i}, true
	case r.open.stance == stated:
		r.open.stance, r.open.subject = banned, span{r.open.start, i}
	case bare && r.open.stance != aside:
		r.open.stance = banned
	default:
		r.close(i, banned)
	}
	r.open.object.start, r.open.only = i+n, false
}

func isRelative(t words.Token) bool { return oneOf(t.Text, "that", "which", "who", "thats") }

func (r *clauseReader) want(i, n int, only bool) {
	switch {
	case r.open.stance == stated:
		r.open.stance, r.open.subject, r.open.object.start = wanted, span{r.open.start, i}, i+n
	case r.open.stance != wanted && slices.ContainsFunc(r.tokens[max(r.open.start, i-2):i], func(t words.Token) bool { return t.Text == "and" }):
		r.close(i, wanted)
		r.open.object.start = i + n
	}
	r.open.only = r.open.stance == wanted && (r.open.only || only)
}

// suffixBan reads "nut-free", "a sesame allergy" and "low-sodium" as clauses of their own.
func (r *clauseReader) suffixBan(i int) bool {
	object := span{i, i}
	switch {
	case r.word(i) == "low" && r.word(i+1) == "-" && i+2 < len(r.tokens):
		object = span{i + 2, i + 3}
	case r.word(i) == "low" && oneOf(r.word(i+1), "carb", "sodium", "salt", "sugar"):
		object = span{i + 1, i + 2}
	case banSuffixes.at(r.tokens, i) > 0 && !oneOf(r.word(i+1), "of", "from", "to") || r.word(i) == "free" && r.word(i-1) == "-":
		if r.word(i-1) == "-" {
			object.end--
		}
		object.start = object.end - 1
		for _, m := range slices.Backward(r.concepts) {
			if m.To == object.end || r.word(i) != "free" && m.To == object.start-1 && oneOf(r.word(m.To), "and", ",") {
				object.start = m.From
			}
		}
		if _, known := r.conceptAt(object.start); object.start < 0 || r.light[object.start] || r.word(i) == "free" && object.end == i && !known {
			return false
		}
	default:
		return false
	}
	if r.open.stance != banned || r.word(i) != "free" && r.word(i) != "low" {
		r.clauses = append(r.clauses, clause{span: object, stance: banned, object: object})
	}
	return true
}

func (r *clauseReader) close(end int, next stance) {
	c := r.open
	r.open = clause{span: span{end, end}, stance: next, object: span{end, end}}
	if c.start >= end {
		return
	}
	c.end, c.object.end = end, end
	c.object.start = min(c.object.start, end)
	switch {
	case c.stance == stated:
		c.object = c.span
	case c.stance == banned && len(r.telling(c.subject)) > 0 && r.bansSubject(c):
		c.subject, c.object = c.object, c.subject
	case c.stance == banned && len(r.telling(c.subject)) > 0 && r.onlyVerb(c.object):
		c.subject, c.object = span{}, c.span
	case c.stance != aside && (len(r.telling(c.object)) == 0 || c.stance == banned && r.onlyRuns(c.object)) && len(r.telling(c.subject)) > 0:
		// "Dogs are not allowed", "羊肉不吃": the thing comes first.
		c.subject, c.object = span{}, c.subject
	}
	r.clauses = append(r.clauses, c)
}

// onlyVerb is true of the end of "测试不许删", where the thing comes first and the verb last.
func (r *clauseReader) onlyVerb(object span) bool {
	left := r.telling(object)
	return len(left) > 0 && r.tokens[left[0]].Class == words.Han && removeVerbs.at(r.tokens, left[0]) == len(left)
}

// onlyRuns is true of the end of "这个脚本不要跑".
func (r *clauseReader) onlyRuns(object span) bool {
	return runVerbs.in(r.slice(object)) && len(r.tellingInCode(object)) == 0 && r.tokens[object.start].Class == words.Han
}

// bansSubject is true of "tabs are banned in this repo" and "slang must not appear in the text".
func (r *clauseReader) bansSubject(c clause) bool {
	first := c.object.start
	for first < c.end && oneOf(r.word(first), "be", "ever") {
		first++
	}
	switch {
	case r.word(first+1) == "to", r.word(first) == "to", r.word(first) == "from":
		return false // "not allowed to push" and "banned from pushing" name what is banned next
	case r.word(first) == "run":
		return first > c.object.start
	}
	return predicates.at(r.tokens, first) > 0 || oneOf(r.word(first-1), "banned", "forbidden", "prohibited", "disallowed", "limits")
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

// trustNegativeTag lets the reader's tag decide for a fragment with no cue of its own: "or olives".
func (q *quote) trustNegativeTag() {
	if !q.item.Negative && q.item.Strength != contracts.StrengthMustNot || len(q.clauses) != 1 || q.clauses[0].stance != stated {
		return
	}
	for _, m := range q.concepts {
		if len(m.Meanings[0].RulesOut) > 0 {
			return
		}
	}
	fragment := oneOf(q.word(0), "or", "and") && len(q.tokens) <= 4 || len(q.tokens) <= 2 || oneOf(q.word(len(q.tokens)-1), "either", "too")
	if fragment && !strings.ContainsAny(q.text, "0123456789") && !oneOf(q.word(1), "in", "use", "all") || q.word(0) == "or" {
		q.clauses[0].stance = banned
	}
}
