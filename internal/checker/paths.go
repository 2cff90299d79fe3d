package checker

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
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
	pathLike      = words.Pattern(`^[\w.*~@{},/-]*/[\w.*~@{},/-]*$|^\*\.\w+|^\.[a-z][\w.-]+$|^[\w*.-]+\.(?:go|py|ts|tsx|js|jsx|rs|java|rb|md|txt|json|ya?ml|toml|lock|sql|sh|css|html|xml|ini|cfg|conf|csv|mod|sum|proto|tf|env|gradle|swift|kt|c|h|cpp|tex|bib|xlsx)$`)
	extension     = words.Pattern(`^\.[a-z]\w*$`)
	folderName    = words.Pattern(`^[\w-]+$`)
	methodName    = words.Pattern(`^\.(?:only|skip|then|unwrap|expect|forEach|innerHTML)$`)
	folderWords   = vocabulary("folder")
	changeVerbs   = vocabulary("change")
	removeVerbs   = vocabulary("remove")
	createVerbs   = vocabulary("create")
	readVerbs     = vocabulary("read")
	trackVerbs    = vocabulary("track")
	existingWords = vocabulary("existing")
	outsideCues   = vocabulary("outside")
	keepOut       = words.Pattern(`off[ -]limits|read[ -]?only|hands off|(?:stay|keep) (?:out of|away from)|\balone\b|\buntouched\b|\bfrozen\b|只读`)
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
			sets = append(sets, fileSet{at: span{i, i + 1}, name: q.word(i), globs: []string{q.said(span{i, i + 1})}})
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
		case outsideCues.in(lead) && !slices.ContainsFunc(lead, func(t words.Token) bool { return oneOf(t.Text, "leave", "leaving") }), q.word(set.at.start-2) == "non", oneOf(q.word(set.at.end), "以", "之") && q.word(set.at.end+1) == "外":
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
			said += map[bool]string{true: []string{" in ", " in ", " outside "}[i], false: " or "}[n == 0] + set.name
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

// pathBan is against doing something to some files.
type pathBan struct {
	files                              fileFilter
	write, remove, read, stage, create bool
	// existing leaves new files free.
	existing bool
}

func compilePaths(q *quote) {
	for _, c := range q.clausesThat(stated, wanted, banned) {
		tokens := q.slice(c.span)
		keptOut := keepOut().MatchString(q.maskedIn(c.span))
		b := pathBan{files: q.filesMeant(c), write: changeVerbs.in(tokens) || keptOut, read: readVerbs.in(tokens) && !keptOut, stage: trackVerbs.in(tokens)}
		b.create = c.stance == banned && !b.write && createVerbs.in(tokens)
		b.remove = b.write || removeVerbs.in(tokens)
		if b.files.empty() || !b.remove && !b.read && !b.stage && !b.create || c.stance != banned && !keptOut && (!c.only || !b.write) {
			continue
		}
		if c.stance != banned && !keptOut {
			b.files = fileFilter{excepted: b.files.all()}
		}
		// Any other word narrows the ban to some change that a path does not show.
		if purpose := strings.Index(q.masked, " to make "); purpose > q.bytes(c.span).start && purpose < q.bytes(c.span).end {
			c.end = q.tokensIn(span{purpose + 1, purpose + 2}).start // "to make the build pass" narrows nothing
		}
		var named []span
		for _, set := range b.files.all() {
			named = append(named, set.at)
		}
		c.end = min(c.end, q.beforeRemark(c, named))
		rest := slices.DeleteFunc(q.tellingInCode(c.span), func(i int) bool {
			b.existing = b.existing || existingWords.covers(q.tokens, i)
			return q.explainsPathBan(i, b.files)
		})
		if len(rest) > 0 || slices.ContainsFunc(q.patterns, func(m packs.Match[*packs.Pattern]) bool { return len(m.Meanings[0].Code) > 0 }) {
			continue
		}
		if !b.write && len(b.files.excepted) == 0 || strings.Contains(q.maskedIn(c.span), " or ") || strings.Contains(q.maskedIn(c.span), " and ") {
			b.files.paths, b.files.kinds = slices.Concat(b.files.paths, b.files.kinds), nil
		}
		q.take(c.span)
		q.add("path", "never "+b.describe(), surfaces{edit, command}, b.judge)
	}
}

func (q *quote) explainsPathBan(i int, files fileFilter) bool {
	for _, verbs := range []phrases{changeVerbs, createVerbs, removeVerbs, readVerbs, trackVerbs, outsideCues, prepositions, existingWords} {
		if verbs.covers(q.tokens, i) {
			return true
		}
	}
	if slices.ContainsFunc(files.paths, func(s fileSet) bool { return q.namesContents(i, s) }) {
		return true
	}
	return oneOf(q.word(i), "readonly", "alone", "untouched", "frozen", "limits", "agents", "有", "手", "外", "之") ||
		slices.ContainsFunc(files.all(), func(s fileSet) bool { return s.at.start <= i && i < s.at.end })
}

// namesContents is true of a noun that only says what a folder holds: "the api/v1 definitions", "conf 里的配置".
func (q *quote) namesContents(i int, folder fileSet) bool {
	if path.Ext(folder.name) != "" || i < folder.at.end {
		return false
	}
	if q.tokens[i].Class != words.Han {
		return i == folder.at.end && strings.HasSuffix(q.word(i), "s")
	}
	return q.word(i-1) == "的" || q.word(i-2) == "的"
}

func (b pathBan) describe() string {
	var verbs []string
	for i, on := range []bool{b.write, b.remove && !b.write, b.read, b.stage, b.create} {
		if on {
			verbs = append(verbs, []string{"changes", "deletes", "reads", "commits", "creates"}[i])
		}
	}
	return strings.Join(verbs, " or ") + " a file" + b.files.String()
}

func (b pathBan) judge(d *draft, on contracts.Surface) finding {
	worst := met("never %s", b.describe())
	if on == edit {
		for _, c := range d.changes {
			switch {
			case c.path == "":
				worst = worse(worst, unknown("the edit names no file"))
			case b.files.holds(c.path) && (b.write && (!b.existing || !c.created) || b.remove && c.deleted || b.create && c.created):
				return broken("changes %s", c.path).at(c.header)
			case b.files.holds(c.path) && b.create && d.call != nil && len(c.removed) == 0:
				worst = worse(worst, unknown("%s may be new", c.path))
			}
		}
		return worst
	}
	for _, call := range d.calls {
		for _, file := range b.filesOf(call) {
			if file = call.resolve(file); b.files.holds(file) && !strings.HasPrefix(file, "/dev/") && (len(b.files.excepted) == 0 || !strings.HasPrefix(file, "/tmp/")) {
				return broken("%s touches %s", call.program, file).at(call.at)
			}
		}
		if b.create && len(call.written) > 0 || b.stage && call.runs("git", "add") && (call.hasFlag("-A") || slices.Contains(call.args, ".")) ||
			!oneOf(call.program, "git", "cat", "ls", "cd", "head", "tail", "wc") && !call.searches() && len(b.filesOf(call)) == 0 {
			worst = worse(worst, unknown("which files %s touches cannot be told", call.program))
		}
	}
	if d.unparsed {
		return unknown("the command could not be read in full")
	}
	return worst
}

func (b pathBan) filesOf(call shellCall) []string {
	var files []string
	if b.write {
		files = slices.Clip(call.written)
	}
	if b.create && call.program == "touch" {
		files = slices.Clip(call.written)
	}
	if b.remove {
		files = append(files, call.removed...)
	}
	if !b.stage && !b.read {
		return files
	}
	switch operands := call.operands(); {
	case b.stage && call.runs("git", "add"), b.read && oneOf(call.program, "grep", "rg", "sed", "awk") && len(operands) > 0:
		files = append(files, operands[1:]...)
	case b.read && oneOf(call.program, "cat", "less", "more", "head", "tail", "bat", "source", "cp", "strings", "base64", readTool):
		files = append(files, operands...)
	}
	return files
}
