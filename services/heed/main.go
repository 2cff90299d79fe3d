// Command heed keeps a live record of what people require of an agent, says what applies to a task,
// and checks drafts against it.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	_ "time/tzdata" // so that a machine with no zone files reads dates the same way

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/screen"
	_ "github.com/heed-project/heed/services/heed/internal/shortlived" // so that a hook starts sooner
)

// exitCode ends a command that has said all it has to say.
type exitCode int

const (
	exitDone exitCode = iota
	exitFail
	exitCouldNotRun
	exitUnknown
	exitNeedsPerson // verify or done needs a named person

	exitAsk = exitUnknown // the gate waits for the person
)

func (c exitCode) Error() string { return "exit code " + strconv.Itoa(int(c)) }

func main() {
	a := &app{out: screen.New(os.Stdout), notes: screen.New(os.Stderr)}
	os.Exit(int(a.run(context.Background())))
}

// runsHook reports whether the arguments name `heed hook`, also after a flag that does not exist.
func runsHook(root *cobra.Command, args []string) bool {
	if !slices.Contains(args, "hook") {
		return false
	}
	cmd, _, _ := root.Find(args)
	return cmd == nil || cmd == root || cmd.Name() == "hook"
}

// runHook never fails, since a host takes most exit codes as an order to block the person's work.
func (a *app) runHook(ctx context.Context, root *cobra.Command) {
	excuse := func(cause any) {
		message := fmt.Sprintf("Heed's hook could not run, so the work goes on unchecked: %v", cause)
		_ = a.out.JSON(map[string]string{"systemMessage": screen.OneLine(message)})
	}
	defer func() {
		if cause := recover(); cause != nil {
			excuse(cause)
		}
	}()
	if err := root.ExecuteContext(ctx); err != nil {
		excuse(err)
	}
}

func (a *app) run(ctx context.Context) exitCode {
	root := a.root()
	if runsHook(root, os.Args[1:]) {
		a.runHook(ctx, root)
		return exitDone
	}
	err := cmp.Or(root.ExecuteContext(ctx), a.out.Err())
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return code
	}
	problem, refused := errors.AsType[*contracts.Problem](err)
	if a.json {
		if !refused {
			problem = &contracts.Problem{Title: "Could not run", Code: contracts.CodeNotRun, Detail: err.Error()}
		}
		_ = a.out.JSON(problem)
	}
	lead := screen.Bad("heed: ")
	for line := range strings.Lines(strings.TrimSpace(err.Error())) {
		a.notes.Line(lead, screen.Plain(strings.TrimRight(line, "\n")))
		lead = screen.Plain("  ")
	}
	if refused && problem.Code == contracts.CodeUnauthorized {
		a.notes.Line(screen.Faint("Set HEED_TOKEN to the token that the server was started with."))
	}
	return exitCouldNotRun
}
