package main

import (
	"fmt"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/hook"
	"github.com/heed-project/heed/services/heed/internal/screen"
	"github.com/heed-project/heed/services/heed/internal/setup"
)

func (a *app) showInit(r initReport) {
	var rows [][]screen.Span
	row := func(change, what, detail string) {
		verb := screen.Good(change)
		if change == setup.Unchanged {
			verb = screen.Faint(change)
		} else if r.DryRun {
			verb = screen.Warn("would be " + change)
		}
		rows = append(rows, screen.Row(verb, screen.Name(what), screen.Plain(detail)))
	}
	for _, edit := range r.Files {
		if host, _ := hook.HostNamed(edit.Host); !r.Undo || edit.Change != setup.Unchanged {
			row(edit.Change, edit.File, host.Title)
		}
	}
	for _, file := range r.RuleFiles {
		switch {
		case r.DryRun:
			row("imported", file.File, "")
		case file.Changed():
			row("imported", file.File, fmt.Sprintf("%s added, %d ended", counted(file.Effects[contracts.EffectAdded]+file.Revived, "item"), file.Ended))
		default:
			row(setup.Unchanged, file.File, "")
		}
	}
	if r.Layer != "" {
		row(r.Layer, "layer "+ownLayer, "your rules for every project: heed say --space me TEXT")
	}
	a.out.Rows(rows...)
	for _, note := range r.Notes {
		a.out.Line(screen.Plain(note))
	}
	for _, fault := range r.Faults {
		a.notes.Line(screen.Bad("heed: "), screen.Plain(fault))
	}
	if !r.Undo && !r.DryRun {
		a.out.Line(screen.Faint("This project's space is " + r.Space + ". `heed doctor` proves that the loop works."))
	}
}
