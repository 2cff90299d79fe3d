package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/zone"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/pkg/transcript"
	"github.com/heed-project/heed/services/heed/internal/archive"
	"github.com/heed-project/heed/services/heed/internal/importer"
)

type importCommand struct {
	*app
	importer.Options
	clock
	at, maxExpanded string
	dryRun          bool
	// copies are the temporary files that stand in for pipes.
	copies []string
}

func (a *app) importFiles() *cobra.Command {
	m := &importCommand{app: a}
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Read rule files, chat exports, transcripts or plain notes",
		Long: `Read a rule file such as AGENTS.md, a ChatGPT or Claude export (zipped or not), a Claude Code or Codex transcript,
a WhatsApp chat, OpenAI-style messages, or plain text. The format is detected. With - for FILE, read standard input.
For a folder, read the project's rule files, or else the export or transcripts in it.

What was imported before is known, so a second import adds only what is new, and an interrupted one resumes.
Importing a rule file again ends the rules that were removed from it.`,
		Example: `  heed import .
  heed import chatgpt-export.zip --dry-run
  heed import ~/.codex/sessions
  heed import _chat.txt --me "Noor Haddad" --date-order dmy --tz Europe/Lisbon`,
		Args: takes(1, math.MaxInt),
		RunE: asks(a, m.run, m.show),
	}
	var formats []string
	for _, format := range transcript.Formats() {
		formats = append(formats, string(format))
	}
	formats = append(formats, string(formatArchive))
	flags := cmd.Flags()
	oneOf(cmd, &m.Format, "format", "the layout, if it is not to be detected", formats...)
	flags.StringVar(&m.Encoding, "encoding", "", "`name` of the encoding, such as big5, if it is not to be detected")
	flags.StringVar(&m.Speaker, "speaker", "", "`name` of the person, where the file gives none")
	flags.StringVar(&m.Me, "me", "", "your `name` in a WhatsApp chat")
	oneOf(cmd, &m.DateOrder, "date-order", "how a WhatsApp chat writes dates, if they leave it open", "dmy", "mdy", "ymd")
	pairs(cmd, &m.Scope, "scope", scopeUsage)
	flags.StringVar(&m.at, "at", "", "`time` at which it was said, where the file gives none (default: now)")
	flags.StringVar(&m.maxExpanded, "max-expanded", humanize.IBytes(importer.DefaultMaxExpanded), "refuse a zip whose chats expand past this `size`")
	flags.BoolVar(&m.dryRun, "dry-run", false, "show the utterances, and store nothing")
	m.bind(cmd)
	return cmd
}

func (m *importCommand) readFlags() (err error) {
	if m.At, err = m.parse("at", m.at); err != nil {
		return err
	}
	if m.Zone, err = zone.Load(m.name()); err != nil {
		return err
	}
	if m.MaxExpanded, err = humanize.ParseBytes(m.maxExpanded); err != nil || m.MaxExpanded == 0 {
		return fmt.Errorf("--max-expanded %.40q is not a size, such as 4GiB", m.maxExpanded)
	}
	dir, err := os.Getwd()
	m.Root, m.List = importer.Root(dir), m.dryRun
	return err
}

// run reads every file before it stores anything, so that a bad one leaves the ledger as it was.
func (m *importCommand) run(ctx context.Context, space client.Space, names []string) ([]importer.Report, error) {
	if err := m.readFlags(); err != nil {
		return nil, err
	}
	bar := m.notes.Bar()
	m.Progress = bar.Show
	defer func() {
		bar.Clear()
		for _, copied := range m.copies {
			_ = os.Remove(copied)
		}
	}()
	var jobs []importer.Job
	for _, name := range names {
		more, err := m.plan(ctx, name)
		if err != nil {
			return nil, unreadable(err)
		}
		jobs = append(jobs, more...)
	}
	reports := []importer.Report{}
	for _, job := range jobs {
		report := job.Preview()
		if !m.dryRun {
			var err error
			if report, err = job.Store(ctx, space); err != nil {
				return nil, err
			}
		}
		if report.File != "" {
			reports = append(reports, report)
		}
	}
	return reports, nil
}

// unreadable gives a fault in a file's content the code that a server would.
func unreadable(err error) error {
	if _, ok := errors.AsType[*os.PathError](err); ok || errors.Is(err, context.Canceled) {
		return err
	}
	if problem, ok := errors.AsType[*contracts.Problem](err); ok {
		return contracts.Problemf(problem.Code, "%v", err)
	}
	return contracts.Problemf(contracts.CodeMalformed, "%v", err)
}

func (m *importCommand) plan(ctx context.Context, name string) ([]importer.Job, error) {
	path := name
	info, err := os.Stat(name)
	if name == "-" || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		if path, err = m.copyPipe(name); name == "-" {
			name = "stdin"
		}
	}
	if err != nil {
		return nil, err
	}
	head, _ := importer.Head(path) // a folder has none
	if m.Format == formatArchive || m.Format == "" && archive.Is(head) {
		job, err := planArchive(path, name)
		return []importer.Job{job}, err
	}
	if path != name {
		return importer.PlanCopy(ctx, path, name, m.Options)
	}
	return importer.Plan(ctx, name, m.Options)
}

// copyPipe saves what can be read only once, since a file is checked before it is stored.
func (m *importCommand) copyPipe(name string) (path string, err error) {
	pipe := os.Stdin
	if name != "-" {
		if pipe, err = os.Open(name); err != nil {
			return "", err
		}
		defer func() { _ = pipe.Close() }()
	}
	copied, err := os.CreateTemp("", "heed-import-")
	if err != nil {
		return "", err
	}
	m.copies = append(m.copies, copied.Name())
	size, err := io.Copy(copied, io.LimitReader(pipe, int64(min(m.MaxExpanded, math.MaxInt64-1))+1))
	if err == nil && uint64(size) > m.MaxExpanded {
		err = contracts.Problemf(contracts.CodeTooLarge, "%s is over the limit of %s, which --max-expanded sets", pipe.Name(), m.maxExpanded)
	}
	return copied.Name(), errors.Join(err, copied.Close())
}
