package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

// spoken writes a name from the wire as words.
func spoken[T ~string](name T) string { return strings.ReplaceAll(string(name), "_", " ") }

// counted writes "1 code block" or "2 turns with no text".
func counted(n int, thing string) string {
	if n != 1 {
		end := len(thing)
		for _, joint := range []string{" of ", " with ", " that ", " to ", " over ", " before "} {
			if at := strings.Index(thing, joint); at >= 0 {
				end = min(end, at)
			}
		}
		if head, ok := strings.CutSuffix(thing[:end], "ry"); ok {
			thing = head + "ries" + thing[end:]
		} else if strings.HasSuffix(thing[:end], "sh") {
			thing = thing[:end] + "es" + thing[end:]
		} else {
			thing = thing[:end] + "s" + thing[end:]
		}
	}
	return fmt.Sprintf("%d %s", n, thing)
}

func stamp(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

// grade is an item's strength, or its kind where that says more.
func grade(tags contracts.Tags) screen.Span {
	switch {
	case tags.Kind == contracts.KindStop:
		return screen.Warn("stop")
	case tags.Strength.Hard():
		return screen.Warn(spoken(tags.Strength))
	case tags.Strength == contracts.StrengthUnknown:
		return screen.Plain(spoken(tags.Kind))
	}
	return screen.Plain(spoken(tags.Strength))
}

// described gives an item's words, and then what they leave unsaid.
func described(it *contracts.Item) string {
	marks := ledger.Limits(it)
	if it.Life == contracts.LifeConversation && it.Source.Conversation != "" {
		marks = append(marks, "only in "+it.Source.Conversation)
	}
	if it.InReplyTo != "" {
		marks = append(marks, "answering: "+it.InReplyTo)
	}
	if it.Relations.ReplacedBy != "" && it.Status == contracts.StatusReplaced {
		marks = append(marks, "replaced by "+it.Relations.ReplacedBy)
	} else if it.Status != contracts.StatusActive && it.Status != "" {
		marks = append(marks, spoken(it.Status))
	}
	words := it.Quote
	if speaker := cmp.Or(it.Source.Speaker, contracts.DefaultSpeaker); speaker != contracts.DefaultSpeaker {
		words = speaker + ": " + words
	}
	return marked(words, marks)
}

func marked(words string, marks []string) string {
	if marks = slices.DeleteFunc(marks, func(mark string) bool { return mark == "" }); len(marks) == 0 {
		return words
	}
	return words + "  [" + strings.Join(marks, "; ") + "]"
}

// labelled is empty for an empty value, so that marked and fields pass over it.
func labelled(label string, values ...string) string {
	if value := strings.Join(values, ", "); value != "" {
		return label + " " + value
	}
	return ""
}

func itemRow(it *contracts.Item) []screen.Span {
	words := screen.Plain
	if !it.Status.Live() {
		words = screen.Faint
	}
	return screen.Row(screen.Name(it.ID), grade(it.Tags), words(described(it)))
}

func effectRow(effect contracts.Effect) []screen.Span {
	kind, words := screen.Good, screen.Plain
	switch effect.Kind {
	case contracts.EffectReplaced, contracts.EffectEnded, contracts.EffectExpired:
		kind, words = screen.Warn, screen.Faint
	case contracts.EffectOverridden, contracts.EffectRepeated, contracts.EffectAsked, contracts.EffectFlagged, contracts.EffectUnread:
		kind = screen.Warn
	default:
	}
	by := labelled("by", effect.By)
	if effect.Kind == contracts.EffectOverridden && by != "" {
		by = "only where " + effect.By + " applies"
	}
	return screen.Row(kind(string(effect.Kind)), screen.Name(effect.ID), words(marked(effect.Words, []string{by})))
}

func (a *app) showReceipt(receipt contracts.Receipt) {
	switch change := receipt.Change; {
	case receipt.Duplicate:
		a.out.Line(screen.Plain(fmt.Sprintf("already known as entry %d; nothing was added", receipt.Seq)))
	case change == nil:
		a.out.Line(screen.Plain(fmt.Sprintf("stored as entry %d, and not read yet; `heed log` will show what it changes", receipt.Seq)))
	default:
		a.showChange(change)
	}
	if receipt.Masked > 0 {
		a.out.Line(screen.Warn("masked " + counted(receipt.Masked, "secret") + " before storing"))
	}
}

func (a *app) showChange(change *contracts.Change) {
	if len(change.Effects) == 0 {
		a.out.Line(screen.Plain(change.Line))
	}
	var rows [][]screen.Span
	for _, effect := range change.Effects {
		rows = append(rows, effectRow(effect))
	}
	a.out.Rows(rows...)
	for _, note := range change.Notes {
		a.out.Line(screen.Faint("note: " + note))
	}
	if slices.ContainsFunc(change.Effects, func(e contracts.Effect) bool { return e.Kind == contracts.EffectAsked }) {
		a.out.Line(screen.Faint("`heed questions` shows the options"))
	}
}

// showPage ends a list by saying how much of it was shown.
func (a *app) showPage(page contracts.Page, shown int, thing string) {
	line := counted(page.Total, thing)
	if shown != page.Total {
		line = fmt.Sprintf("%d of %s", shown, line)
	}
	line += fmt.Sprintf(" in space %s, at revision %d", a.space, page.Revision)
	if page.Next != "" {
		line += "; for the next page add --after " + page.Next
	}
	a.out.Line(screen.Faint(line))
	a.warnBehind(page.Behind)
}

// showServerPage ends a list that belongs to no space.
func (a *app) showServerPage(page contracts.Page, shown int, thing string) {
	line := counted(page.Total, thing)
	if page.Next != "" {
		line = fmt.Sprintf("%d of %s; for the next page add --after %s", shown, line, page.Next)
	}
	a.out.Line(screen.Faint(line))
}

func (a *app) warnBehind(behind uint64) {
	if behind > 0 {
		a.notes.Line(screen.Warn("This leaves out " + counted(int(behind), "entry") + " still being read."))
	}
}
