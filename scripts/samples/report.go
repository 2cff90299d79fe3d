//go:build unix

package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A remark is about one line of a page.
type remark struct {
	line int
	text string
}

// A report is what came of one page.
type report struct {
	path       string
	ran        int // fenced blocks
	names      int
	links      int
	faults     []remark
	notRun     []remark
	transcript []remark
}

// check records err, if there is one, as a fault.
func (r *report) check(line int, err error) {
	if err != nil {
		r.faults = append(r.faults, remark{line, err.Error()})
	}
}

func (r *report) print(out io.Writer, label string, remarks []remark) {
	slices.SortStableFunc(remarks, func(a, b remark) int { return cmp.Compare(a.line, b.line) })
	for _, remark := range remarks {
		text := strings.ReplaceAll(strings.TrimRight(remark.text, "\n"), "\n", "\n    ")
		fmt.Fprintf(out, "%s%s:%d: %s\n", label, r.path, remark.line, text)
	}
}

func printReports(out io.Writer, reports []*report, verbose bool) (passed bool) {
	var ran, notRun, names, links, faults int
	for _, r := range reports {
		if verbose {
			r.print(out, "", r.transcript)
		}
		r.print(out, "not run here: ", r.notRun)
		ran, notRun = ran+r.ran, notRun+len(r.notRun)
		names, links, faults = names+r.names, links+r.links, faults+len(r.faults)
	}
	for _, r := range reports {
		r.print(out, "FAIL ", r.faults)
	}
	fmt.Fprintf(out, "samples: %d pages, %d blocks run, %d not run here, %d names and %d links checked, %d faults\n",
		len(reports), ran, notRun, names, links, faults)
	return faults == 0
}
