package checker

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/value"
)

// writeOutCall turns a tool call into the command, the diff or the text that it amounts to.
func (d *draft) writeOutCall() {
	arguments := d.call.Arguments
	path := firstText(arguments, "file_path", "path", "filePath", "notebook_path", "filename")
	if diff, ok := editOf(arguments, path); ok {
		d.text, d.surface = diff, edit
		return
	}
	if patch := firstText(arguments, "patch", "diff", "input"); diffHeader().MatchString(patch) {
		d.text, d.surface = patch, edit
		return
	}
	name := strings.ToLower(d.call.Name)
	script := firstText(arguments, "command", "cmd", "script")
	if argv, ok := arguments["command"].([]any); ok {
		for _, arg := range argv {
			script += shellQuote(fmt.Sprint(arg)) + " "
		}
	}
	switch {
	case path != "" && containsAny(name, "delete", "remove"):
		d.text, d.surface = "rm "+shellQuote(path), command
	case path != "" && (script == "view" || containsAny(name, "read", "view")):
		d.text, d.surface = "cat "+shellQuote(path), command
	case script != "":
		d.text, d.surface = script, command
	case containsAny(name, "search", "grep", "glob", "find", "list", "fetch", "lookup"):
		// Looking for a thing is not doing it.
		d.text, d.surface = "grep "+shellQuote(writeOutArguments(arguments)), command
	case strings.Contains(name, "commit") && firstText(arguments, "message") != "":
		d.text, d.surface = "git commit -m "+shellQuote(firstText(arguments, "message")), command
	default:
		d.text, d.surface = strings.ReplaceAll(d.call.Name, "_", " ")+"\n"+writeOutArguments(arguments), reply
	}
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func firstText(arguments map[string]any, names ...string) string {
	for _, name := range names {
		if text, ok := arguments[name].(string); ok && text != "" {
			return text
		}
	}
	return ""
}

func editOf(arguments map[string]any, path string) (diff string, ok bool) {
	edits, _ := arguments["edits"].([]any)
	var hunks strings.Builder
	for _, e := range append([]any{arguments}, edits...) {
		fields, _ := e.(map[string]any)
		before := firstText(fields, "old_string", "old_str", "oldText")
		after := firstText(fields, "new_string", "new_str", "newText", "content", "contents", "file_text", "insert_text", "new_source")
		if before == "" && after == "" {
			continue
		}
		// A line on both sides is only there to place the edit.
		kept := map[string]int{}
		for text := range strings.Lines(before) {
			kept[strings.TrimSuffix(text, "\n")]++
		}
		hunks.WriteString("@@\n")
		for _, l := range linesOf(after) {
			mark := "+"
			if kept[l.text]--; kept[l.text] >= 0 {
				mark = " "
			}
			hunks.WriteString(mark + l.text + "\n")
		}
	}
	return fmt.Sprintf("--- a/%s\n+++ b/%[1]s\n%s", path, &hunks), path != "" && hunks.Len() > 0
}

func writeOutArguments(arguments map[string]any) string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		shown, ok := arguments[name].(string)
		if !ok {
			encoded, _ := json.Marshal(arguments[name])
			shown = string(encoded)
		}
		label := strings.ReplaceAll(name, "_", " ")
		if shown == "false" {
			fmt.Fprintf(&text, "no %s\n", label)
			continue
		}
		fmt.Fprintf(&text, "%s: %s\n", label, shown)
	}
	return text.String()
}

// writeOutPlan gives each step a line, and notes its figures as they are written.
func (d *draft) writeOutPlan(now time.Time) {
	var text strings.Builder
	for _, step := range d.plan.Steps {
		lineStart := text.Len()
		text.WriteString(strings.TrimSuffix(step.Title+", "+step.Place, ", "))
		title := span{lineStart, text.Len()}
		note := func(label, shown string, values ...contracts.Value) {
			text.WriteString("; ")
			start := text.Len()
			text.WriteString(label + shown)
			for _, v := range values {
				v.Text = shown
				d.planned = append(d.planned, figure{Value: v, at: span{start + len(label), text.Len()}, about: []span{title, {start, start + len(label)}}})
			}
		}
		for _, moment := range []time.Time{step.Start, step.End} {
			if !moment.IsZero() {
				note("", moment.Format("2006-01-02 15:04"),
					contracts.Value{Kind: contracts.ValueDate, Literal: moment.Format(time.DateOnly)},
					contracts.Value{Kind: contracts.ValueClock, Number: float64(moment.Hour()*60 + moment.Minute())})
			}
		}
		if length := step.End.Sub(step.Start); !step.Start.IsZero() && length > 0 {
			note("", length.String(), contracts.Value{Kind: contracts.ValueDuration, Number: length.Seconds()})
		}
		if step.Cost != nil {
			shown := strings.TrimSpace(strconv.FormatFloat(*step.Cost, 'f', -1, 64) + " " + step.Currency)
			note("", shown, contracts.Value{Kind: contracts.ValueMoney, Number: *step.Cost, Unit: strings.ToUpper(step.Currency)})
		}
		for _, name := range slices.Sorted(maps.Keys(step.Values)) {
			note(strings.ReplaceAll(name, "_", " ")+": ", step.Values[name], value.Find(step.Values[name], now)...)
		}
		text.WriteString("\n")
	}
	d.text, d.surface = text.String(), reply
}
