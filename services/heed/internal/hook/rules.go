package hook

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/spool"
	"github.com/heed-project/heed/services/heed/internal/importer"
)

// ruleFiles has a hash of each rule file of a worktree, as it was last read.
type ruleFiles struct {
	Searched bool              `json:"searched"`
	Files    map[string]string `json:"files"`
}

// syncRules reads again the rule files that have changed. Only a search finds new ones below the root,
// since it has to walk the whole tree.
func (r *run) syncRules(ctx context.Context, search bool) error {
	// Folders outside a repository share a space, in which one's rule files would bind all.
	if !r.place.repository {
		return nil
	}
	root, known := r.place.root, ruleFiles{Files: map[string]string{}}
	defer hold(ctx, filepath.Join(r.Data.Sessions(r.Space), "rules-"+digest(root)+".json"), &known)()
	if known.Files == nil {
		known.Files = map[string]string{}
	}
	files := slices.AppendSeq([]string{"AGENTS.md", "CLAUDE.md", "GEMINI.md"}, maps.Keys(known.Files))
	if search || !known.Searched {
		found, _ := importer.RuleFiles(root) // a folder that cannot be read holds no rule that the host could load
		for _, file := range found {
			// The hash stays empty until it is read, so that a later hook finishes what this one cannot.
			known.Files[file] += ""
		}
		files, known.Searched = append(files, found...), true
	}
	slices.Sort(files)
	for _, file := range slices.Compact(files) {
		sum, err := fileDigest(filepath.Join(root, file))
		before, listed := known.Files[file]
		deleted := errors.Is(err, os.ErrNotExist)
		if deleted && !listed || !deleted && before == sum {
			continue
		}
		if done, err := r.syncRuleFile(ctx, file); !done {
			return err
		}
		if known.Files[file] = sum; deleted {
			delete(known.Files, file)
		}
	}
	return nil
}

// syncRuleFile leaves half of the hook's time for its own work. A later hook finishes a file that takes longer.
func (r *run) syncRuleFile(ctx context.Context, file string) (done bool, err error) {
	deadline, _ := ctx.Deadline()
	short, cancel := context.WithTimeout(ctx, time.Until(deadline)/2)
	defer cancel()
	_, fault := importer.SyncRules(short, r.ledger, r.place.root, file)
	if fault == nil || short.Err() != nil {
		return fault == nil, nil
	}
	if _, fromServer := errors.AsType[*contracts.Problem](fault); fromServer && !spool.Refused(fault) {
		return false, fault
	}
	if _, err := r.Client.Status(ctx); err != nil {
		return false, err
	}
	r.notify("Heed could not read a rule file: %s", clip(fault.Error(), 300))
	return true, nil
}

// fileDigest reads only a plain file of a likely size, since a link in a cloned project may lead anywhere.
func fileDigest(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "unreadable", err
	}
	if !info.Mode().IsRegular() || info.Size() > 1<<20 {
		return digest(info.ModTime().String()), nil
	}
	data, err := os.ReadFile(path)
	return digest(string(data)), err
}
