package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Options say what to verify, and how.
type Options struct {
	// Base is what the work tree is compared with. The default is HEAD, or its parent if nothing has changed since.
	Base string
	// Plan runs and records nothing. All takes every tier. Again ignores receipts and earlier skips.
	Plan, All, Again bool
	Skips            Declared
	// Starting is called before a command runs.
	Starting func(Gate)
}

// Verify runs the commands that the changes in the work tree call for, unless they have passed on the same content.
func (r *Repo) Verify(ctx context.Context, options Options) (report Report, err error) {
	tiers, err := r.workTiers()
	if errors.Is(err, fs.ErrNotExist) {
		return report, fmt.Errorf("%s has no %s; `heed verify --help` shows one", r.root, tierFile)
	} else if err != nil {
		return report, err
	}
	files, err := r.workFiles(ctx)
	if err != nil {
		return report, err
	}
	var changed []string
	if report.Base, changed, err = r.changes(ctx, files, options.Base); err != nil {
		return report, err
	}
	gates, untiered := plan(tiers, files, changed, options.All)
	if err := options.Skips.vet(gates); err != nil {
		return report, err
	}
	for i := range gates {
		if err := r.settle(ctx, &gates[i], files, &options); err != nil {
			return report, err
		}
	}
	if report.Gates, report.Untiered = append([]Gate{}, gates...), untiered; !options.Plan {
		report.Trailer = trailer(gates)
	}
	return report, nil
}

func (r *Repo) workTiers() ([]Tier, error) {
	data, err := os.ReadFile(filepath.Join(r.root, filepath.FromSlash(tierFile)))
	if err != nil {
		return nil, err
	}
	return parseTiers(data)
}

func (r *Repo) changes(ctx context.Context, files Files, given string) (base string, changed []string, err error) {
	if base = r.commit(ctx, cmp.Or(given, "HEAD")); base == "" && given != "" {
		return "", nil, fmt.Errorf("%q is not a commit", given)
	}
	before, err := r.filesAt(ctx, base)
	if changed = files.changedSince(before); err != nil || len(changed) > 0 || given != "" {
		return base, changed, err
	}
	base = r.commit(ctx, "HEAD^")
	before, err = r.filesAt(ctx, base)
	return base, files.changedSince(before), err
}

func (r *Repo) settle(ctx context.Context, gate *Gate, files Files, options *Options) error {
	r.receipts.recall(gate)
	if !options.Again || options.Skips.reasonFor(gate) != "" {
		if err := r.receipts.except(gate, options.Skips, !options.Plan); err != nil {
			return err
		}
		if gate.Status == Pass || gate.Status == Skip || gate.NeedsPerson {
			return nil
		}
	}
	// A failure is never reused: its cause may lie outside the files, and its output is wanted.
	if gate.Status != Due {
		gate.Detail = "its last run was " + string(gate.Status)
	}
	if gate.Status, gate.Reused, gate.Log = Due, false, ""; options.Plan {
		return nil
	}
	if options.Starting != nil {
		options.Starting(*gate)
	}
	return r.run(ctx, gate, files)
}

func (r *Repo) run(ctx context.Context, gate *Gate, files Files) error {
	log, err := r.receipts.createLog(gate.Receipt)
	if err != nil {
		return fmt.Errorf("keep the output of %s: %w", gate.Name, err)
	}
	gate.Log = log.Name()
	gate.Status, gate.Detail = execute(ctx, gate.Command, r.root, gate.timeout, log)
	if err := log.Close(); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return fmt.Errorf("%s was interrupted, and has no receipt", gate.Name)
	}
	after, err := r.workFiles(ctx)
	if err != nil {
		return err
	}
	// The receipt would vouch for content that the command may not have seen.
	if touched := slices.DeleteFunc(after.changedSince(files), func(path string) bool { return !gate.covers(path) }); len(touched) > 0 {
		gate.Status, gate.Detail = Error, Some(touched)+" changed during the run; run it again, or have git ignore what it writes"
	}
	return r.receipts.save(gate.Receipt+runEnding, run{Command: gate.Command, Status: gate.Status, Detail: gate.Detail, At: time.Now().UTC()})
}
