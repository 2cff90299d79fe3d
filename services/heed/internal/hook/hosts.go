package hook

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Host is a coding agent that runs hooks.
type Host struct {
	Name, Title string
	// Settings is the file that holds its hooks, below a project's root or the home folder.
	Settings string

	events map[string]moment
	// projectVariable names the folder that the host was started in, wherever its shell has gone since.
	projectVariable string
	// asks says that it can put a tool call to the person.
	asks bool
	// loads reports whether it gives a rule file to its model by itself.
	loads  func(at place, file string) bool
	encode func(e *event, at moment, r reply) output
}

// Hosts returns every host that Heed knows.
func Hosts() []Host {
	shared := map[string]moment{
		"SessionStart": atStart, "UserPromptSubmit": atPrompt, "PreToolUse": beforeTool, "SubagentStart": atDelegation, "Stop": atStop,
	}
	return []Host{{
		Name: "claude", Title: "Claude Code", Settings: ".claude/settings.json", projectVariable: "CLAUDE_PROJECT_DIR",
		events: shared, asks: true, loads: claudeLoads, encode: encodeClaude,
	}, {
		Name: "codex", Title: "Codex", Settings: ".codex/hooks.json",
		events: shared, loads: codexLoads, encode: encodeClaude,
	}, {
		Name: "gemini", Title: "Gemini CLI", Settings: ".gemini/settings.json", projectVariable: "GEMINI_PROJECT_DIR",
		events: map[string]moment{
			"SessionStart": atStart, "BeforeAgent": atPrompt, "BeforeTool": beforeTool, "AfterAgent": atStop,
		},
		asks: true, loads: geminiLoads, encode: encodeGemini,
	}, {
		Name: "cursor", Title: "Cursor", Settings: ".cursor/hooks.json",
		events: map[string]moment{
			"sessionStart": atStart, "beforeSubmitPrompt": atPrompt, "preToolUse": beforeTool, "postToolUse": afterTool,
			"preCompact": atCompaction, "afterAgentResponse": atAnswer, "stop": atStop,
		},
		loads: cursorLoads, encode: encodeCursor,
	}}
}

// HostNames returns the names that `heed hook` takes.
func HostNames() (names []string) {
	for _, host := range Hosts() {
		names = append(names, host.Name)
	}
	return names
}

// HostNamed finds a host.
func HostNamed(name string) (Host, error) {
	for _, host := range Hosts() {
		if host.Name == name {
			return host, nil
		}
	}
	return Host{}, fmt.Errorf("there is no host %.40q; choose one of %s", name, strings.Join(HostNames(), ", "))
}

// Events returns the host's names of the events that Heed answers, in the order in which they come.
func (h Host) Events() []string {
	return slices.SortedFunc(maps.Keys(h.events), func(a, b string) int { return int(h.events[a] - h.events[b]) })
}

// hooked reports whether the host's settings, the project's or the person's, run Heed's hook.
func (h Host) hooked(root string) bool {
	home, _ := os.UserHomeDir()
	return slices.ContainsFunc([]string{root, home}, func(dir string) bool {
		settings, _ := os.ReadFile(filepath.Join(dir, h.Settings))
		return bytes.Contains(settings, []byte(" hook "+h.Name))
	})
}

func claudeLoads(at place, file string) bool {
	if name := path.Base(file); name != "AGENTS.md" {
		return name == "CLAUDE.md" || name == "CLAUDE.local.md" || strings.Contains("/"+file, "/.claude/rules/")
	}
	// It reads AGENTS.md where CLAUDE.md imports it or is a copy of it, and in a project with no CLAUDE.md.
	agents, _ := os.ReadFile(filepath.Join(at.root, file))
	beside, err := os.ReadFile(filepath.Join(at.root, path.Dir(file), "CLAUDE.md"))
	if err == nil {
		return bytes.Contains(beside, []byte("@AGENTS.md")) || bytes.Contains(beside, []byte("@./AGENTS.md")) || bytes.Equal(beside, agents)
	}
	return file == "AGENTS.md" && !at.has(".claude/CLAUDE.md") && !at.has("CLAUDE.local.md")
}

// codexLoads knows that Codex reads one file a folder, from the root down to where it was started.
func codexLoads(at place, file string) bool {
	dir, name := path.Split(file)
	chosen := name == "AGENTS.override.md" || name == "AGENTS.md" && !at.has(dir+"AGENTS.override.md")
	return chosen && strings.HasPrefix(at.within()+"/", dir)
}

func geminiLoads(_ place, file string) bool { return path.Base(file) == "GEMINI.md" }

func cursorLoads(_ place, file string) bool {
	return path.Base(file) == "AGENTS.md" || file == ".cursorrules" || strings.Contains("/"+file, "/.cursor/rules/")
}
