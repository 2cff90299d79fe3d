package verify

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Repo is a git work tree.
type Repo struct {
	root, index, objects string
	receipts             shelf
}

// Open finds the repository around a folder. Its work trees share their receipts.
func Open(ctx context.Context, dir string) (*Repo, error) {
	r := &Repo{root: dir}
	out, err := r.git(ctx, nil, "", "rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir", "--git-path", "index", "--git-path", "objects")
	if err != nil {
		return nil, fmt.Errorf("find the git repository: %w", err)
	}
	paths := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
	if len(paths) != 4 {
		return nil, errors.New("find the git repository: this needs git 2.31 or later")
	}
	return &Repo{root: paths[0], receipts: shelf(filepath.Join(paths[1], "heed", "receipts")), index: paths[2], objects: paths[3]}, nil
}

func (r *Repo) git(ctx context.Context, env []string, input string, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stderr = r.root, append(os.Environ(), env...), strings.NewReader(input), &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", errors.New(cmp.Or(strings.TrimSpace(complaint.String()), "git: "+err.Error()))
	}
	return string(out), nil
}

// commit returns the hash of the commit that a name stands for, or nothing.
func (r *Repo) commit(ctx context.Context, name string) string {
	out, _ := r.git(ctx, nil, "", "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}")
	return strings.TrimSpace(out)
}

// filesAt returns the files of a commit. With no commit, there are none.
func (r *Repo) filesAt(ctx context.Context, commit string) (Files, error) {
	if commit == "" {
		return Files{}, nil
	}
	out, err := r.git(ctx, nil, "", "ls-tree", "-r", "-z", "--full-tree", commit)
	return readListing(out, 2), err
}

// workFiles returns what a commit of everything in the work tree would hold. It has git stage the files in a
// scratch index, so that ignore rules, filters and line endings count as they will then. The repository is left as it is.
func (r *Repo) workFiles(ctx context.Context) (Files, error) {
	scratch, err := os.MkdirTemp("", "heed-verify")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	index := filepath.Join(scratch, "index")
	if err := copyIndex(r.index, index); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	env := []string{"GIT_INDEX_FILE=" + index, "GIT_OBJECT_DIRECTORY=" + scratch, `GIT_ALTERNATE_OBJECT_DIRECTORIES="` + filepath.ToSlash(r.objects) + `"`}
	if err := r.distrust(ctx, env); err != nil {
		return nil, err
	}
	if _, err := r.git(ctx, env, "", "-c", "core.splitIndex=false", "add", "--all"); err != nil {
		return nil, err
	}
	out, err := r.git(ctx, env, "", "ls-files", "--stage", "-z")
	return readListing(out, 1), err
}

// distrust has git look at the files that it was told to take as unchanged, since a command sees them as they are.
func (r *Repo) distrust(ctx context.Context, env []string) error {
	out, err := r.git(ctx, env, "", "ls-files", "-v", "-z")
	if err != nil {
		return err
	}
	var hidden strings.Builder
	for entry := range strings.SplitSeq(out, "\x00") {
		if tag, path, _ := strings.Cut(entry, " "); tag == "h" || strings.EqualFold(tag, "s") {
			if _, err := os.Lstat(filepath.Join(r.root, path)); err == nil || tag == "h" {
				hidden.WriteString(path + "\x00")
			}
		}
	}
	for _, flag := range []string{"--no-assume-unchanged", "--no-skip-worktree"} {
		if hidden.Len() > 0 && err == nil {
			_, err = r.git(ctx, env, hidden.String(), "-c", "core.splitIndex=false", "update-index", flag, "-z", "--stdin")
		}
	}
	return err
}

// copyIndex keeps the file's time, by which git tells the entries that it must not trust.
func copyIndex(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.WriteFile(to, data, 0o600); err != nil {
		return err
	}
	return os.Chtimes(to, info.ModTime(), info.ModTime())
}

// readListing reads entries of three fields, a tab and a path. The first field is the mode.
func readListing(listing string, hashField int) Files {
	files := Files{}
	for entry := range strings.SplitSeq(listing, "\x00") {
		head, path, _ := strings.Cut(entry, "\t")
		if fields := strings.Fields(head); len(fields) == 3 {
			files[path] = fields[0] + " " + fields[hashField]
		}
	}
	return files
}

// diff returns a commit's changes as a patch that no setting of the user's has reshaped.
func (r *Repo) diff(ctx context.Context, parent, commit string) (string, error) {
	return r.git(ctx, nil, "", "-c", "core.quotePath=false", "diff-tree", "-p", "-M", "--no-commit-id", "--no-ext-diff", "--no-textconv", cmp.Or(parent, "--root"), commit)
}

func (r *Repo) message(ctx context.Context, commit string) (string, error) {
	out, err := r.git(ctx, nil, "", "cat-file", "commit", commit)
	_, message, _ := strings.Cut(out, "\n\n")
	return message, err
}
