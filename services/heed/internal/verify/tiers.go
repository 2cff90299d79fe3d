// Package verify runs a project's own commands as checks, and keeps a receipt of each run in the
// repository's git folder. Commands come from the tier file and nowhere else.
package verify

import (
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/internal/yamlfile"
)

// tierFile is where a repository says what to run.
const tierFile = ".heed/verify.yaml"

const defaultTimeout = 10 * time.Minute

// Tier is a set of paths, and the commands to run when one of them changes.
type Tier struct {
	Name  string
	Paths []string
	// Covers are more files that the commands depend on.
	Covers []string
	// Default takes the paths that no tier names.
	Default  bool
	Timeout  time.Duration
	Commands []Command
}

// Command is a named shell script.
type Command struct{ Name, Script string }

// parseTiers reads a tier file. The error for a faulty one starts with its name and line.
func parseTiers(data []byte) ([]Tier, error) {
	r := tierReader{Reader: yamlfile.Reader{Name: tierFile}, lines: strings.Split(string(data), "\n")}
	var tiers []Tier
	r.Sections(data, func(key, value *yaml.Node) {
		if key.Value != "tiers" {
			r.Fail(key, "unknown section %q: want tiers", key.Value)
		}
		r.Each(value, func(name, fields *yaml.Node) { tiers = append(tiers, r.tier(name, fields)) })
	})
	if len(tiers) == 0 {
		r.Fail(&yaml.Node{}, "there are no tiers")
	}
	return tiers, r.Err
}

type tierReader struct {
	yamlfile.Reader
	lines []string
}

func (r *tierReader) tier(name, fields *yaml.Node) Tier {
	t := Tier{Name: r.plainName(name), Timeout: defaultTimeout}
	if t.Name == heedsOwn {
		r.Fail(name, "the name %q is kept for Heed's own gates", heedsOwn)
	}
	hasRun := false
	r.Each(fields, func(key, value *yaml.Node) {
		switch key.Value {
		case "paths":
			t.Paths = r.globs(value)
		case "covers":
			t.Covers = r.globs(value)
		case "default":
			if value.Decode(&t.Default) != nil {
				r.Fail(value, "want true or false")
			}
		case "timeout":
			if t.Timeout, _ = time.ParseDuration(value.Value); t.Timeout <= 0 {
				r.Fail(value, "want a length of time, such as 90s or 20m")
			}
		case "run":
			hasRun = true
			r.Each(value, func(name, script *yaml.Node) { t.Commands = append(t.Commands, r.command(name, script)) })
		default:
			r.Fail(key, "unknown field %q: want paths, covers, default, timeout or run", key.Value)
		}
	})
	if len(t.Paths) == 0 && !t.Default {
		r.Fail(name, "tier %s needs paths, or default: true", t.Name)
	}
	if !hasRun {
		r.Fail(name, "tier %s needs run; write run: {} if its paths need no command", t.Name)
	}
	return t
}

func (r *tierReader) command(name, script *yaml.Node) Command {
	program, err := parseScript(script.Value)
	switch {
	case err != nil:
		r.Fail(script, "the command is not valid shell: %v", err)
	case script.Kind != yaml.ScalarNode || script.Tag == "!!null" || len(program.Stmts) == 0:
		r.Fail(name, "%s needs a command, as one text", name.Value)
	case r.startsWithBang(script):
		r.Fail(script, "a command that starts with ! needs quotes")
	}
	return Command{r.plainName(name), script.Value}
}

// startsWithBang looks at the source, since YAML drops a leading "!" as a tag, which would turn the command's result around.
func (r *tierReader) startsWithBang(node *yaml.Node) bool {
	if node.Line < 1 || node.Line > len(r.lines) {
		return false
	}
	line := []rune(r.lines[node.Line-1])
	return node.Column >= 1 && node.Column <= len(line) && line[node.Column-1] == '!'
}

func (r *tierReader) globs(value *yaml.Node) (globs []string) {
	for _, node := range yamlfile.OneOrMore(value) {
		glob := strings.Trim(strings.TrimPrefix(node.Value, "./"), "/")
		if node.Kind != yaml.ScalarNode || glob == "" || glob == "." || !doublestar.ValidatePattern(glob) {
			r.Fail(node, "%q is not a glob, such as \"**/*.go\" or docs", node.Value)
		}
		globs = append(globs, glob)
	}
	return globs
}

// plainName refuses a name that could not stand in a gate's name or in a flag.
func (r *tierReader) plainName(name *yaml.Node) string {
	if strings.ContainsAny(name.Value, "/,;= \t\r\n") {
		r.Fail(name, "the name %q holds a space or one of / , ; =", name.Value)
	}
	return name.Value
}

// matches reports whether a glob names a path, or a folder above it.
func matches(globs []string, path string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		return doublestar.MatchUnvalidated(glob, path) || doublestar.MatchUnvalidated(glob+"/**", path)
	})
}
