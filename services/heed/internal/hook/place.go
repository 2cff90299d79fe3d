package hook

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/heed-project/heed/services/heed/internal/local"
)

// place is where in a project an event happens.
type place struct {
	// root is the top of the worktree or, outside a repository, the folder that the host was started in.
	root, cwd  string
	repository bool
	space      string
}

func placeOf(host Host, e *event) place {
	project := os.Getenv(host.projectVariable)
	if len(e.WorkspaceRoots) > 0 {
		project = e.WorkspaceRoots[0]
	}
	cwd, _ := filepath.Abs(cmp.Or(e.Cwd, project))
	project, _ = filepath.Abs(cmp.Or(project, cwd))
	at := place{cwd: local.Resolved(cwd), space: local.Space(project)}
	// The project's rules still hold after the agent has changed to a folder outside it.
	root := cmp.Or(at.worktreeOf(cwd), local.Root(project))
	at.root, at.repository = cmp.Or(root, local.Resolved(project)), root != ""
	return at
}

// worktreeOf returns the root of the worktree that holds a path, if it is one of this project's.
func (at place) worktreeOf(path string) string {
	if root := local.Root(path); root != "" && local.Space(root) == at.space {
		return root
	}
	return ""
}

// relative names a file from the root of its worktree. One outside the project is named in full.
func (at place) relative(file string) string {
	if strings.HasPrefix(file, "~") {
		return file
	}
	if !filepath.IsAbs(file) {
		file = filepath.Join(at.cwd, file)
	}
	file = local.Resolved(filepath.Clean(file))
	if name, err := filepath.Rel(cmp.Or(at.worktreeOf(file), at.root), file); err == nil && filepath.IsLocal(name) {
		file = name
	}
	return filepath.ToSlash(file)
}

// within returns the working folder, named as relative names it.
func (at place) within() string { return at.relative(at.cwd) }

func (at place) has(file string) bool {
	_, err := os.Stat(filepath.Join(at.root, file))
	return err == nil
}
