package verify

import "os/exec"

// killWithChildren keeps the default, which ends only the program itself.
func killWithChildren(*exec.Cmd) {}

func lostItsReader(*exec.ExitError) bool { return false }
