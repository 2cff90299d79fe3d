package main

import (
	"fmt"
	"maps"
	"os"
	"strings"
)

func readRecord(path string) (surface, error) {
	data, err := os.ReadFile(path)
	recorded := surface{}
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line != "" {
			recorded[line] = ""
		}
	}
	return recorded, err
}

func writeRecord(path string, s surface) error {
	return os.WriteFile(path, []byte(strings.Join(sorted(s), "\n")+"\n"), 0o644)
}

// check fails if the present breaks the record, or offers more than it.
func check(path string, present surface) error {
	recorded, err := readRecord(path)
	if err != nil {
		return err
	}
	breaks, unrecorded := compare(recorded, present)
	switch {
	case len(breaks) > 0:
		return broken(path, breaks)
	case len(unrecorded) > 0:
		return fmt.Errorf("%s lacks these. If they are to stay for good, run `%s`; otherwise keep them internal:%s", path, command, listed(unrecorded))
	}
	return nil
}

// update adds to the record. Only a rewrite drops a line.
func update(path string, present surface, rewrite bool) error {
	if rewrite {
		return writeRecord(path, present)
	}
	recorded, err := readRecord(path)
	if err != nil {
		return err
	}
	if breaks, _ := compare(recorded, present); len(breaks) > 0 {
		return broken(path, breaks)
	}
	maps.Copy(recorded, present)
	return writeRecord(path, recorded)
}

func broken(path string, breaks []string) error {
	return fmt.Errorf("this breaks a promise in %s; see docs/compatibility.md:%s", path, listed(breaks))
}

func listed(lines []string) string { return "\n\t" + strings.Join(lines, "\n\t") }
