//go:build unix

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const elision = "..."

// matchOutput compares what a page shows with what was printed. A line of "..." stands for any lines, and "..." in
// a line for any text. Spacing and empty lines do not count. A word in varies stands for any one word, which is returned.
func matchOutput(shown, printed string, varies []string) (map[string]string, error) {
	var pattern strings.Builder
	var varied []string
	for _, line := range tidyLines(shown) {
		if line == elision {
			pattern.WriteString(`(?:.*\n)*?`)
			continue
		}
		for line != "" {
			at, word := firstOf(line, append([]string{elision}, varies...))
			pattern.WriteString(regexp.QuoteMeta(line[:at]))
			line = line[at+len(word):]
			if word == elision {
				pattern.WriteString(`.*`)
			} else if word != "" {
				pattern.WriteString(`(\S+)`)
				varied = append(varied, word)
			}
		}
		pattern.WriteString(`\n`)
	}
	expected, err := regexp.Compile(`\A` + pattern.String() + `\z`)
	if err != nil {
		return nil, err
	}
	match := expected.FindStringSubmatch(strings.Join(append(tidyLines(printed), ""), "\n"))
	if match == nil {
		return nil, fmt.Errorf("the output differs\n--- the page shows\n%s--- but it is\n%s", shown, printed)
	}
	actual := map[string]string{}
	for i, word := range varied {
		actual[word] = match[i+1]
	}
	return actual, nil
}

// firstOf finds the earliest of some words in a line. With none, it returns the line's end.
func firstOf(line string, words []string) (at int, first string) {
	at = len(line)
	for _, word := range words {
		if i := strings.Index(line, word); i >= 0 && i < at {
			at, first = i, word
		}
	}
	return at, first
}

func tidyLines(text string) []string {
	lines := strings.Split(strings.ToValidUTF8(text, "?"), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}
