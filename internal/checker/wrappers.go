package checker

import (
	"slices"
	"strings"
)

// wrappers run the command that follows their own flags. The value lists the flags that take a value.
var wrappers = map[string]string{
	"sudo": "-u -g", "doas": "-u", "env": "-u -C", "time": "", "nohup": "", "nice": "-n", "command": "", "exec": "", "timeout": "-s -k",
	"xargs": "-I -n -P -d -L", "watch": "-n", "npx": "-p", "bunx": "", "uvx": "", "uv run": "--with", "poetry run": "", "pipenv run": "",
	"bundle exec": "", "pnpm exec": "", "pnpm dlx": "", "python -m": "", "python3 -m": "",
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
