// Package verify runs a project's own commands as checks, and keeps a receipt of each run in the
// repository's git folder. Commands come from the tier file and nowhere else.
package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"
)

// TierFile is where a repository says what to run.
const TierFile = ".heed/verify.yaml"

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

// ParseTiers reads a tier file. The error for a faulty one starts with its name and line.
func ParseTiers(data []byte) ([]Tier, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil {
		fault := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
		return nil, fmt.Errorf("%s:%s: %s", TierFile, max(fault[1], "1"), fault[2])
	}
	r := tierReader{lines: strings.Split(string(data), "\n")}
	var tiers []Tier
	for _, document := range root.Content {
		r.each(document, func(key, value *yaml.Node) {
			if key.Value != "tiers" {
				r.fail(key, "unknown section %q: want tiers", key.Value)
			}
			r.each(value, func(name, fields *yaml.Node) { tiers = append(tiers, r.tier(name, fields)) })
		})
	}
	if len(tiers) == 0 {
		r.fail(&root, "there are no tiers")
	}
	return tiers, r.err
}

// tierReader keeps the first fault that it finds.
type tierReader struct {
	lines []string
	err   error
}

func (r *tierReader) fail(at *yaml.Node, format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%s:%d: %s", TierFile, max(at.Line, 1), fmt.Sprintf(format, args...))
	}
}

func (r *tierReader) tier(name, fields *yaml.Node) Tier {
	t := Tier{Name: name.Value, Timeout: defaultTimeout}
	if t.Name == heedsOwn {
		r.fail(name, "the name %q is kept for Heed's own gates", heedsOwn)
	}
	hasRun := false
	r.each(fields, func(key, value *yaml.Node) {
		switch key.Value {
		case "paths":
			t.Paths = r.globs(value)
		case "covers":
			t.Covers = r.globs(value)
		case "default":
			if value.Decode(&t.Default) != nil {
				r.fail(value, "want true or false")
			}
		case "timeout":
			if t.Timeout, _ = time.ParseDuration(value.Value); t.Timeout <= 0 {
				r.fail(value, "want a length of time, such as 90s or 20m")
			}
		case "run":
			hasRun = true
			r.each(value, func(name, script *yaml.Node) { t.Commands = append(t.Commands, r.command(name, script)) })
		default:
			r.fail(key, "unknown field %q: want paths, covers, default, timeout or run", key.Value)
		}
	})
	if len(t.Paths) == 0 && !t.Default {
		r.fail(name, "tier %s needs paths, or default: true", t.Name)
	}
	if !hasRun {
		r.fail(name, "tier %s needs run; write run: {} if its paths need no command", t.Name)
	}
	return t
}

func (r *tierReader) command(name, script *yaml.Node) Command {
	program, err := parseScript(script.Value)
	switch {
	case err != nil:
		r.fail(script, "the command is not valid shell: %v", err)
	case script.Kind != yaml.ScalarNode || script.Tag == "!!null" || len(program.Stmts) == 0:
		r.fail(name, "%s needs a command, as one text", name.Value)
	case r.startsWithBang(script):
		r.fail(script, "a command that starts with ! needs quotes")
	}
	return Command{name.Value, script.Value}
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
	nodes := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		nodes = value.Content
	}
	for _, node := range nodes {
		glob := strings.Trim(strings.TrimPrefix(node.Value, "./"), "/")
		if node.Kind != yaml.ScalarNode || glob == "" || glob == "." || !doublestar.ValidatePattern(glob) {
			r.fail(node, "%q is not a glob, such as \"**/*.go\" or docs", node.Value)
		}
		globs = append(globs, glob)
	}
	return globs
}

func (r *tierReader) each(mapping *yaml.Node, visit func(key, value *yaml.Node)) {
	if mapping.Kind != yaml.MappingNode {
		r.fail(mapping, "want lines of the form name: value")
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		name := pair[0].Value
		if seen[name] || name == "" || strings.ContainsAny(name, "/,;= \t\r\n") {
			r.fail(pair[0], "the name %q is empty, is given twice, or holds a space or one of / , ; =", name)
		}
		seen[name] = true
		visit(pair[0], pair[1])
	}
}

// matches reports whether a glob names a path, or a folder above it.
func matches(globs []string, path string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		return doublestar.MatchUnvalidated(glob, path) || doublestar.MatchUnvalidated(glob+"/**", path)
	})
}
