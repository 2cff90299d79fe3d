package local

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/heed-project/heed/internal/words"
)

var notInSpaceName = words.Pattern(`[^A-Za-z0-9_]+`)

// Space names the space of the git repository around a folder, or else "default". The name is that of
// the main work tree, with a hash of its place, so that two projects called "api" keep apart.
func Space(dir string) string {
	_, git := repository(dir)
	if git == "" {
		return "default"
	}
	if common := pointer(filepath.Join(git, "commondir"), ""); common != "" {
		git = common
	}
	git = Resolved(git)
	name := strings.TrimSuffix(filepath.Base(git), ".git")
	name = cmp.Or(name, filepath.Base(filepath.Dir(git)))
	name = cmp.Or(strings.Trim(notInSpaceName().ReplaceAllString(name, "-"), "-_"), "repo")
	hash := sha256.Sum256([]byte(git))
	return fmt.Sprintf("%.48s-%x", name, hash[:4])
}

// Root returns the top of the git worktree around a path, or "" outside one.
func Root(path string) string {
	root, _ := repository(path)
	return root
}

// Branch returns the branch that is checked out around a path, or "" if there is none.
func Branch(path string) string {
	_, git := repository(path)
	head, _ := os.ReadFile(filepath.Join(git, "HEAD"))
	if branch, found := strings.CutPrefix(string(head), "ref: refs/heads/"); found && git != "" {
		return strings.TrimSpace(branch)
	}
	return ""
}

func repository(dir string) (root, git string) {
	for dir = Resolved(dir); ; dir = filepath.Dir(dir) {
		git := filepath.Join(dir, ".git")
		if info, err := os.Stat(git); err == nil && info.IsDir() {
			return dir, git
		}
		if linked := pointer(git, "gitdir:"); linked != "" {
			return dir, linked
		}
		if dir == filepath.Dir(dir) {
			return "", ""
		}
	}
}

// pointer reads a file in which git names a folder, which may be relative to that file.
func pointer(file, prefix string) string {
	data, _ := os.ReadFile(file)
	path, ok := strings.CutPrefix(string(data), prefix)
	switch path = strings.TrimSpace(path); {
	case !ok || path == "":
		return ""
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	}
	return filepath.Join(filepath.Dir(file), path)
}

// Resolved follows the links in a path, as far as it exists.
func Resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(Resolved(parent), filepath.Base(path))
	}
	return path
}
