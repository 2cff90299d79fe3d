package setup

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/shell"
)

// Program is how a host is to call Heed.
type Program struct {
	Path string
	// Flags follow the subcommand, such as --space shop.
	Flags []string
}

// ThisProgram names the running program: as heed where the PATH leads to it, which also works
// for others who share the project, and otherwise by its whole path.
func ThisProgram(flags []string) (Program, error) {
	self, err := os.Executable()
	if IsThisProgram("heed") {
		self = "heed"
	}
	return Program{Path: filepath.ToSlash(self), Flags: flags}, err
}

// IsThisProgram reports whether a name or path leads to the running program.
func IsThisProgram(name string) bool {
	self, _ := os.Executable()
	found, _ := exec.LookPath(name)
	a, errA := os.Stat(self)
	b, errB := os.Stat(found)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

func (p Program) arguments(subcommand ...string) []string { return slices.Concat(subcommand, p.Flags) }

func (p Program) hookCommand(host string) string {
	words := append([]string{p.Path}, p.arguments("hook", host)...)
	for i, word := range words {
		if strings.Trim(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:") != "" {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// hookProgram reads a command that runs Heed's hook for a host. plain says that nothing stands before
// the program, as in a command that init wrote.
func hookProgram(command, host string) (p Program, plain, ok bool) {
	words, err := shell.Fields(command, func(string) string { return "" })
	if err != nil { // a pipe or a list, which is the person's own work
		words = append([]string{""}, strings.Fields(command)...)
	}
	for i := 0; i+2 < len(words); i++ {
		if isHeed(words[i]) && words[i+1] == "hook" && words[i+2] == host {
			return Program{Path: words[i], Flags: words[i+3:]}, i == 0 && !strings.Contains(command, "$"), true
		}
	}
	return p, false, false
}

func isHeed(program string) bool {
	return strings.HasPrefix(path.Base(filepath.ToSlash(program)), "heed") || program != "" && IsThisProgram(program)
}

// over keeps the flags of an earlier init, unless new ones were given.
func (p Program) over(was Program) Program {
	if len(p.Flags) == 0 {
		p.Flags = was.Flags
	}
	return p
}

func (p Program) supersedes(was Program) bool {
	return p.Path != was.Path || !slices.Equal(p.over(was).Flags, was.Flags)
}
