// Package importer brings files into a space: it finds a project's rule files and keeps the ledger in
// step with them, and sends the utterances of chat exports in batches.
package importer

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/services/heed/internal/local"
)

var (
	ruleNames   = []string{"AGENTS.md", "AGENTS.override.md", "AGENT.md", "CLAUDE.md", localRules, "GEMINI.md", ".cursorrules"}
	ruleFolders = []string{".claude/rules/", ".cursor/rules/"}
	vendored    = []string{".git", "node_modules", "vendor", "third_party", "bower_components", "site-packages", ".venv", "venv", "Pods", "testdata"}
)

// localRules is meant to be ignored by git, and its host loads it all the same.
const localRules = "CLAUDE.local.md"

// RuleFiles returns a project's rule files, sorted, as slash-separated paths relative to the root.
// It leaves out what git ignores, and vendored folders.
func RuleFiles(root string) ([]string, error) {
	names, err := listedByGit(root)
	if err != nil { // no git, or no repository
		if names, err = walked(root); err != nil {
			return nil, err
		}
	}
	names = slices.DeleteFunc(append(names, localRules), func(name string) bool {
		if !isRuleFile(name) || slices.ContainsFunc(strings.Split(name, "/"), isVendored) {
			return true
		}
		info, err := os.Stat(filepath.Join(root, name))
		return err != nil || !info.Mode().IsRegular()
	})
	slices.Sort(names)
	return slices.Compact(names), nil
}

// isRuleFile reports whether an agent's host would load a file of this name as rules.
func isRuleFile(name string) bool {
	name = "/" + filepath.ToSlash(name)
	inFolder := slices.ContainsFunc(ruleFolders, func(folder string) bool { return strings.Contains(name, "/"+folder) })
	return slices.Contains(ruleNames, path.Base(name)) || inFolder && isMarkdown(name)
}

func isMarkdown(name string) bool {
	return slices.Contains([]string{".md", ".mdc", ".markdown"}, strings.ToLower(path.Ext(name)))
}

func isVendored(folder string) bool { return slices.Contains(vendored, folder) }

func listedByGit(root string) ([]string, error) {
	// A repository's own fsmonitor setting names a program, which a listing has no need to run.
	args := []string{"-c", "core.fsmonitor=false", "-C", root, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"}
	for _, name := range ruleNames {
		args = append(args, ":(glob)**/"+name)
	}
	for _, folder := range ruleFolders {
		args = append(args, ":(glob)**/"+folder+"**")
	}
	out, err := exec.CommandContext(context.Background(), "git", args...).Output()
	return strings.Split(string(out), "\x00"), err
}

// walkedEntries bounds the search outside a repository, where the root may be a whole home folder.
const walkedEntries = 50_000

// walked goes level by level, so that what the bound leaves out is the deepest.
func walked(root string) (names []string, err error) {
	seen := 0
	for folders := []string{"."}; len(folders) > 0 && seen < walkedEntries; folders = folders[1:] {
		entries, err := fs.ReadDir(os.DirFS(root), folders[0])
		if err != nil && folders[0] == "." {
			return nil, &fs.PathError{Op: "read", Path: root, Err: err}
		}
		seen += len(entries)
		for _, entry := range entries {
			name := path.Join(folders[0], entry.Name())
			hidden := entry.Name()[0] == '.' && entry.Name() != ".claude" && entry.Name() != ".cursor"
			if !entry.IsDir() {
				names = append(names, name)
			} else if !hidden && !isVendored(entry.Name()) {
				folders = append(folders, name)
			}
		}
	}
	return names, nil
}

// Root returns the top of the work tree around a folder, or else the folder itself.
func Root(dir string) string { return cmp.Or(local.Root(dir), dir) }

// Name is what the ledger calls a file: its path from the root, or its whole path if it lies outside.
func Name(root, file string) string {
	root, _ = filepath.Abs(root)
	if !filepath.IsAbs(file) {
		file = filepath.Join(root, file)
	}
	name, err := filepath.Rel(root, file)
	if err != nil || !filepath.IsLocal(name) {
		name, err = filepath.Rel(resolved(root), filepath.Join(resolved(filepath.Dir(file)), filepath.Base(file)))
	}
	if err != nil || !filepath.IsLocal(name) {
		name = filepath.Clean(file)
	}
	return filepath.ToSlash(name)
}

func resolved(name string) string {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	return name
}
