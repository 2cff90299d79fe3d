package main

import (
	"io"
	"os"
	"slices"
	"strings"

	"github.com/heed-project/heed/services/heed/internal/screen"
	"github.com/heed-project/heed/services/heed/internal/verify"
)

// endWithGates prints a report, and returns the exit code of its worst gate.
func (a *app) endWithGates(report verify.Report, show func()) error {
	err := output(a, report, func(verify.Report) {
		if show(); report.Trailer != "" {
			a.out.Line(screen.Plain(report.Trailer))
		}
	})
	some := func(status verify.Status, needsPerson bool) bool {
		return slices.ContainsFunc(report.Gates, func(g verify.Gate) bool { return g.Status == status && g.NeedsPerson == needsPerson })
	}
	switch {
	case err != nil:
		return err
	case some(verify.Fail, false):
		return exitFail
	case some(verify.Error, false):
		return exitCouldNotRun
	case some(verify.Error, true):
		return exitNeedsPerson
	}
	return nil
}

func showGateRows(to *screen.Screen, report verify.Report, why bool) {
	tones := map[verify.Status]func(string) screen.Span{
		verify.Pass: screen.Good, verify.Skip: screen.Warn, verify.Fail: screen.Bad, verify.Error: screen.Bad, verify.Due: screen.Strong,
	}
	var rows [][]screen.Span
	note := func(text string) { rows = append(rows, screen.Row(screen.Span{}, screen.Span{}, screen.Faint(text))) }
	for _, gate := range report.Gates {
		if gate.Reused && gate.Status == verify.Pass {
			gate.Detail += ", from its receipt"
		}
		rows = append(rows, screen.Row(tones[gate.Status](string(gate.Status)), screen.Name(gate.Name), screen.Plain(gate.Detail)))
		switch {
		case why:
			note(marked(gate.Command, []string{labelled("changed:", verify.Some(gate.Because))}))
		case gate.NeedsPerson && gate.Command == "":
			note("To accept it: heed done " + report.Commit[:12] + " --except " + gate.Name + `="REASON" --by NAME`)
		case gate.Log != "" && (gate.Status == verify.Fail || gate.Status == verify.Error):
			note("Output: " + gate.Log)
		}
	}
	to.Rows(rows...)
	if len(report.Untiered) > 0 {
		to.Line(screen.Warn("no tier takes " + verify.Some(report.Untiered)))
	} else if len(rows) == 0 && why {
		to.Line(screen.Plain("no command applies"))
	}
}

// showGateOutput prints the end of the output of each command that did not pass.
func (a *app) showGateOutput(report verify.Report) {
	const shownBytes, shownLines = 8 << 10, 30
	for _, gate := range report.Gates {
		if gate.Reused || gate.Status != verify.Fail && gate.Status != verify.Error {
			continue
		}
		log, err := os.Open(gate.Log)
		if err != nil {
			continue
		}
		_, _ = log.Seek(-shownBytes, io.SeekEnd) // a shorter one is read from its start
		tail, _ := io.ReadAll(io.LimitReader(log, shownBytes))
		_ = log.Close()
		lines := slices.Collect(strings.Lines(strings.ToValidUTF8(string(tail), "")))
		for _, line := range lines[max(len(lines)-shownLines, 0):] {
			a.notes.Line(screen.Faint(gate.Name+": "), screen.Plain(strings.TrimRight(line, "\r\n")))
		}
	}
}
