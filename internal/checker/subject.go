package checker

import (
	"github.com/heed-project/heed/internal/words"
)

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
