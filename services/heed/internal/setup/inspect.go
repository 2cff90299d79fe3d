package setup

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/heed-project/heed/services/heed/internal/hook"
)

// Installation is how a host's settings stand, the project's and the person's taken together.
type Installation struct {
	// Program is what the hooks run.
	Program Program
	// Missing are the events with no hook of Heed's.
	Missing []string
	// Disabled names a setting that switches all hooks off, with its file.
	Disabled string
	MCP      bool
}

// Inspect reads a host's settings.
func Inspect(root string, host hook.Host) (Installation, error) {
	found := Installation{Missing: host.Events()}
	homeDir, _ := os.UserHomeDir()
	for _, dir := range []string{homeDir, root} {
		files := []string{host.Settings, serverFile(host)}
		if host.Name == "claude" {
			files = append(files, ".claude/settings.local.json", ".claude.json")
		}
		for _, file := range files {
			path := filepath.Join(dir, file)
			content, _ := os.ReadFile(path)
			if err := found.read(host, path, content); err != nil {
				return found, fmt.Errorf("%s: %w", path, err)
			}
		}
	}
	return found, nil
}

func (found *Installation) read(host hook.Host, path string, content []byte) error {
	if filepath.Ext(path) == ".toml" {
		rest, entry, err := readCodex(content)
		if features, _ := rest["features"].(map[string]any); features["hooks"] == false {
			found.Disabled = "hooks = false in " + path
		}
		found.MCP = found.MCP || entry != nil
		return err
	}
	d, err := parse(bytes.TrimPrefix(content, []byte(byteOrderMark)))
	if err != nil {
		return err
	}
	found.MCP = found.MCP || d.root().get("mcpServers").get(serverName).exists()
	if d.root().get("disableAllHooks").text() == "true" {
		found.Disabled = "disableAllHooks in " + path
	}
	if d.root().get("hooksConfig").get("enabled").text() == "false" {
		found.Disabled = "hooksConfig.enabled = false in " + path
	}
	found.Missing = slices.DeleteFunc(found.Missing, func(event string) bool {
		present := commands(d.root().get("hooks").get(event), host)
		for _, command := range present {
			if program, plain, _ := hookProgram(command.text(), host.Name); plain {
				found.Program = program
			}
		}
		return len(present) > 0
	})
	return nil
}

// FirstStep says what the person must do in a host before it runs a project's hooks.
func FirstStep(host hook.Host) string {
	return map[string]string{
		"codex":  "Codex skips new hooks until you trust this project, and the hooks in /hooks.",
		"gemini": "Gemini CLI runs a project's hooks only in a folder that you trust.",
	}[host.Name]
}
