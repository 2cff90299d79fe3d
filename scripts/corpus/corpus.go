// Package corpus reads the labelled dialogues that the built-in reader learns from.
// README.md describes the format.
package corpus

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
)

// Dialogue is a run of turns whose spans may point at each other.
type Dialogue struct {
	File  string
	Line  int
	Turns []Turn
}

// Turn is one message with its labels taken out of the text.
type Turn struct {
	Source  byte // u, v, a or f
	Speaker string
	Text    string
	Spans   []Span
	Marks   []Mark
}

// Span is a labelled stretch of a turn, in bytes.
type Span struct {
	Start, End           int
	ID                   string
	Kind, Strength, Life string
	Paid                 bool
	Links                []Link
}

// Link points at an earlier span of the dialogue.
type Link struct {
	Sign   byte
	Target string
}

// Mark gives words a role.
type Mark struct {
	Start, End int
	Role       byte
}

var turnHead = regexp.MustCompile(`^([uvaf])(?:\(([^)]+)\))?: ?`)

// Load reads one file.
func Load(path string) ([]Dialogue, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, string(data))
}

// Parse reports every faulty line, and returns the dialogues that have none.
func Parse(name, text string) ([]Dialogue, error) {
	var (
		all     []Dialogue
		current Dialogue
		faults  []error
		faulty  bool
		ids     = map[string]bool{}
	)
	for i, line := range append(strings.Split(text, "\n"), "") {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "#"):
		case line == "":
			if len(current.Turns) > 0 && !faulty {
				all = append(all, current)
			}
			current, faulty, ids = Dialogue{}, false, map[string]bool{}
		default:
			turn, err := parseTurn(line, ids)
			if err != nil {
				faults, faulty = append(faults, fmt.Errorf("%s:%d: %w", name, i+1, err)), true
			}
			if len(current.Turns) == 0 {
				current.File, current.Line = name, i+1
			}
			current.Turns = append(current.Turns, turn)
		}
	}
	return all, errors.Join(faults...)
}

func parseTurn(line string, ids map[string]bool) (Turn, error) {
	head := turnHead.FindStringSubmatch(line)
	if head == nil {
		return Turn{}, errors.New("a turn starts with u, v, a, f or u(Name), and a colon")
	}
	turn := Turn{Source: head[1][0], Speaker: head[2]}
	var (
		text []byte
		span *Span
		mark *Mark
	)
	for rest := line[len(head[0]):]; rest != ""; {
		c := rest[0]
		rest = rest[1:]
		switch {
		case c == '\\' && strings.HasPrefix(rest, "n"):
			text, rest = append(text, '\n'), rest[1:]
		case c == '\\' && rest != "" && strings.IndexByte(`[]{}\`, rest[0]) >= 0:
			text, rest = append(text, rest[0]), rest[1:]
		case turn.Source == 'a':
			text = append(text, c)
		case c == '[' && span == nil && mark == nil:
			labels, after, _ := strings.Cut(rest, "|")
			opened, err := parseLabels(labels, ids)
			if err != nil {
				return turn, err
			}
			opened.Start, span, rest = len(text), &opened, after
		case c == ']' && span != nil && mark == nil && len(text) > span.Start:
			span.End = len(text)
			turn.Spans, span = append(turn.Spans, *span), nil
		case c == '{' && mark == nil && len(rest) > 2 && rest[1] == '|' && strings.IndexByte("awpmtc", rest[0]) >= 0:
			mark, rest = &Mark{Start: len(text), Role: rest[0]}, rest[2:]
		case c == '}' && mark != nil:
			mark.End = len(text)
			turn.Marks, mark = append(turn.Marks, *mark), nil
		case strings.IndexByte("[]{}", c) >= 0:
			return turn, fmt.Errorf("stray or nested %q before %.20q", c, rest)
		default:
			text = append(text, c)
		}
	}
	if span != nil || mark != nil {
		return turn, errors.New("a span or mark is not closed")
	}
	turn.Text = string(text)
	return turn, nil
}
