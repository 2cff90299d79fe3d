package verify

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

func parseScript(script string) (*syntax.File, error) {
	return syntax.NewParser().Parse(strings.NewReader(script), "")
}

// notRun is why a program did not run to its end.
type notRun string

func (n notRun) Error() string { return string(n) }

// execute runs a script as bash would under set -e -o pipefail. The shell is in this process, so that a program
// that is missing or killed is seen wherever it stands, even in a pipe or before "|| true".
func execute(ctx context.Context, script, dir string, timeout time.Duration, output *os.File) (Status, string) {
	program, err := parseScript(script)
	if err != nil {
		return Error, err.Error()
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, notRun("timed out after "+timeout.String()))
	defer cancel()

	start := func(ctx context.Context, args []string) error {
		err := startProgram(ctx, args)
		if why, ok := errors.AsType[notRun](err); ok {
			stop(why)
		}
		return err
	}
	shell, err := interp.New(interp.Dir(dir), interp.StdIO(nil, output, output), interp.Params("-e", "-o", "pipefail"),
		interp.ExecHandlers(func(interp.ExecHandlerFunc) interp.ExecHandlerFunc { return start }))
	if err != nil {
		return Error, err.Error()
	}
	began := time.Now()
	err = shell.Run(ctx, program)
	code, exited := errors.AsType[interp.ExitStatus](err)
	switch {
	case ctx.Err() != nil:
		return Error, context.Cause(ctx).Error()
	case err == nil:
		return Pass, "in " + time.Since(began).Round(100*time.Millisecond).String()
	case !exited:
		return Error, err.Error()
	case meaningOf(int(code)) != "":
		return Error, fmt.Sprintf("exit code %d: %s", code, meaningOf(int(code)))
	}
	return Fail, fmt.Sprintf("exit code %d", code)
}

// meaningOf knows the codes by which another shell says that a program of its own did not run to its end.
func meaningOf(code int) string {
	switch code {
	case 126:
		return "a program could not be started"
	case 127:
		return "a program was not found"
	case 128 + 1, 128 + 2, 128 + 9, 128 + 15:
		return "a program was killed"
	}
	return ""
}

func startProgram(ctx context.Context, args []string) error {
	shell := interp.HandlerCtx(ctx)
	path, err := interp.LookPathDir(shell.Dir, shell.Env, args[0])
	if err != nil {
		return notRun(args[0] + " was not found, or is not executable")
	}
	cmd := exec.CommandContext(ctx, path, args[1:]...)
	cmd.Args[0], cmd.Dir, cmd.Env = args[0], shell.Dir, exported(shell.Env)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = shell.Stdin, shell.Stdout, shell.Stderr
	cmd.WaitDelay = 2 * time.Second
	killWithChildren(cmd)

	err = cmd.Run()
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		return nil
	case !exited:
		return notRun(fmt.Sprintf("%s could not be run: %v", args[0], err))
	case exit.Exited():
		return interp.ExitStatus(max(uint8(exit.ExitCode()), 1))
	case lostItsReader(exit):
		return interp.ExitStatus(128 + 13)
	}
	return notRun(fmt.Sprintf("%s was killed (%v)", args[0], exit))
}

func exported(env expand.Environ) []string {
	// A name can come more than once, and its last value holds.
	latest := map[string]expand.Variable{}
	for name, variable := range env.Each {
		latest[name] = variable
	}
	list := []string{}
	for name, variable := range latest {
		if variable.IsSet() && variable.Exported && variable.Kind == expand.String {
			list = append(list, name+"="+variable.Str)
		}
	}
	return list
}
