package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/pkg/transcript"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

const maxImportBytes = 256 << 20

// imported is the receipt for one file.
type imported struct {
	File     string                       `json:"file"`
	Format   transcript.Format            `json:"format"`
	Encoding string                       `json:"encoding"`
	Read     int                          `json:"read"`
	Stored   int                          `json:"stored"`
	Known    int                          `json:"known"`
	Masked   int                          `json:"masked"`
	Skipped  map[string]int               `json:"skipped"`
	Effects  map[contracts.EffectKind]int `json:"effects"`
	// Behind counts what is stored but had not been read when the pipeline stopped making progress.
	Behind     int                   `json:"behind,omitempty"`
	Receipts   []contracts.Receipt   `json:"receipts,omitempty"`
	Utterances []contracts.Utterance `json:"utterances,omitempty"`
}

type importCommand struct {
	*app
	transcript.Options
	clock
	at     string
	dryRun bool
}

func (a *app) importFiles() *cobra.Command {
	m := &importCommand{app: a}
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Read a rule file, a chat log or plain notes",
		Long: `Read a rule file such as AGENTS.md, OpenAI-style messages, or plain text. With - for FILE, read standard input.

What was imported before is known by its words, so a second import adds only what is new.`,
		Example: `  heed import AGENTS.md
  heed import web/CLAUDE.md --scope path=web/
  heed import chats.jsonl --dry-run`,
		Args: takes(1, math.MaxInt),
		RunE: asks(a, m.run, m.show),
	}
	oneOf(cmd, &m.Format, "format", "the layout, if it is not to be detected", "text", "messages", "markdown")
	cmd.Flags().StringVar(&m.Encoding, "encoding", "", "`name` of the encoding, such as big5, if it is not to be detected")
	cmd.Flags().StringVar(&m.Speaker, "speaker", "", "`name` of the person, where the file gives none")
	pairs(cmd, &m.Scope, "scope", scopeUsage)
	cmd.Flags().StringVar(&m.at, "at", "", "`time` at which it was said, where the file gives none (default: now)")
	cmd.Flags().BoolVar(&m.dryRun, "dry-run", false, "show the utterances, and store nothing")
	m.bind(cmd)
	return cmd
}

// run reads every file before it stores anything, so that a bad one leaves the ledger as it was.
func (m *importCommand) run(ctx context.Context, space client.Space, names []string) ([]imported, error) {
	at, err := m.parse("at", m.at)
	if err != nil {
		return nil, err
	}
	files := make([]imported, len(names))
	for i, name := range names {
		if files[i], err = m.load(name, at); err != nil {
			return nil, err
		}
	}
	if m.dryRun {
		return files, nil
	}
	bar := m.notes.Bar()
	defer bar.Clear()
	for i := range files {
		if err := files[i].store(ctx, space, bar); err != nil {
			return nil, err
		}
		if err := files[i].await(ctx, space, bar); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (m *importCommand) load(name string, at time.Time) (imported, error) {
	data, err := readInput(name, maxImportBytes)
	if err != nil {
		return imported{}, err
	}
	if m.Name = strings.ToValidUTF8(filepath.ToSlash(filepath.Clean(name)), "\uFFFD"); name == "-" {
		m.Name = "stdin"
	}
	file, err := transcript.Parse(data, m.Options)
	if err != nil {
		return imported{}, contracts.Problemf(contracts.CodeMalformed, "%s: %v", m.Name, err)
	}
	for i := range file.Utterances {
		said := &file.Utterances[i]
		if said.Zone = m.name(); said.SaidAt.IsZero() {
			said.SaidAt = at
		}
	}
	return imported{
		File: m.Name, Format: file.Format, Encoding: file.Encoding, Read: len(file.Utterances), Skipped: file.Skipped,
		Effects: map[contracts.EffectKind]int{}, Utterances: file.Utterances,
	}, nil
}

func (f *imported) store(ctx context.Context, space client.Space, bar *screen.Bar) error {
	for i, said := range f.Utterances {
		bar.Show("storing "+f.File, int64(i), int64(f.Read))
		receipt, err := space.Say(ctx, said)
		// The id is a hash of the words, so other text under it differs only in spacing or masking.
		if problem, ok := errors.AsType[*contracts.Problem](err); ok && problem.Code == contracts.CodeConflict {
			receipt, err = contracts.Receipt{ID: said.ID, Duplicate: true}, nil
		}
		if err != nil {
			return fmt.Errorf("%s: stopped after %d of %d, at %.40q; importing again resumes there: %w", f.File, i, f.Read, said.Text, err)
		}
		if f.Receipts = append(f.Receipts, receipt); receipt.Duplicate {
			f.Known++
		} else {
			f.Stored++
			f.Masked += receipt.Masked
		}
	}
	f.Utterances = nil
	return nil
}

// await collects what the new entries changed. Each request waits for the pipeline on the server.
func (f *imported) await(ctx context.Context, space client.Space, bar *screen.Bar) error {
	const stallLimit = 3
	waiting := map[uint64]*contracts.Receipt{}
	after := uint64(math.MaxUint64)
	for i := range f.Receipts {
		if receipt := &f.Receipts[i]; !receipt.Duplicate {
			waiting[receipt.Seq], after = receipt, min(after, receipt.Seq-1)
		}
	}
	for stalls, revision := 0, uint64(0); len(waiting) > 0 && stalls < stallLimit; {
		bar.Show("reading "+f.File, int64(f.Stored-len(waiting)), int64(f.Stored))
		page, err := space.Changes(ctx, contracts.PageRequest{After: strconv.FormatUint(after, 10), Limit: 1000})
		if err != nil {
			return fmt.Errorf("%s is stored, but what it changed is not known: %w", f.File, err)
		}
		if stalls++; len(page.Changes) > 0 || page.Revision > revision {
			stalls, revision = 0, page.Revision
		}
		for _, change := range page.Changes {
			if after = change.Seq; waiting[after] != nil {
				waiting[after].Change = &change
				delete(waiting, after)
				for _, effect := range change.Effects {
					f.Effects[effect.Kind]++
				}
			}
		}
	}
	f.Behind = len(waiting)
	return nil
}

func (m *importCommand) show(files []imported) {
	for _, f := range files {
		m.out.Line(screen.Strong(f.File), screen.Faint(fmt.Sprintf(" (%s, %s)", f.Format, f.Encoding)))
		var rows [][]screen.Span
		for _, said := range f.Utterances {
			rows = append(rows, screen.Row(screen.Name(string(said.Role)), screen.Plain(marked(said.Text, []string{said.Speaker, said.Heading}))))
		}
		m.out.Rows(rows...)

		read := fmt.Sprintf("%s: %d new, %d already known", counted(f.Read, "utterance"), f.Stored, f.Known)
		if m.dryRun {
			read = counted(f.Read, "utterance") + "; nothing was stored"
		}
		var skipped, changed []string
		for _, thing := range slices.Sorted(maps.Keys(f.Skipped)) {
			skipped = append(skipped, counted(f.Skipped[thing], thing))
		}
		for _, kind := range slices.Sorted(maps.Keys(f.Effects)) {
			changed = append(changed, fmt.Sprintf("%d %s", f.Effects[kind], kind))
		}
		receipt := fields{}.with("  read", read).with("  skipped", skipped...).with("  changed", changed...)
		if f.Masked > 0 {
			receipt = receipt.with("  masked", counted(f.Masked, "secret"))
		}
		m.out.Rows(receipt...)
		m.warnBehind(uint64(f.Behind))
	}
}
