package checker

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// fileSet is the files that some tokens name, by path or by kind.
type fileSet struct {
	at     span
	name   string
	globs  []string
	byKind bool
}

var (
	pathLike    = words.Pattern(`^[\w.*~@{},/-]*/[\w.*~@{},/-]*$|^\*\.\w+|^\.[a-z][\w.-]+$|^[\w*.-]+\.(?:go|py|ts|tsx|js|jsx|rs|java|rb|md|txt|json|ya?ml|toml|lock|sql|sh|css|html|xml|ini|cfg|conf|csv|mod|sum|proto|tf|env|gradle|swift|kt|c|h|cpp|tex|bib|xlsx)$`)
	extension   = words.Pattern(`^\.[a-z]\w*$`)
	folderName  = words.Pattern(`^[\w-]+$`)
	methodName  = words.Pattern(`^\.(?:only|skip|then|unwrap|expect|forEach|innerHTML)$`)
	folderWords = vocabulary("folder")
)

func (q *quote) fileSets(s span) []fileSet {
	var sets []fileSet
	for i := s.start; i < s.end; i++ {
		l, isLiteral := q.literals[i]
		m, isKind := matchAt(q.patterns, i)
		switch {
		case q.taken[i]:
		case isLiteral && extension().MatchString(l.text) && oneOf(q.word(i+1), "files", "文"):
			sets = append(sets, fileSet{at: span{i, i + 1}, name: l.text, globs: []string{l.text, "*" + l.text}})
		case isLiteral && folderName().MatchString(l.text) && oneOf(q.word(i-1), "in", "under", "inside") && changeVerbs.in(q.tokens[:i]),
			isLiteral && (pathLike().MatchString(l.text) && !methodName().MatchString(l.text) || folderWords.at(q.tokens, i+1) > 0):
			sets = append(sets, fileSet{at: span{i, i + 1}, name: l.text, globs: []string{l.text}})
		case isKind && len(m.Meanings[0].Files) > 0:
			sets = append(sets, fileSet{span{m.From, m.To}, q.said(span{m.From, m.To}), m.Meanings[0].Files, true})
			i = m.To - 1
		case !isLiteral && q.tokens[i].Class == words.Word && !q.light[i] && folderWords.at(q.tokens, i+1) > 0:
			sets = append(sets, fileSet{at: span{i, i + 1}, name: q.word(i), globs: []string{q.saidAt(i)}})
		}
	}
	return sets
}

// inPath reports whether the file is, or lies under, what the glob names at any depth.
func inPath(file, glob string) bool {
	glob = strings.Trim(strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "~"), "/")
	file = strings.TrimPrefix(path.Clean(file), "/")
	if !strings.ContainsAny(glob, "*?[{") {
		return strings.Contains("/"+file+"/", "/"+glob+"/")
	}
	return doublestar.MatchUnvalidated("**/"+glob, file) || doublestar.MatchUnvalidated("**/"+glob+"/**", file)
}

func (s fileSet) holds(file string) bool {
	return slices.ContainsFunc(s.globs, func(glob string) bool { return inPath(file, glob) })
}

// fileFilter is where an item holds: in one of the paths, in one of the kinds, and in nothing excepted.
type fileFilter struct{ paths, kinds, excepted []fileSet }

func (q *quote) fileFilter(s span) fileFilter {
	var f fileFilter
	for _, set := range q.fileSets(s) {
		c := q.clauseAt(set.at.start)
		switch lead := q.tokens[min(c.start, set.at.start):set.at.start]; {
		case c.stance == aside, c.stance == stated && oneOf(q.word(c.start), "it", "they", "its", "theyre"):
		case outsideCues.in(lead) && !anyOf(lead, "leave", "leaving"), q.word(set.at.start-2) == "non", oneOf(q.word(set.at.end), "以", "之") && q.word(set.at.end+1) == "外":
			f.excepted = append(f.excepted, set)
		case set.byKind:
			f.kinds = append(f.kinds, set)
		default:
			f.paths = append(f.paths, set)
		}
	}
	if scope := q.item.Scope[contracts.ScopePath]; scope != "" && f.empty() {
		f.paths = []fileSet{{name: scope, globs: []string{scope}}}
	}
	return f
}

func (f fileFilter) all() []fileSet { return slices.Concat(f.paths, f.kinds, f.excepted) }

func (f fileFilter) empty() bool { return len(f.all()) == 0 }

func (f fileFilter) holds(file string) bool {
	in := func(sets []fileSet) bool {
		return slices.ContainsFunc(sets, func(s fileSet) bool { return s.holds(file) })
	}
	return (len(f.paths) == 0 || in(f.paths)) && (len(f.kinds) == 0 || in(f.kinds)) && !in(f.excepted)
}

func (f fileFilter) String() string {
	var said string
	for i, sets := range [][]fileSet{f.kinds, f.paths, f.excepted} {
		for n, set := range sets {
			said += pick(n == 0, []string{" in ", " in ", " outside "}[i], " or ") + set.name
		}
	}
	return said
}

// inFiles keeps of a finding on the added lines what lies in the filter's files.
func (d *draft) inFiles(files fileFilter, f finding) finding {
	if files.empty() || f.outcome != contracts.OutcomeBroken {
		return f
	}
	for _, c := range d.changes {
		for _, l := range c.added {
			if files.holds(c.path) && slices.ContainsFunc(f.places, l.span().overlaps) {
				return f
			}
		}
	}
	if len(f.places) < maxPlaces && len(d.changes) == 1 && d.changes[0].path != "" {
		return finding{}
	}
	return f.doubted("it may be outside the files meant")
}
