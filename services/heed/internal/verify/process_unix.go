//go:build unix

package verify

import (
	"os/exec"
	"syscall"
)

// killWithChildren gives a program a process group of its own, so that a timeout leaves nothing running.
func killWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// lostItsReader tells the ordinary end of a pipe's writer, as in "yes | head", from a kill.
func lostItsReader(exit *exec.ExitError) bool {
	status, ok := exit.Sys().(syscall.WaitStatus)
	return ok && status.Signal() == syscall.SIGPIPE
}
