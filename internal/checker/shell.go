package checker

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// shellCall is one program that a command runs.
type shellCall struct {
	program string
	args    []string
	// writes are the targets of its redirections, and input its here-document.
	writes []string
	// env has the variables that are set for it alone.
	env   []string
	input string
	// folder is where an earlier cd has taken it.
	folder string
	// branch is what an earlier call has checked out, and fedBy the program whose output is piped into it.
	branch, fedBy string
	at            span

	written, removed, installed []string
}

const maxWrappers = 8

// wrappers run the command that follows their own flags. The value lists the flags that take a value.
var wrappers = map[string]string{
	"sudo": "-u -g", "doas": "-u", "env": "-u -C", "time": "", "nohup": "", "nice": "-n", "command": "", "exec": "", "timeout": "-s -k",
	"xargs": "-I -n -P -d -L", "watch": "-n", "npx": "-p", "bunx": "", "uvx": "", "uv run": "--with", "poetry run": "", "pipenv run": "",
	"bundle exec": "", "pnpm exec": "", "pnpm dlx": "", "python -m": "", "python3 -m": "",
}

var shellPrompt = words.Pattern("(?m)^(?:\\$ |```\\w*$)")

// parseShell returns every program that a script runs, however it is nested or wrapped.
func parseShell(script string, offset int) (calls []shellCall, unparsed bool) {
	script = shellPrompt().ReplaceAllStringFunc(script, func(s string) string { return strings.Repeat(" ", len(s)) })
	s := shellReader{}
	s.read(script, func(node syntax.Node) span {
		end := min(int(node.End().Offset()), len(script))
		return span{offset + min(int(node.Pos().Offset()), end), offset + end}
	})
	return s.calls, s.unparsed
}

type shellReader struct {
	calls          []shellCall
	unparsed       bool
	folder, branch string
	depth          int
}

func (s *shellReader) read(script string, place func(syntax.Node) span) {
	if nestedTooDeep(script) {
		s.unparsed = true
		return
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		s.unparsed = true
		return
	}
	piped := map[*syntax.Stmt]bool{}
	syntax.Walk(file, func(node syntax.Node) bool {
		if pipe, ok := node.(*syntax.BinaryCmd); ok && pipe.Op == syntax.Pipe {
			piped[pipe.Y] = true
		}
		statement, ok := node.(*syntax.Stmt)
		if !ok {
			return true
		}
		call := shellCall{at: place(statement)}
		if piped[statement] && len(s.calls) > 0 {
			call.fedBy = s.calls[len(s.calls)-1].program
		}
		for _, r := range statement.Redirs {
			switch {
			case r.Hdoc != nil:
				call.input = wordText(r.Hdoc.Parts, script)
			case r.Op == syntax.RdrOut || r.Op == syntax.AppOut || r.Op == syntax.RdrAll || r.Op == syntax.AppAll:
				call.writes = append(call.writes, wordText(r.Word.Parts, script))
			}
		}
		var argv []string
		if simple, ok := statement.Cmd.(*syntax.CallExpr); ok {
			call.at = place(simple)
			for _, set := range simple.Assigns {
				if set.Value != nil {
					call.env = append(call.env, "="+wordText(set.Value.Parts, script))
				}
			}
			for _, word := range simple.Args {
				argv = append(argv, wordText(word.Parts, script))
			}
		}
		s.add(call, argv)
		return true
	})
}

// nestedTooDeep keeps the parser, which recurses, from running out of stack.
func nestedTooDeep(script string) bool {
	depth := 0
	for _, b := range []byte(script) {
		switch b {
		case '(', '{':
			if depth++; depth > contracts.MaxNesting {
				return true
			}
		case ')', '}':
			depth = max(0, depth-1)
		}
	}
	return false
}

// runOn lets the calls from the first on name the host that ssh runs them on.
func (s *shellReader) runOn(outer shellCall, first int) {
	operands := outer.operands()
	if outer.program != "ssh" || len(operands) == 0 {
		return
	}
	for i := first; i < len(s.calls); i++ {
		s.calls[i].env = append(slices.Clip(s.calls[i].env), "="+operands[0])
	}
}

func (s *shellReader) add(call shellCall, argv []string) {
	call.folder, call.branch = s.folder, s.branch
	if len(argv) > 0 {
		call.program, call.args = path.Base(argv[0]), argv[1:]
	}
	if call.program == "" && len(call.writes) == 0 {
		return
	}
	call.written, call.removed = call.touched()
	call.installed = call.installs()
	s.calls = append(s.calls, call)
	if s.depth++; s.depth > maxWrappers || strings.Contains(call.program, "$") {
		s.unparsed = true
	} else if script, inner := call.inner(); script != "" {
		first := len(s.calls)
		s.read(script, func(syntax.Node) span { return call.at })
		s.runOn(call, first)
	} else if len(inner) > 0 {
		s.add(shellCall{at: call.at, input: call.input, fedBy: call.fedBy, env: call.env}, inner)
	}
	s.depth--
	if call.program == "cd" && len(call.args) == 1 {
		s.folder = call.resolve(call.args[0])
	}
	if call.program == "git" && len(call.args) > 1 && oneOf(call.args[0], "checkout", "switch") && !slices.Contains(call.args, "--") {
		s.branch = call.operands()[min(1, len(call.operands())-1)]
	}
}

// inner returns what the call runs in its turn, as a script or as arguments.
func (c shellCall) inner() (script string, argv []string) {
	after := func(marks ...string) []string {
		if i := slices.IndexFunc(c.args, func(arg string) bool { return slices.Contains(marks, arg) }); i >= 0 {
			return c.args[i+1:]
		}
		return nil
	}
	switch c.program {
	case "sh", "bash", "zsh", "dash", "su":
		if rest := after("-c", "-lc", "-ec", "-xc", "-ic"); len(rest) > 0 {
			return rest[0], nil
		}
		return c.input, nil
	case "eval":
		return strings.Join(c.args, " "), nil
	case "ssh":
		rest := skipFlags(c.args, "-i -p -l -o -F -J")
		return strings.Join(rest[min(1, len(rest)):], " "), nil
	case "find":
		return "", after("-exec", "-execdir")
	case "kubectl":
		return "", after("--")
	case "docker", "podman":
		rest := skipFlags(after("exec"), "-u -e -w")
		return "", rest[min(1, len(rest)):]
	}
	if len(c.args) > 0 {
		if valued, ok := wrappers[c.program+" "+c.args[0]]; ok {
			return "", skipFlags(c.args[1:], valued)
		}
	}
	valued, ok := wrappers[c.program]
	if !ok || c.program == "command" && slices.Contains(c.args, "-v") {
		return "", nil
	}
	rest := skipFlags(c.args, valued)
	if c.program == "timeout" {
		rest = rest[min(1, len(rest)):]
	}
	return "", rest
}

func skipFlags(args []string, valued string) []string {
	for len(args) > 0 && (isFlag(args[0]) || strings.Contains(args[0], "=") && !strings.Contains(args[0], " ")) {
		if len(args) > 1 && slices.Contains(strings.Fields(valued), args[0]) {
			args = args[1:]
		}
		args = args[1:]
	}
	return args
}

func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' }

// wordText removes quoting. An expansion stays as it was written.
func wordText(parts []syntax.WordPart, script string) string {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(strings.ReplaceAll(part.Value, `\`, ""))
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			text.WriteString(wordText(part.Parts, script))
		default:
			end := min(int(part.End().Offset()), len(script))
			text.WriteString(script[min(int(part.Pos().Offset()), end):end])
		}
	}
	return text.String()
}

func (c shellCall) resolve(name string) string {
	if path.IsAbs(name) || strings.HasPrefix(name, "~") {
		return path.Clean(name)
	}
	return path.Join(c.folder, name)
}

var (
	messageFlag  = words.Pattern(`^(?:-[a-zA-Z]*m|--message)$`)
	hereDocument = words.Pattern(`(?s)^\$\(cat <<-?\s*['"]?\w+['"]?\n(.*)\n\s*\w+\s*\)$`)
)

// commitMessage returns the message that a command commits with, or nil.
func commitMessage(calls []shellCall, text string, set *packs.Set) *prose {
	var paragraphs []string
	for _, call := range calls {
		if !call.runs("git", "commit") {
			continue
		}
		for i, arg := range call.args {
			if message, ok := strings.CutPrefix(arg, "--message="); ok {
				paragraphs = append(paragraphs, message)
			} else if messageFlag().MatchString(arg) && i+1 < len(call.args) {
				paragraphs = append(paragraphs, hereDocument().ReplaceAllString(call.args[i+1], "$1"))
			}
		}
		if call.input != "" {
			paragraphs = append(paragraphs, call.input)
		}
		break
	}
	message := strings.Join(paragraphs, "\n\n")
	if message == "" || strings.HasPrefix(message, "$") {
		return nil
	}
	return newProse(message, strings.Index(text, message), set)
}
