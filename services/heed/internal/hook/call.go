package hook

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// maxArgumentBytes leaves room for two long arguments, the old text and the new, in one draft.
const maxArgumentBytes = contracts.MaxDraftBytes * 2 / 5

// action is a tool call in the terms that rules are stated in.
type action struct {
	call contracts.ToolCall
	// file is the one file that it concerns, if there is one.
	file    string
	clipped bool
}

// bookkeeping reports whether a tool only plans, asks, delegates or consults Heed. Its arguments
// often name what is forbidden, and do none of it.
func bookkeeping(tool string) bool {
	own := strings.HasPrefix(tool, "mcp__heed__") || strings.HasPrefix(tool, "mcp_heed_")
	return own || slices.Contains([]string{
		"TodoWrite", "TaskCreate", "TaskUpdate", "EnterPlanMode", "ExitPlanMode", "AskUserQuestion", "ToolSearch", "Task", "Agent",
		"update_plan", "request_user_input", "spawn_agent",
		"write_todos", "update_topic", "ask_user", "enter_plan_mode", "exit_plan_mode", "invoke_agent",
		"MCP:say", "MCP:apply", "MCP:check",
	}, tool)
}

// actionOf names every path from the worktree's root, so that one rule holds in all worktrees.
func (at place) actionOf(e *event) action {
	arguments := map[string]any{}
	maps.Copy(arguments, e.arguments())
	text := func(name string) string {
		value, _ := arguments[name].(string)
		return value
	}
	a := action{call: contracts.ToolCall{Name: e.ToolName, Arguments: arguments}}
	for name := range arguments {
		if value := text(name); len(value) > maxArgumentBytes {
			arguments[name], a.clipped = strings.ToValidUTF8(value[:maxArgumentBytes], ""), true
		}
	}
	switch command := text("command"); {
	case e.ToolName == "apply_patch":
		patch, files := at.rootedPatch(cmp.Or(command, text("input"), text("patch")))
		if a.call.Arguments = map[string]any{"patch": patch}; len(files) == 1 {
			a.file = files[0]
		}
	case command != "":
		dir := cmp.Or(text("workdir"), text("dir_path"), text("working_directory"), text("cwd"), at.cwd)
		arguments["command"] = at.rootedCommand(namingBranch(command, at.cwd), dir)
	case !strings.HasPrefix(strings.ToLower(e.ToolName), "mcp") || filepath.IsAbs(text("path")+text("file_path")):
		for _, name := range []string{"path", "notebook_path", "absolute_path", "file_path"} {
			if file := text(name); file != "" {
				a.file = at.relative(file)
				arguments[name] = a.file
			}
		}
	}
	return a
}

// rootedCommand writes a command as it would be run from the root.
func (at place) rootedCommand(command, dir string) string {
	enter, toRoot := "", ""
	if folder := at.relative(dir); folder != "." && filepath.IsLocal(folder) {
		enter = "cd '" + strings.ReplaceAll(folder, "'", `'\''`) + "'\n"
		toRoot = strings.Repeat("../", strings.Count(folder, "/")+1)
	}
	root := strings.TrimSuffix(filepath.ToSlash(at.root), "/")
	if root == "" {
		return enter + command
	}
	return enter + strings.NewReplacer(root+"/", toRoot, "cd "+root+" ", "cd "+cmp.Or(toRoot, ".")+" ").Replace(command)
}

// rootedPatch rewrites the file names in a patch of Codex's, and returns them.
func (at place) rootedPatch(patch string) (rooted string, files []string) {
	var text strings.Builder
	for line := range strings.Lines(patch) {
		for _, header := range []string{"*** Add File: ", "*** Update File: ", "*** Delete File: ", "*** Move to: "} {
			if file, ok := strings.CutPrefix(line, header); ok {
				files = append(files, at.relative(strings.TrimSpace(file)))
				line = header + files[len(files)-1] + "\n"
			}
		}
		text.WriteString(line)
	}
	return text.String(), files
}
