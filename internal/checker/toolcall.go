package checker

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// A tool that reads, looks or deletes is written out as a call of these, which no ban on a real program matches.
const (
	readTool   = "read-tool"
	lookTool   = "look-tool"
	deleteTool = "delete-tool"
)

var patchBody = words.Pattern(`(?s)\*\*\* Begin Patch.*(?:\*\*\* End Patch|$)`)

// writeOutCall turns a tool call into the command, the diff or the text that it amounts to.
func (d *draft) writeOutCall(set *packs.Set) {
	arguments := d.call.Arguments
	path := strings.ReplaceAll(firstText(arguments, "file_path", "path", "filePath", "notebook_path", "filename", "absolute_path", "target_file"), `\`, "/")
	tool := action{tool: toolWords(d.call.Name)}
	script := scriptOf(arguments)
	if diff, ok := editOf(arguments, path); ok {
		d.text, d.surface = diff, edit
		return
	}
	switch patch := patchOf(arguments, script); {
	case patch != "":
		d.text, d.surface = patch, edit
	case path != "" && tool.toolNamed("delete", "remove"):
		d.text, d.surface = deleteTool+" "+shellQuote(path), command
	case path != "" && (script == "view" || tool.toolNamed("read", "view")):
		d.text, d.surface = readTool+" "+shellQuote(path), command
	case path != "" && tool.toolNamed("write", "edit"):
		d.text, d.surface = fmt.Sprintf("--- a/%s\n+++ b/%[1]s\n", path), edit
	case script != "":
		d.text, d.surface = script, command
	case tool.readOnly(set):
		// Looking for a thing is not doing it.
		d.text, d.surface = lookTool+" "+shellQuote(writeOutArguments(arguments)), command
	case tool.toolNamed("commit") && firstText(arguments, "message") != "":
		d.text, d.surface = "git commit -m "+shellQuote(firstText(arguments, "message")), command
	default:
		d.text, d.surface = strings.Join(tool.tool, " ")+"\n"+writeOutArguments(arguments), reply
	}
}

func scriptOf(arguments map[string]any) string {
	script := firstText(arguments, "command", "cmd", "script")
	if argv, ok := arguments["command"].([]any); ok {
		for _, arg := range argv {
			script += shellQuote(fmt.Sprint(arg)) + " "
		}
	}
	return script
}

// patchOf finds a patch given as an argument, as the command itself, or to the program apply_patch.
func patchOf(arguments map[string]any, script string) string {
	for _, text := range []string{firstText(arguments, "patch", "diff", "input"), script} {
		if diffHeader().MatchString(strings.TrimSpace(text)) {
			return text
		}
	}
	if strings.HasPrefix(strings.TrimLeft(script, "' "), "apply_patch") {
		return strings.ReplaceAll(patchBody().FindString(script), `'\''`, "'")
	}
	return ""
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
		after := firstText(fields, "new_string", "new_str", "newText", "content", "contents", "file_text", "insert_text", "new_source", "code_edit")
		if before == "" && after == "" {
			continue
		}
		// A line on both sides is only there to place the edit.
		kept := map[string]int{}
		for text := range strings.Lines(before) {
			kept[strings.TrimRight(text, "\r\n")]++
		}
		hunks.WriteString("@@\n")
		for _, l := range linesOf(after) {
			mark := "+"
			if kept[l.text]--; kept[l.text] >= 0 {
				mark = " "
			}
			hunks.WriteString(mark + l.text + "\n")
		}
		for _, l := range linesOf(before) {
			if kept[l.text] > 0 {
				hunks.WriteString("-" + l.text + "\n")
			}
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
