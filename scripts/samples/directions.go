//go:build unix

package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const directionStart = "<!-- sample:"

// Directions say how to run the next block. docs/development.md explains each.
type directions struct {
	exits   []int    // of the block's last commands
	varies  []string // words of the shown output that differ in each run
	file    string
	schema  string
	serves  string // the address at which the block listens, in the background
	standIn string // a URL, and then what the model behind it replies
	before  string
	after   string
	prints  bool
	inCI    string // the file that runs the block's commands
	notRun  string // why nothing does
}

func (p *pageParser) addComment(line int, comment string) {
	direction, ok := strings.CutPrefix(strings.TrimSpace(comment), directionStart)
	if !ok {
		return
	}
	direction, rest, closed := strings.Cut(direction, "-->")
	if !closed || rest != "" {
		p.faults = append(p.faults, remark{line, "a direction must end its line with -->"})
		return
	}
	name, value := firstWord(direction)
	switch name {
	case "run":
		start := line + strings.Count(direction[:strings.LastIndex(direction, value)], "\n")
		p.steps = append(p.steps, step{line: start, language: "sh", body: value + "\n", hidden: true})
	case "foreign":
		p.foreign = append(p.foreign, strings.Fields(value)...)
	default:
		if err := p.pending.set(name, value); err != nil {
			p.faults = append(p.faults, remark{line, err.Error()})
		} else if p.waiting == 0 {
			p.waiting = line
		}
	}
}

func (d *directions) set(name, value string) error {
	texts := map[string]*string{
		"file": &d.file, "schema": &d.schema, "serves": &d.serves, "stand-in": &d.standIn,
		"before": &d.before, "after": &d.after, "in-ci": &d.inCI, "not-run": &d.notRun,
	}
	switch {
	case name == "prints":
		d.prints = true
	case value == "":
		return fmt.Errorf("the direction %q is unknown, or lacks its value", name)
	case name == "varies":
		d.varies = append(d.varies, strings.Fields(value)...)
	case name == "exit":
		for _, word := range strings.Fields(value) {
			code, err := strconv.Atoi(word)
			if err != nil {
				return errors.New("exit takes the codes of the block's last commands")
			}
			d.exits = append(d.exits, code)
		}
	case texts[name] != nil:
		*texts[name] = value
	default:
		return fmt.Errorf("unknown direction %q", name)
	}
	return nil
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	end := strings.IndexAny(text, " \t\r\n")
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimSpace(text[end:])
}
