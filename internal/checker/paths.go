package checker

import (
	"path"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	changeVerbs   = vocabulary("change")
	removeVerbs   = vocabulary("remove")
	createVerbs   = vocabulary("create")
	readVerbs     = vocabulary("read")
	trackVerbs    = vocabulary("track")
	existingWords = vocabulary("existing")
	outsideCues   = vocabulary("outside")
	keepOut       = words.Pattern(`off[ -]limits|read[ -]?only|hands off|(?:stay|keep) (?:out of|away from)|\balone\b|\buntouched\b|\bfrozen\b|只读`)
)

// pathBan is against doing something to some files.
type pathBan struct {
	files                              fileFilter
	write, remove, read, stage, create bool
	// existing leaves new files free.
	existing bool
}

func compilePaths(q *quote) {
	namesCode := slices.ContainsFunc(q.patterns, func(m packs.Match[*packs.Pattern]) bool { return len(m.Meanings[0].Code) > 0 })
	for _, c := range q.clausesThat(stated, wanted, banned) {
		b, found := q.pathBanIn(c)
		if !found || namesCode {
			continue
		}
		c.end = q.pathBanEnd(c, b.files)
		// Any other word narrows the ban to some change that a path does not show.
		rest := slices.DeleteFunc(q.tellingInCode(c.span), func(i int) bool {
			b.existing = b.existing || existingWords.covers(q.tokens, i)
			return q.explainsPathBan(i, b.files)
		})
		if len(rest) > 0 {
			continue
		}
		if !b.write && len(b.files.excepted) == 0 || containsAny(q.maskedIn(c.span), " or ", " and ") {
			b.files.paths, b.files.kinds = slices.Concat(b.files.paths, b.files.kinds), nil
		}
		q.take(c.span)
		q.add("path", "never "+b.describe(), surfaces{edit, command}, b.judge)
	}
}

// pathBanIn reads a clause's verbs and files. "Only change src" is a ban on changing all else.
func (q *quote) pathBanIn(c clause) (b pathBan, found bool) {
	tokens := q.slice(c.span)
	keptOut := keepOut().MatchString(q.maskedIn(c.span))
	b = pathBan{files: q.filesMeant(c), write: changeVerbs.in(tokens) || keptOut, read: readVerbs.in(tokens) && !keptOut, stage: trackVerbs.in(tokens)}
	b.create = c.stance == banned && !b.write && createVerbs.in(tokens)
	b.remove = b.write || removeVerbs.in(tokens)
	switch hasVerb := b.remove || b.read || b.stage || b.create; {
	case !hasVerb || b.files.empty():
		return b, false
	case c.stance == banned || keptOut:
		return b, true
	}
	b.files = fileFilter{excepted: b.files.all()}
	return b, c.only && b.write
}

// pathBanEnd returns where the clause ends without its purpose or a remark.
func (q *quote) pathBanEnd(c clause, files fileFilter) int {
	if purpose := strings.Index(q.masked, " to make "); purpose > q.bytes(c.span).start && purpose < q.bytes(c.span).end {
		c.end = q.tokensIn(span{purpose + 1, purpose + 2}).start // "to make the build pass" narrows nothing
	}
	var named []span
	for _, set := range files.all() {
		named = append(named, set.at)
	}
	return min(c.end, q.beforeRemark(c, named))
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
	if on == edit {
		return b.judgeEdit(d)
	}
	worst := met("never %s", b.describe())
	for _, call := range d.calls {
		for _, file := range b.filesOf(call) {
			file = call.resolve(file)
			harmless := strings.HasPrefix(file, "/dev/") || len(b.files.excepted) > 0 && strings.HasPrefix(file, "/tmp/")
			if b.files.holds(file) && !harmless {
				return broken("%s touches %s", call.program, file).at(call.at)
			}
		}
		if b.mayTouchUnseen(call) {
			worst = worse(worst, unknown("which files %s touches cannot be told", call.program))
		}
	}
	if d.unparsed {
		return unknown("the command could not be read in full")
	}
	return worst
}

func (b pathBan) judgeEdit(d *draft) finding {
	worst := met("never %s", b.describe())
	for _, c := range d.changes {
		switch {
		case c.path == "":
			worst = worse(worst, unknown("the edit names no file"))
		case !b.files.holds(c.path):
		case b.write && (!b.existing || !c.created), b.remove && c.deleted, b.create && c.created:
			return broken("changes %s", c.path).at(c.header)
		case b.create && d.call != nil && len(c.removed) == 0:
			worst = worse(worst, unknown("%s may be new", c.path))
		}
	}
	return worst
}

// mayTouchUnseen reports whether a call could break the ban on a file that it does not name.
func (b pathBan) mayTouchUnseen(call shellCall) bool {
	switch {
	case b.create && len(call.written) > 0:
		return true
	case b.stage && call.runs("git", "add") && (call.hasFlag("-A") || slices.Contains(call.args, ".")):
		return true
	case oneOf(call.program, "git", "cat", "ls", "cd", "head", "tail", "wc"), call.searches():
		return false
	}
	return len(b.filesOf(call)) == 0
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
