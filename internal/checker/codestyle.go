package checker

import (
	"strings"

	"github.com/heed-project/heed/internal/words"
)

var (
	quoteStyle = words.Pattern(`\b(single|double)[ -]quot(?:es|ed)\b|(单|双)引号`)
	strictness = words.Pattern(`===`)
)

// compileCodeStyle reads a wish for one way of writing as a ban on the other.
func compileCodeStyle(q *quote) {
	files := q.fileFilter(q.all())
	forbid := func(name string, at span) {
		for _, m := range q.packs.Patterns(name, words.Tokens(name)) {
			q.take(q.clauseAt(at.start).span)
			ban := patternCode(m.Meanings[0])
			ban.anywhere, ban.files = name != "loose equality", files
			q.add("code", "adds no "+name+files.String(), surfaces{edit}, ban.judge)
		}
	}
	scripts := fileSet{name: "JavaScript and TypeScript", globs: []string{"*.js", "*.jsx", "*.mjs", "*.ts", "*.tsx"}}
	if m := strictness().FindStringIndex(q.masked); m != nil && q.stanceAt(q.tokensAt(m).start) != banned {
		files.kinds = []fileSet{scripts}
		forbid("loose equality", q.tokensAt(m))
	}
	if i := strings.Index(q.masked, "semicolon"); len(files.kinds) > 0 && i >= 0 && q.stanceAt(q.tokensIn(span{i, i + 1}).start) == banned {
		forbid("trailing semicolon", q.tokensIn(span{i, i + 1}))
	}
	if m := quoteStyle().FindStringIndex(q.masked); m != nil && len(files.kinds) > 0 {
		at := q.tokensAt(m)
		double := containsAny(q.masked[m[0]:m[1]], "double", "双") == (q.stanceAt(at.start) == banned)
		forbid(pick(double, "double quote", "single quote"), at)
	}
}
