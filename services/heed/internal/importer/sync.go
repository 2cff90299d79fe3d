package importer

import (
	"context"
	"fmt"
	"maps"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/agentsmd"
)

// SyncRules brings a space in step with one rule file, whose path is absolute or relative to the root.
// It adds the new lines, ends the rules that were removed (all of them if the file is gone), and revives
// those that were put back. A rule that the person ended stays ended. Ending takes the person's role:
// with an agent's, lines are only added.
func SyncRules(ctx context.Context, space client.Space, root, path string) (Report, error) {
	file, err := readRules(Options{Root: root}, path, false)
	if err != nil {
		return Report{}, err
	}
	return file.Store(ctx, space)
}

// Preview returns the file's lines, and stores nothing.
func (f *ruleFile) Preview() Report {
	report := *f.report
	report.Read, report.Utterances = len(f.lines), f.lines
	for _, group := range f.exported {
		report.Skipped["line that Heed exported"] += len(group.Lines)
	}
	return report
}

// Store brings the space in step with the file.
func (f *ruleFile) Store(ctx context.Context, space client.Space) (Report, error) {
	out := newSender(space, f.report)
	err := f.sync(ctx, out, true)
	if err == nil && f.report.Ended > 0 {
		err = f.handOver(ctx, out)
	}
	if err == nil {
		err = out.await(ctx, f.show)
	}
	if err != nil {
		return *f.report, fmt.Errorf("%s: %w", f.Name, err)
	}
	return *f.report, nil
}

// sync sends the lines whose items ended with another file's copy, and with all, every other line too.
func (f *ruleFile) sync(ctx context.Context, out *sender, all bool) error {
	held, err := f.readExported(ctx, out.space)
	if err != nil {
		return err
	}
	for _, said := range f.lines {
		held = append(held, said.ID)
	}
	var changes contracts.RuleFileChanges
	err = patiently(ctx, func() (err error) {
		changes, err = out.space.SyncRuleFile(ctx, contracts.RuleFileLines{File: f.Name, Lines: held})
		return err
	})
	if forbidden(err) {
		out.report.Skipped["search for removed rules, which this key may not end"]++
	} else if err != nil {
		return err
	}
	for _, effect := range changes.Effects {
		if out.report.Effects[effect.Kind]++; effect.Kind == contracts.EffectEnded {
			out.report.Ended++
		} else {
			out.report.Revived++
		}
	}
	for i, said := range f.lines {
		f.show("storing "+f.Name, int64(i), int64(len(f.lines)))
		if id := changes.SayAgain[said.ID]; id != "" {
			said.ID = id
		} else if !all {
			continue
		}
		out.report.Read++
		if err := out.add(ctx, said); err != nil {
			return err
		}
	}
	return out.flush(ctx)
}

// handOver keeps in force what was removed here and still stands in another of the project's rule files.
func (f *ruleFile) handOver(ctx context.Context, out *sender) error {
	names, err := RuleFiles(f.Root)
	if err != nil {
		return err
	}
	for _, name := range names {
		// A file that cannot be read says so when its own turn comes.
		if other, unreadable := readRules(Options{Root: f.Root}, name, false); unreadable == nil && name != f.Name {
			if err := other.sync(ctx, out, false); err != nil {
				return err
			}
		}
	}
	return nil
}

// readExported adds the exported lines that the space has never had. For the rest, it returns the utterances
// that they were written from. An item that has ended counts as had, so a stale export cannot bring it back.
func (f *ruleFile) readExported(ctx context.Context, space client.Space) (held []string, err error) {
	if len(f.exported) == 0 {
		return nil, nil
	}
	items, err := Items(ctx, space, true)
	if err != nil {
		return nil, err
	}
	origins := agentsmd.Origins(items)
	for _, group := range f.exported {
		options := f.Options.Options
		options.Speaker, options.Scope = group.Speaker, maps.Clone(f.Scope)
		maps.Copy(options.Scope, group.Scope)
		for _, line := range group.Lines {
			if from := origins(group, line); len(from) > 0 {
				held = append(held, from...)
				f.report.Skipped["line that Heed exported"]++
			} else if _, err := f.add("- "+line, options); err != nil {
				return nil, err
			}
		}
	}
	return held, nil
}

// Items returns every item in force, and with ended, those that no longer are.
func Items(ctx context.Context, space client.Space, ended bool) (items []contracts.Item, err error) {
	for page, err := range client.Pages(ctx, space.Items, contracts.ItemsRequest{ListRequest: contracts.ListRequest{All: ended}}) {
		if err != nil {
			return nil, err
		}
		if page.Behind > 0 {
			return nil, fmt.Errorf("the space has %d entries still to read; try again shortly", page.Behind)
		}
		items = append(items, page.Items...)
	}
	return items, nil
}

// HandWritten returns the utterance ids of a rule file's own lines, outside what was exported into it.
func HandWritten(root, path string) (map[string]bool, error) {
	file, err := readRules(Options{Root: root}, path, true)
	if err != nil {
		return nil, err
	}
	return file.seen, nil
}
