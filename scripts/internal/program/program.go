// Package program runs the other programs that a release needs, such as go, git, pip and npm.
package program

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Runner says where programs run.
type Runner struct {
	Dir string
	// Env is added to this process's environment.
	Env []string
}

// Run returns what a program printed. The error of one that fails has its own words.
func (r Runner) Run(ctx context.Context, name string, args ...string) (string, error) {
	var out, complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Env = r.Dir, append(os.Environ(), r.Env...)
	cmd.Stdout, cmd.Stderr = &out, &complaints
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s%s", name, strings.Join(args, " "), err, &out, &complaints)
	}
	return strings.TrimSpace(out.String()), nil
}
