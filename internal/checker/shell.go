package checker

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/heed-project/heed/contracts"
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
