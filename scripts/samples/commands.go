//go:build unix

package main

import (
	"errors"
	"fmt"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A command is what a reader types at one prompt.
type command struct {
	line  int
	text  string
	shown string // the output under it, in a console block
	exit  int
}

func (s step) isShell() bool {
	return s.language == "console" || s.language == "sh" || s.language == "bash"
}

// commands splits a console or sh block.
func (s step) commands() ([]command, error) {
	var all []command
	unfinished := false
	for i, line := range strings.Split(strings.TrimSuffix(s.body, "\n"), "\n") {
		typed, starts := s.typedIn(line)
		switch {
		case unfinished:
			all[len(all)-1].text += "\n" + line
		case starts:
			all = append(all, command{line: s.line + i, text: typed})
		case s.language != "console":
			continue
		case len(all) == 0:
			return nil, errors.New(`a console block starts with "$ "`)
		default:
			all[len(all)-1].shown += line + "\n"
			continue
		}
		var err error
		if unfinished, err = goesOn(all[len(all)-1].text); err != nil {
			return nil, err
		}
	}
	switch {
	case unfinished:
		return nil, errors.New("the last command is not finished")
	case len(all) == 0:
		return nil, errors.New("the block has no command")
	case len(s.exits) > len(all):
		return nil, fmt.Errorf("%d exit codes for %d commands", len(s.exits), len(all))
	}
	for i, code := range s.exits {
		all[len(all)-len(s.exits)+i].exit = code
	}
	return all, nil
}

// typedIn returns the command that starts on a line, if one does.
func (s step) typedIn(line string) (string, bool) {
	if s.language == "console" {
		return strings.CutPrefix(line, "$ ")
	}
	line = strings.TrimSpace(line)
	return line, line != "" && !strings.HasPrefix(line, "#")
}

// goesOn says whether a shell would ask for another line.
func goesOn(typed string) (bool, error) {
	if strings.HasSuffix(typed, `\`) {
		return true, nil
	}
	_, err := syntax.NewParser().Parse(strings.NewReader(typed+"\n"), "")
	if syntax.IsIncomplete(err) {
		return true, nil
	}
	return false, err
}

// callsIn returns each program that some shell text runs, with its arguments. Text that is only like shell, such as
// a usage line, is taken as one call.
func callsIn(typed string) [][]string {
	file, err := syntax.NewParser().Parse(strings.NewReader(typed), "")
	if err != nil {
		return [][]string{strings.Fields(typed)}
	}
	var calls [][]string
	syntax.Walk(file, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 {
			var words []string
			for _, word := range call.Args {
				words = append(words, typed[word.Pos().Offset():word.End().Offset()])
			}
			calls = append(calls, words)
		}
		return true
	})
	return calls
}
