package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"github.com/heed-project/heed/services/heed/internal/screen"
)

// program is the real binary, built once.
var program string

// settings keep a test off the usual port, and let a server that it loses track of end by itself.
var settings = []string{"HEED_ENCODER=off", "HEED_LISTEN=127.0.0.1:0", "HEED_IDLE_EXIT=2m", "HEED_SPACE=test", "TZ=UTC"}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "heed-bin")
	if err != nil {
		panic(err)
	}
	if program = filepath.Join(dir, "heed"); runtime.GOOS == "windows" {
		program += ".exe"
	}
	code := 1
	build := exec.CommandContext(context.Background(), "go", "build", "-o", program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0") // as it ships, also when the tests run with the race detector
	if out, err := build.CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "build heed: %v\n%s", err, out)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// ledgerDir is a data folder to run heed on.
type ledgerDir string

func newLedger(t testing.TB) ledgerDir {
	dir := ledgerDir(filepath.Join(t.TempDir(), "data"))
	t.Cleanup(func() { dir.run(t, "stop") })
	return dir
}

func (d ledgerDir) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), program, args...)
	env := slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "HEED_") })
	cmd.Env = slices.Concat(env, settings, []string{"HEED_DATA=" + string(d)})
	return cmd
}

func (d ledgerDir) run(t testing.TB, args ...string) string {
	t.Helper()
	out, err := d.command(args...).CombinedOutput()
	if err != nil {
		t.Errorf("heed %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func decoded[T any](t testing.TB, d ledgerDir, args ...string) (value T) {
	t.Helper()
	if out := d.run(t, append(args, "--json")...); json.Unmarshal([]byte(out), &value) != nil {
		t.Fatalf("heed %s printed %q", strings.Join(args, " "), out)
	}
	return value
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			dir := ledgerDir(filepath.Join(env.WorkDir, "data"))
			env.Vars = append(env.Vars, settings...)
			env.Setenv("HEED_DATA", string(dir))
			env.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Defer(func() { _ = dir.command("stop").Run() })
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "quoted": quoted},
	})
}

// exits runs a command, and asks for one exit code: exits 2 heed say.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if got := fmt.Sprint(err); got != "exit status "+args[0] {
		ts.Fatalf("got %s, want exit status %s", got, args[0])
	}
}

// quoted writes a file from a Go string literal without its quotes, repeated if a count follows.
func quoted(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	times, err := strconv.Atoi(append(args, "1")[2])
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Repeat(text, times)), 0o600))
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) || cmd.Short == "" {
			t.Errorf("the help of %q lacks a summary or an example", cmd.CommandPath())
		}
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit((&app{notes: screen.New(t.Output())}).root())
}
