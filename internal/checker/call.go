package checker

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/internal/words"
)

var databaseClients = vocabulary("database_client")

// synonyms are other spellings of a word or flag.
var synonyms = map[string][]string{
	"-f": {"--force"}, "--force": {"-f"}, "-r": {"-R", "--recursive"}, "-g": {"--global"}, "--global": {"-g"}, "-A": {"--all"},
	"install": {"i", "add"}, "pip": {"pip3"}, "python": {"python3"},
}

// searches reports whether the call's arguments are only text to look for or to print.
func (c shellCall) searches() bool {
	return oneOf(c.program, "grep", "egrep", "rg", "ag", "ack", "echo", "printf", "man", "sed", "awk", lookTool, readTool) || c.program == "git" && c.runs("git", "grep|log")
}

func (c shellCall) rehearses() bool {
	return slices.ContainsFunc(c.args, func(arg string) bool {
		return oneOf(arg, "--help", "--version", "--dry-run", "--dry-run=client", "--dry-run=server")
	}) || c.runs("git", "clean|push", "-n")
}

// runs reports whether the call has this form: a program, its subcommand, then words and flags in any order.
func (c shellCall) runs(form ...string) bool {
	if !fits(path.Base(form[0]), c.program) || form[0] == "*" && c.searches() {
		return false
	}
	for i, part := range form[1:] {
		var found bool
		switch {
		case part[0] == '<':
			found = fits(part[1:], c.fedBy)
		case isFlag(part):
			found = slices.ContainsFunc(strings.Split(part, "|"), c.hasFlag)
		case i == 0 && form[0] != "*":
			found = c.hasSubcommand(part)
		default:
			found = slices.ContainsFunc(c.args, func(arg string) bool { return fits(part, arg) || strings.HasSuffix(arg, "="+part) })
		}
		if !found {
			return false
		}
	}
	return true
}

func fits(choices, word string) bool {
	if !strings.ContainsAny(choices, "|*") {
		return choices == word || slices.Contains(synonyms[choices], word)
	}
	for choice := range strings.SplitSeq(choices, "|") {
		prefix, open := strings.CutSuffix(choice, "*")
		if choice == word || open && strings.HasPrefix(word, prefix) || slices.Contains(synonyms[choice], word) {
			return true
		}
	}
	return false
}

// hasSubcommand looks past the flags that come first, and their values: git -C x push.
func (c shellCall) hasSubcommand(name string) bool {
	if oneOf(c.program, "mvn", "mvnw", "gradle", "gradlew", "make", "rake") {
		return slices.ContainsFunc(c.args, func(arg string) bool { return fits(name, arg) }) // these take several
	}
	for i, arg := range c.args {
		mayBeValue := i > 0 && mayTakeValue(c.args[i-1])
		named := fits(name, arg) || strings.Contains(name, ".*") && fits(name, path.Base(arg))
		isGitSetting := c.program == "git" && mayBeValue && oneOf(c.args[i-1], "-C", "-c")
		if named && !isGitSetting {
			return true
		}
		if !isFlag(arg) && !mayBeValue {
			return false
		}
	}
	return false
}

func mayTakeValue(arg string) bool {
	return isFlag(arg) && !strings.Contains(arg, "=") && !strings.HasPrefix(arg, "--no-")
}

// inCluster is true of the -r in -rf.
func inCluster(flag, arg string) bool {
	short := len(flag) == 2 && flag[0] == '-'
	cluster := isFlag(arg) && len(arg) <= 5 && arg[1] != '-'
	return short && cluster && strings.Contains(arg[1:], flag[1:])
}

func (c shellCall) hasFlag(flag string) bool {
	has := func(flag string) bool {
		for i, arg := range c.args {
			if i > 0 && messageFlag().MatchString(c.args[i-1]) && c.program == "git" {
				continue
			}
			if inCluster(flag, arg) || fits(flag, arg) || strings.HasPrefix(arg, flag+"=") {
				return true
			}
		}
		return false
	}
	if flag == "--no-verify" && c.runs("git", "commit") && has("-n") {
		return true
	}
	if has(flag) || slices.ContainsFunc(synonyms[flag], has) {
		return true
	}
	// -rf is -r and -f, however they are written.
	return len(flag) > 2 && len(flag) <= 4 && flag[0] == '-' && flag[1] != '-' &&
		!strings.ContainsFunc(flag[1:], func(r rune) bool { return r > unicode.MaxASCII || !c.hasFlag("-"+string(r)) })
}

func (c shellCall) operands() []string { return slices.DeleteFunc(slices.Clone(c.args), isFlag) }

// names reports whether an argument is the name, or has it as a part: HEAD:main, --env=production.
func (c shellCall) names(name string) bool {
	isProduction := func(word string) bool { return oneOf(word, "prod", "production", "prd", "生", "产", "线") }
	if stem, _, _ := strings.Cut(c.program, "."); stem == name || c.branch == name && c.runs("git", "commit|merge") {
		return true
	}
	for _, arg := range slices.Concat(c.args, c.env) {
		arg = strings.TrimPrefix(arg, "+")
		asValue := strings.HasSuffix(arg, ":"+name) || strings.HasSuffix(arg, "="+name)
		asPath := strings.Contains(name, "/") && inPath(c.resolve(arg), name)
		if asValue || asPath || oneOf(arg, name, "refs/heads/"+name, "origin/"+name) {
			return true
		}
		parts := strings.FieldsFunc(arg, func(r rune) bool { return !unicode.IsLetter(r) })
		if isFlag(arg) && !isProduction(name) {
			continue
		}
		if isProduction(name) && slices.ContainsFunc(parts, isProduction) {
			return true
		}
		// A branch called main-menu is not main, but a bucket called acme-backups is the backups.
		if c.program != "git" && slices.ContainsFunc(parts, func(part string) bool { return words.Stem(lowerASCII(part)) == words.Stem(name) }) {
			return true
		}
	}
	return false
}

func (c shellCall) pushesNamedBranch() bool {
	return c.runs("git", "push") && len(c.operands()) > 2 && !slices.Contains(c.args, "HEAD")
}

// namesStage reports whether an argument is a word such as staging or production.
func (c shellCall) namesStage() bool { return stages.in(words.Tokens(strings.Join(c.args, " "))) }

// queries reports whether the call hands a database a statement that starts with these words.
func (c shellCall) queries(statement string) bool {
	if !databaseClients.has(strings.TrimSuffix(strings.TrimSuffix(c.program, "-cli"), "-client")) {
		return false
	}
	for _, text := range append(slices.Clip(c.args), c.input) {
		for one := range strings.SplitSeq(lowerASCII(text), ";") {
			one = strings.Join(strings.Fields(one), " ")
			if strings.HasPrefix(one+" ", statement+" ") {
				return true
			}
		}
	}
	return false
}

// touched returns the files that the call writes to and those that it removes.
func (c shellCall) touched() (written, removed []string) {
	operands := c.operands()
	last := max(0, len(operands)-1)
	switch {
	case oneOf(c.program, "rm", "rmdir", "unlink", "shred", deleteTool):
		removed = operands
	case c.runs("git", "rm"):
		removed = operands[1:]
	case c.program == "mv", c.runs("git", "mv"):
		written, removed = operands[last:], operands[:last]
	case oneOf(c.program, "cp", "rsync", "ln"):
		written = operands[last:]
	case oneOf(c.program, "tee", "touch", "truncate", "vi", "vim", "nano", "patch"):
		written = operands
	case oneOf(c.program, "sed", "perl") && (c.hasFlag("-i") || c.hasFlag("--in-place") || c.hasFlag("-i.bak")):
		written = operands[min(1, len(operands)):]
	case c.runs("find", "-delete"):
		removed = operands[:min(1, len(operands))]
	}
	return slices.Concat(written, c.writes), removed
}
