package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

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
	lead := r.tokens[max(0, i-2):i]
	wantsByDenial := r.open.stance == wanted && r.open.flipped
	if wantsByDenial && anyOf(lead, "and", "or") && !oneOf(r.word(i), "no", "never", "avoid") {
		return // "that aren't quiet and don't have a lift"
	}
	joined := oneOf(r.word(i-1), "and", "or", "i", "we", "also", "也", "、") || oneOf(r.word(i), "nor", "no", "never", "avoid") || r.tokens[i].Class == words.Han
	switch {
	case r.open.stance == banned && absenceCues.at(r.tokens, i) > 0 && !oneOf(r.word(i-1), "and", "or"),
		r.open.stance == banned && !joined && anyOf(lead, "that", "which", "who", "thats"):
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
