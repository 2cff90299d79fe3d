package importer

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/pkg/transcript"
)

// Job is a file that has been read through and found sound.
type Job interface {
	// Preview says what the file holds.
	Preview() Report
	// Store imports it, and waits until the space has read it.
	Store(ctx context.Context, space client.Space) (Report, error)
}

// Plan reads a file, a zip or a folder, and stores nothing. A job reads the file again when it is stored.
func Plan(ctx context.Context, name string, options Options) ([]Job, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return planFolder(ctx, path, options)
	}
	options.Name = Name(options.Root, path)
	return planFile(ctx, path, options, true)
}

// PlanCopy is Plan for a copy of what has no name of its own, such as standard input. It ends no rule.
func PlanCopy(ctx context.Context, path, name string, options Options) ([]Job, error) {
	options.Name = name
	return planFile(ctx, path, options, false)
}

func planFile(ctx context.Context, path string, options Options, named bool) ([]Job, error) {
	file := part{name: options.Name, open: func() (io.ReadCloser, error) { return os.Open(path) }}
	if info, err := os.Stat(path); err == nil {
		file.size = info.Size()
	}
	parts, zipped, err := unzip(path, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", options.Name, err)
	}
	if zipped {
		return planChats(ctx, parts, options)
	}
	if named && options.Format == "" && isRuleFile(path) {
		options.Format = transcript.FormatMarkdown
	}
	detected, err := transcript.Detect(file.open, options.Options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", options.Name, err)
	}
	// An emptied rule file ends its rules. Any other empty file is a slip.
	if named && detected.Format == transcript.FormatMarkdown && (file.size > 0 || isRuleFile(path)) {
		rules, err := readRules(options, path, true)
		return []Job{rules}, err
	}
	options.Options = detected
	return planChats(ctx, []part{file}, options)
}

// planFolder takes a folder for an unpacked export, else for a project, else for a folder of transcripts.
func planFolder(ctx context.Context, folder string, options Options) ([]Job, error) {
	options.Name = Name(options.Root, folder)
	if shards, _ := fs.Glob(os.DirFS(folder), "conversations*.json"); len(shards) == 0 {
		project := options
		project.Root = Root(folder)
		if jobs, err := planProject(folder, project); len(jobs) > 0 || err != nil {
			return jobs, err
		}
	}
	parts, err := chatsIn(os.DirFS(folder), options.Name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", options.Name, err)
	}
	return planChats(ctx, parts, options)
}

func planProject(folder string, options Options) (jobs []Job, err error) {
	names, err := RuleFiles(folder)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		file, err := readRules(options, filepath.Join(folder, name), false)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, file)
	}
	if len(jobs) > 0 || options.Root == folder && isRepository(folder) {
		jobs = append(jobs, &goneFiles{Options: options, folder: folder})
	}
	return jobs, nil
}

func isRepository(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, ".git"))
	return err == nil
}
