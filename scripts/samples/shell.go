//go:build unix

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

const commandTimeout = 2 * time.Minute

// A shell is one bash for a whole page, so that variables, functions and the folder carry over as they do for a reader.
type shell struct {
	process *exec.Cmd
	input   io.Writer
	exits   *bufio.Scanner
	files   string // for each command and its output
	count   int
}

func startShell(dir, files string, env []string) (*shell, error) {
	process := exec.Command("bash", "--noprofile", "--norc", "-o", "pipefail")
	process.Dir, process.Env = dir, env
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &shell{process: process, input: input, exits: bufio.NewScanner(output), files: files}, process.Start()
}

// run returns what a command printed on both streams, and its exit code.
func (s *shell) run(ctx context.Context, typed string) (string, int, error) {
	ctx, cancel := context.WithTimeout(ctx, commandTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, s.kill)()

	s.count++
	script := filepath.Join(s.files, strconv.Itoa(s.count))
	if err := os.WriteFile(script, []byte(typed+"\n"), 0o600); err != nil {
		return "", 0, err
	}
	_, err := fmt.Fprintf(s.input, "source '%[1]s' >'%[1]s.out' 2>&1 </dev/null; echo $?\n", script)
	if err != nil || !s.exits.Scan() {
		return "", 0, errors.Join(errors.New("the shell has ended"), ctx.Err())
	}
	exit, err := strconv.Atoi(s.exits.Text())
	if err != nil {
		return "", 0, err
	}
	printed, err := os.ReadFile(script + ".out")
	return string(printed), exit, err
}

// kill ends the shell and all that it left in the background: they are one process group.
func (s *shell) kill() { _ = syscall.Kill(-s.process.Process.Pid, syscall.SIGKILL) }

func (s *shell) close() {
	s.kill()
	_ = s.process.Wait()
}
