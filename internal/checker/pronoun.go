package checker

import (
	"slices"

	"github.com/heed-project/heed/internal/words"
)

var backReference = words.Pattern(`\b(?:it|them|there|those|these|that)\b|它|这个|那个|里面`)

// followPronoun gives "never run it" and "never use them" the command or code that the quote opens with.
func (q *quote) followPronoun() {
	n := slices.IndexFunc(q.clauses, func(c clause) bool { return c.stance == banned })
	if n < 1 || !q.pointsBack(q.clauses[n].object) || changeVerbs.in(q.slice(q.clauses[n].span)) {
		return
	}
	ban := &q.clauses[n]
	if len(q.tellingInCode(ban.object)) > 0 || !q.isCommandWord(0) || len(q.fileSets(span{0, 1})) > 0 && !runVerbs.in(q.slice(ban.object)) {
		return
	}
	named := 2 // a program and its subcommand
	if q.word(0) == "Q" || q.light[1] {
		named = 1
	}
	for i := named; i < min(q.clauses[0].end, named+3) && !q.light[i]; i++ {
		if isFlag(q.literals[i].text) {
			named = i + 1
		}
	}
	ban.object = span{0, named}
}

// pointsBack is true of words that name nothing of their own: "never change them", "不许改".
func (q *quote) pointsBack(s span) bool {
	left := slices.DeleteFunc(q.tellingInCode(s), func(i int) bool { return q.explainsPathBan(i, fileFilter{}) })
	return s.start < s.end && len(left) == 0 && (backReference().MatchString(q.maskedIn(s)) || words.HasHan(q.maskedIn(s)))
}

// filesMeant returns the files of a clause or, where it points back, the one path named before it.
func (q *quote) filesMeant(c clause) fileFilter {
	files := q.fileFilter(c.span)
	if !files.empty() || !q.pointsBack(c.span) {
		return files
	}
	earlier := q.fileSets(span{0, c.start})
	if paths := slices.DeleteFunc(slices.Clone(earlier), func(s fileSet) bool { return s.byKind }); len(paths) > 0 {
		earlier = paths
	}
	if len(earlier) == 1 {
		files.paths = earlier
	}
	return files
}
