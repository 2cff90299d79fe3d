// Command heed keeps a live record of what people require of an agent, says what applies to a task,
// and checks drafts against it.
package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strconv"
	"strings"
	_ "time/tzdata" // so that a machine with no zone files reads dates the same way

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

// exitCode ends a command that has said all it has to say.
type exitCode int

const (
	exitDone exitCode = iota
	exitFail
	exitCouldNotRun
	exitUnknown
)

func (c exitCode) Error() string { return "exit code " + strconv.Itoa(int(c)) }

func main() {
	a := &app{out: screen.New(os.Stdout), notes: screen.New(os.Stderr)}
	os.Exit(int(a.run(context.Background())))
}

func (a *app) run(ctx context.Context) exitCode {
	err := cmp.Or(a.root().ExecuteContext(ctx), a.out.Err())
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
