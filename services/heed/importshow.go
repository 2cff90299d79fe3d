package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/importer"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (m *importCommand) show(reports []importer.Report) {
	if len(reports) == 0 {
		m.out.Line(screen.Faint("There are no rule files here."))
	}
	for _, f := range reports {
		m.out.Line(screen.Strong(f.File), screen.Faint(fmt.Sprintf(" (%s, %s)", f.Format, cmp.Or(f.Encoding, "not read"))))
		var rows [][]screen.Span
		for _, said := range f.Utterances {
			marks := []string{said.Speaker, said.Heading, said.Scope[contracts.ScopePath]}
			if !said.SaidAt.IsZero() {
				marks = append(marks, said.SaidAt.In(m.Zone).Format("2006-01-02 15:04"))
			}
			rows = append(rows, screen.Row(screen.Name(string(said.Role)), screen.Plain(marked(said.Text, marks))))
		}
		m.out.Rows(rows...)
		m.out.Rows(m.receipt(f)...)
		m.warnBehind(uint64(f.Behind))
	}
}

func (m *importCommand) receipt(f importer.Report) fields {
	read := fmt.Sprintf("%s: %d new, %d already known", counted(f.Read, "utterance"), f.Stored, f.Known)
	if m.dryRun {
		read = counted(f.Read, "utterance") + "; nothing was stored"
		if len(f.Utterances) < f.Read {
			read += fmt.Sprintf("; the first %d are shown", len(f.Utterances))
		}
	}
	var skipped, changed []string
	for _, thing := range slices.Sorted(maps.Keys(f.Skipped)) {
		skipped = append(skipped, counted(f.Skipped[thing], thing))
	}
	for _, kind := range slices.Sorted(maps.Keys(f.Effects)) {
		changed = append(changed, fmt.Sprintf("%d %s", f.Effects[kind], kind))
	}
	receipt := fields{}.with("  read", read).with("  skipped", skipped...).with("  changed", changed...)
	for _, reason := range f.Refused {
		receipt = receipt.with("  not stored", reason)
	}
	if f.Masked > 0 {
		receipt = receipt.with("  masked", counted(f.Masked, "secret"))
	}
	return receipt
}
