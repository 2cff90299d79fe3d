// Package setup puts Heed's hooks and MCP entry into the settings of coding agents, and takes them out.
// It changes no other byte of those files.
package setup

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/services/heed/internal/hook"
	"github.com/heed-project/heed/services/heed/internal/local"
)

// Edit is what happens to one settings file. A nil content stands for no file.
type Edit struct {
	Host string `json:"host"`
	// File is relative to the project's root.
	File   string `json:"file"`
	Change string `json:"change"`

	path          string
	before, after []byte
}

// The changes of an Edit.
const (
	Created   = "created"
	Updated   = "updated"
	Removed   = "removed"
	Unchanged = "unchanged"
)

// Found returns the hosts that are on the PATH, or have a folder in the project or the person's home.
func Found(root string) []hook.Host {
	homeDir, _ := os.UserHomeDir()
	return slices.DeleteFunc(hook.Hosts(), func(host hook.Host) bool {
		_, program := exec.LookPath(host.Name)
		_, inProject := os.Stat(filepath.Join(root, filepath.Dir(host.Settings)))
		_, atHome := os.Stat(filepath.Join(homeDir, filepath.Dir(host.Settings)))
		return program != nil && inProject != nil && atHome != nil
	})
}

// Plan works out the edits that connect the hosts or, with undo, disconnect them. It writes nothing,
// so one file that cannot be understood leaves all as they were.
func Plan(root string, hosts []hook.Host, program Program, undo bool) ([]Edit, error) {
	var edits []Edit
	for _, host := range hosts {
		for _, step := range steps(host, program, undo) {
			// Gemini CLI keeps both in one file.
			if len(edits) == 0 || edits[len(edits)-1].File != step.file {
				edit, err := unedited(root, step.file)
				if err != nil {
					return nil, err
				}
				edit.Host = host.Name
				edits = append(edits, edit)
			}
			edit := &edits[len(edits)-1]
			var err error
			if edit.after, err = step.change(edit.after); err != nil {
				return nil, fmt.Errorf("%s: %w; no file was changed", step.file, err)
			}
			edit.Change = changeOf(edit.before, edit.after)
		}
	}
	return edits, nil
}

type step struct {
	file   string
	change func(content []byte) ([]byte, error)
}

func steps(host hook.Host, program Program, undo bool) []step {
	hooks := step{host.Settings, editJSON(func(d *document) error { return addHooks(d, host, program) })}
	server := step{serverFile(host), editJSON(func(d *document) error { return addServer(d, host, program) })}
	if undo {
		hooks.change = editJSON(func(d *document) error { return removeHooks(d, host) })
		server.change = editJSON(removeServer)
	}
	if host.Name == "codex" {
		server.change = func(content []byte) ([]byte, error) { return editCodexServer(content, program, undo) }
	}
	return []step{hooks, server}
}

func unedited(root, file string) (Edit, error) {
	// A link stays a link, and its target is edited.
	path := local.Resolved(filepath.Join(root, file))
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Edit{}, err
	}
	return Edit{File: file, path: path, before: content, after: content}, nil
}

func changeOf(before, after []byte) string {
	switch {
	case before == nil && after != nil:
		return Created
	case before != nil && after == nil:
		return Removed
	case bytes.Equal(before, after):
		return Unchanged
	}
	return Updated
}

// Apply writes the edit.
func (e Edit) Apply() error {
	switch e.Change {
	case Unchanged:
		return nil
	case Removed:
		err := os.Remove(e.path)
		if filepath.Dir(e.File) != "." {
			_ = os.Remove(filepath.Dir(e.path)) // only an empty folder goes
		}
		return err
	}
	mode := os.FileMode(0o644)
	if info, err := os.Stat(e.path); err == nil {
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(e.path), 0o755); err != nil {
		return err
	}
	return home.Replace(e.path, e.after, mode, true)
}
