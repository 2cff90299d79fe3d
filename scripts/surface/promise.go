package main

import (
	"fmt"
	"regexp"
	"strconv"
)

// surface holds promises, one line each. A line's value is empty, or names the line that it burdens:
// a required field is harmless in a new request, and breaks every caller of an old one.
type surface map[string]string

// promise adds a line, and returns it.
func (s surface) promise(format string, args ...any) string {
	line := fmt.Sprintf(format, args...)
	s[line] = ""
	return line
}

// input adds something that a caller passes to an owner, such as a field or a flag, and returns its line.
func (s surface) input(owner, name, kind string, required bool) string {
	line := s.promise("%s: %s", name, kind)
	if required {
		s[line] = owner
	} else {
		s.promise("%s may be left out", name)
	}
	return line
}

// limit adds a bound on an input. Its words end in "at most" or "at least".
func (s surface) limit(input, name, words string, bound float64) {
	s[fmt.Sprintf("%s %s %s", name, words, strconv.FormatFloat(bound, 'f', -1, 64))] = input
}

var limitLine = regexp.MustCompile(`^(.* at (most|least)) (-?[\d.]+)$`)

// limitIn returns what a line bounds, if anything, and a number that is larger the more it allows.
func limitIn(line string) (bounded string, room float64) {
	match := limitLine.FindStringSubmatch(line)
	if match == nil {
		return "", 0
	}
	room, _ = strconv.ParseFloat(match[3], 64) // the pattern has vetted it
	if match[2] == "least" {
		room = -room
	}
	return match[1], room
}

// loosest returns the most room that any line gives each bounded input.
func (s surface) loosest() map[string]float64 {
	rooms := map[string]float64{}
	for line := range s {
		if bounded, room := limitIn(line); bounded != "" {
			if known, found := rooms[bounded]; !found || room > known {
				rooms[bounded] = room
			}
		}
	}
	return rooms
}

func (s surface) has(line string) bool {
	_, found := s[line]
	return found
}

// compare returns how the present breaks the record, and the harmless lines that the record lacks.
func compare(recorded, present surface) (breaks, unrecorded []string) {
	for _, line := range sorted(recorded) {
		// A limit may rise or go. One that tightens is caught below.
		if bounded, _ := limitIn(line); bounded == "" && !present.has(line) {
			breaks = append(breaks, "gone or changed: "+line)
		}
	}
	promised := recorded.loosest()
	for _, line := range sorted(present) {
		bounded, room := limitIn(line)
		promisedRoom, wasBounded := promised[bounded]
		switch {
		case wasBounded && room < promisedRoom:
			breaks = append(breaks, "tightened: "+line)
		case recorded.has(line):
		case !wasBounded && recorded.has(present[line]):
			breaks = append(breaks, "newly demanded: "+line)
		default:
			unrecorded = append(unrecorded, line)
		}
	}
	return breaks, unrecorded
}
