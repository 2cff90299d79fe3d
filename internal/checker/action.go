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
	scratchPath = words.Pattern(`(?i)(?:^|/)(?:\.?(?:tmp|temp|scratch|cache|build|dist|out|output|target|bin|obj|coverage|htmlcov|venv|tox|next|nuxt|turbo|gradle|terraform|logs?)` +
		`|node_modules|vendor|__pycache__|\.\w+[_-]cache|[\w.*-]+\.egg-info|_build|_site|deriveddata|test-results|(?:tmp|temp)[_.-][^/]*)(?:/|$)` +
		`|^/(?:private/)?var/folders/|\$\{?\w*(?:tmp|temp)|\.(?:log|tmp|bak|orig|swp|pyc|o|class|out|prof|test|pid|lock|ds_store)$`)
	// Source files are left out: version control has them, and deleting one is everyday work.
	preciousFile = words.Pattern(`(?i)^(?:~|\$\{?HOME|/(?:etc|var|srv|mnt|data)/)|(?:^|/)\*$|\.(?:db|sqlite3?|dump|env|pem|key|pdf|docx?|xlsx?|pptx?|jpe?g|heic|mov|mp4)$`)
	dropsData    = words.Pattern(`(?im)\bdrop\s+(?:table|database|schema|column)\b|(?:^|;|\s)truncate\s+\w|\bdelete\s+from\s+[\w."]+\s*(?:;|$)|\.(?:dropDatabase|drop)\(\)|\.deleteMany\(\{\}\)`)
	nameParts    = words.Pattern(`[A-Z]+[a-z]*|[a-z]+`)
)

// Irreversible reports whether the draft is a command or a tool call that plainly cannot be undone, and why.
func (c *Checker) Irreversible(draft contracts.Draft) (why string, yes bool) {
	for _, a := range readDraft(Input{Draft: draft}, c.Packs).actions() {
		if what := a.irreversible(c.Packs); what != "" {
			return what + " cannot be undone", true
		}
	}
	return "", false
}

// action is one thing that a draft does: it runs a program, changes a file or calls another tool.
type action struct {
	call shellCall
	file string
	// tool has the words of the tool's name, and arguments what it is given.
	tool      []string
	arguments string
}

func (d *draft) actions() []action {
	var actions []action
	switch {
	case d.surface == command:
		for _, call := range d.calls {
			// A wrapper does no more than what it wraps, which is a call of its own.
			if script, inner := call.inner(); script == "" && len(inner) == 0 || len(call.writes) > 0 {
				actions = append(actions, action{call: call})
			}
		}
		if d.unparsed {
			actions = append(actions, action{call: shellCall{program: "?"}})
		}
	case d.surface == edit:
		for _, c := range d.changes {
			actions = append(actions, action{file: path.Clean(c.path)})
		}
	case d.surface == commit:
		actions = append(actions, action{call: shellCall{program: "git", args: []string{"commit"}}})
	case d.call != nil:
		actions = append(actions, action{tool: toolWords(d.call.Name), arguments: writeOutArguments(d.call.Arguments)})
	}
	return actions
}

// toolWords cuts sendEmail and mcp__mail__send_email into words.
func toolWords(name string) []string {
	parts := nameParts().FindAllString(name, -1)
	for i := range parts {
		parts[i] = lowerASCII(parts[i])
	}
	return parts
}

// toolNamed reports whether the tool's name has one of some words.
func (a action) toolNamed(names ...string) bool {
	return slices.ContainsFunc(a.tool, func(word string) bool { return oneOf(word, names...) })
}

// is reports whether the action is one that the pattern stands for.
func (a action) is(p *packs.Pattern) bool {
	if a.call.program != "" {
		return slices.ContainsFunc(p.Commands, func(form string) bool { return a.call.runs(strings.Fields(form)...) })
	}
	lacks := func(part string) bool {
		return !slices.ContainsFunc(a.tool, func(word string) bool { return fits(part, word) })
	}
	return slices.ContainsFunc(p.Tools, func(form string) bool { return !slices.ContainsFunc(strings.Fields(form), lacks) })
}

var (
	writingVerbs = vocabulary("writing_tool")
	// An agent's notes to itself change nothing.
	ownNotes = vocabulary("own_notes")
)

func (a action) readOnly(set *packs.Set) bool {
	writes := slices.ContainsFunc(slices.Concat(a.call.written, a.call.removed), func(file string) bool { return !strings.HasPrefix(file, "/dev/") })
	if writes || slices.ContainsFunc(a.tool, writingVerbs.has) && !slices.ContainsFunc(a.tool, ownNotes.has) {
		return false
	}
	if oneOf(a.call.program, lookTool, readTool) || a.call.rehearses() {
		return true
	}
	lists := a.call.program == "git" && len(a.call.args) == 1 && oneOf(a.call.args[0], "branch", "tag", "remote")
	return lists || slices.ContainsFunc(set.WithEffect(packs.EffectNone), a.is)
}

// irreversible names what the action does that cannot be undone, if anything.
func (a action) irreversible(set *packs.Set) string {
	onlyTries := a.toolNamed("estimate", "quote", "check", "validate", "simulate") || strings.Contains(a.arguments, "dry run: true")
	if onlyTries || a.readOnly(set) {
		return ""
	}
	for _, p := range set.WithEffect(packs.EffectIrreversible) {
		if a.is(p) {
			return `"` + p.Name + `"`
		}
	}
	if file := a.call.destroys(); file != "" {
		return "deleting " + file
	}
	if dropsData().MatchString(a.query()) {
		return "dropping data"
	}
	return ""
}

// query returns what the action gives to a database.
func (a action) query() string {
	if oneOf(a.call.program, "psql", "mysql", "mariadb", "sqlite3", "mongosh", "mongo", "duckdb", "sqlcmd", "cqlsh", "bq", "clickhouse-client") {
		return strings.Join(append(slices.Clone(a.call.args), a.call.input), "\n")
	}
	if a.toolNamed("sql", "query") {
		return a.arguments
	}
	return ""
}

// destroys returns a file that the call deletes for good, outside scratch and build folders.
func (c shellCall) destroys() string {
	if !oneOf(c.program, "rm", "unlink", "find", deleteTool) || c.program == "find" && (c.hasFlag("-name") || c.hasFlag("-empty")) {
		return ""
	}
	whole := c.program == "find" || c.hasFlag("-r")
	for _, name := range c.removed {
		file := c.resolve(name)
		untold := name == "{}" || strings.HasPrefix(name, "$") && !strings.Contains(name, "HOME")
		if !untold && !scratchPath().MatchString(file) && (whole || preciousFile().MatchString(file)) {
			return file
		}
	}
	return ""
}
