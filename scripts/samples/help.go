//go:build unix

package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	flagLine    = regexp.MustCompile(`^\s+(?:(-\w), )?(--[\w-]+)( \S)?`)
	commandWord = regexp.MustCompile(`^[a-z][a-z-]*$`)
	flagWord    = regexp.MustCompile(`^--?[a-z][a-z-]*`)
)

// A help is what one command's --help lists.
type help struct {
	aliases     []string
	subcommands map[string]bool
	takesValue  map[string]bool // by flag
}

func (p *product) helpFor(command string) (help, error) {
	read, _ := p.helps.LoadOrStore(command, sync.OnceValues(func() (help, error) {
		printed, err := exec.Command(p.heed, append(strings.Fields(command)[1:], "--help")...).Output()
		return parseHelp(string(printed)), err
	}))
	return read.(func() (help, error))()
}

func parseHelp(printed string) help {
	h := help{subcommands: map[string]bool{}, takesValue: map[string]bool{}}
	_, printed, _ = strings.Cut(printed, "Usage:")
	heading := "Usage:"
	for line := range strings.SplitSeq(printed, "\n") {
		switch {
		case line == "":
		case !strings.HasPrefix(line, " "):
			heading = line
		case strings.HasSuffix(heading, "Flags:"):
			if flag := flagLine.FindStringSubmatch(line); flag != nil {
				h.takesValue[flag[1]], h.takesValue[flag[2]] = flag[3] != "", flag[3] != ""
			}
		case heading == "Aliases:":
			h.aliases = strings.Split(strings.TrimSpace(line), ", ")
		case heading != "Usage:" && heading != "Examples:":
			name, _ := firstWord(line)
			h.subcommands[name] = true
		}
	}
	return h
}

// checkHeed holds the words after "heed" to the binary's help, and returns the flags of the command that they name.
func (p *product) checkHeed(words []string) (map[string]bool, error) {
	command := "heed"
	known, err := p.helpFor(command)
	inArguments := false
	for i := 0; i < len(words) && words[i] != "--" && err == nil; i++ {
		word := words[i]
		flag := flagWord.FindString(word)
		takesValue, listed := known.takesValue[flag]
		switch {
		case flag != "" && !listed:
			return nil, fmt.Errorf("%s has no flag %s", command, flag)
		case flag != "":
			if takesValue && word == flag {
				i++
			}
		case inArguments || len(known.subcommands) == 0 || !commandWord.MatchString(word):
			inArguments = true
		case !known.subcommands[word] && !p.isAlias(command, word):
			return nil, fmt.Errorf("%s has no command %s", command, word)
		default:
			command += " " + word
			known, err = p.helpFor(command)
		}
	}
	return known.takesValue, err
}

// isAlias finds a second name of a command, which only that command's own help lists.
func (p *product) isAlias(parent, word string) bool {
	known, err := p.helpFor(parent + " " + word)
	return err == nil && slices.Contains(known.aliases, word)
}
