package checker

import (
	"path"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

var (
	dependencyWords = vocabulary("dependency")
	standardLibrary = vocabulary("standard_library")
	pythonStandard  = vocabulary("python_standard")

	addsDependency = words.Pattern(`\b(?:new|add\w*|introduc\w+|install\w*|pull\w*|extra|more|additional|external|third)\b|^no (?:dep)|新|加|引入|装|第三方`)
	pythonImport   = words.Pattern(`^\s*(?:import ([\w., ]+)$|from (\w+)[\w.]* import )`)
	manifestEntry  = words.Pattern(`^\s*(?:require )?"?(@?[A-Za-z][\w./-]*)"?(?::\s*"[\^~]\d| v\d+\.\d|\s*[=>~]=\s*\d| = "[\^~]?\d)`)
	inlineCode     = words.Pattern("`([^`\n]+)`")
)

func compileDependencies(q *quote) {
	for _, c := range q.clausesThat(stated, wanted, banned) {
		tokens, said := q.slice(c.span), q.maskedIn(c.span)
		strict := c.stance != banned && standardLibrary.in(tokens) && containsAny(said, "only", "stick", "只", "仅")
		bansNew := c.stance == banned && dependencyWords.in(q.slice(c.object)) && addsDependency().MatchString(said)
		narrowed := len(q.tellingInCode(c.object)) > 5 || containsAny(said, "global", "全局")
		if !strict && (!bansNew || narrowed) {
			continue
		}
		strict = strict || containsAny(said, "third", "external", "第三方") && !containsAny(said, "new", "新")
		q.take(c.span)
		q.add("dependencies", "installs or lists no new package", surfaces{command, edit, reply}, func(d *draft, on contracts.Surface) finding {
			return worse(installsIn(d), addsPackages(d, strict))
		})
	}
}

// installs returns the packages that the call installs by name.
func (c shellCall) installs() []string {
	installs := c.runs("npm|pnpm|yarn|bun|pip|uv|poetry|pipenv|conda|cargo|gem|composer|go", "install|get|require") || c.runs("uv", "pip", "install")
	if !installs || c.hasFlag("-r") || c.hasFlag("-e") {
		return nil
	}
	if onlyProgram := c.runs("go|cargo", "install") && !slices.Contains(c.args, "add"); onlyProgram {
		return nil
	}
	operands := c.operands()
	verb := slices.IndexFunc(operands, func(arg string) bool { return fits("install|get|require", arg) })
	return slices.DeleteFunc(operands[verb+1:], func(arg string) bool { return strings.HasPrefix(arg, ".") })
}

func installsIn(d *draft) finding {
	calls := slices.Clip(d.calls)
	if d.surface == reply && strings.Contains(d.text, "`") {
		for _, m := range inlineCode().FindAllStringSubmatchIndex(d.text, maxPlaces) {
			if at := tokensIn(d.body.tokens(), span{m[2], m[3]}); at.start < at.end && !d.body.denied(at) {
				inline, _ := parseShell(d.text[m[2]:m[3]], m[2])
				calls = append(calls, inline...)
			}
		}
	}
	for _, call := range calls {
		if packages := call.installed; len(packages) > 0 && !call.rehearses() {
			return broken("installs %s", strings.Join(packages, ", ")).at(call.at)
		}
	}
	if d.surface == command && !d.unparsed {
		return met("installs no package by name")
	}
	return finding{}
}

func addsPackages(d *draft, standardOnly bool) finding {
	var worst finding
	for _, c := range d.changes {
		manifest := oneOf(path.Base(c.path), "package.json", "go.mod", "requirements.txt", "Cargo.toml", "pyproject.toml")
		for _, l := range c.added {
			if m := manifestEntry().FindStringSubmatch(l.text); manifest && m != nil && !oneOf(m[1], "version", "edition", "node", "python") &&
				!slices.ContainsFunc(c.removed, func(old line) bool { return strings.Contains(old.text, m[1]) }) {
				return broken("adds %s to %s", m[1], c.path).at(l.span())
			}
			if name := foreignImport(l.text); name != "" && standardOnly && d.surface == reply {
				return broken("imports %s, which is not in the standard library", name).at(l.span())
			}
			if manifest || containsAny(l.text, "import ", "require(", "use ") && !pythonImport().MatchString(l.text) || foreignImport(l.text) != "" {
				worst = worse(worst, unknown("what is imported may be new").at(l.span()))
			}
		}
		worst = worse(worst, met("adds no package"))
	}
	return worst
}

func foreignImport(text string) string {
	m := pythonImport().FindStringSubmatch(text)
	if m == nil {
		return ""
	}
	for name := range strings.SplitSeq(m[1]+m[2], ",") {
		if name, _, _ = strings.Cut(strings.TrimSpace(strings.ReplaceAll(name, ".", " ")), " "); name != "" && !pythonStandard.has(name) {
			return name
		}
	}
	return ""
}
