package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/agentsmd"
	"github.com/heed-project/heed/services/heed/internal/importer"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

// exportWriter writes a space in one format, and returns how many things it wrote. File is where the
// output will go, or empty for standard output. It still holds what it held before.
type exportWriter struct {
	thing string
	mode  fs.FileMode // of a new file
	write func(ctx context.Context, space client.Space, out io.Writer, file string) (int, error)
}

func exportWriters() map[string]exportWriter {
	return map[string]exportWriter{
		"agents":  {"item", 0o644, writeAgents},
		"archive": {"entry", 0o600, writeArchive},
	}
}

// exportReceipt says what was written. Text is filled where no file was named.
type exportReceipt struct {
	Format  string `json:"format"`
	File    string `json:"file,omitempty"`
	Written int    `json:"written"`
	Text    string `json:"text,omitempty"`
}

func (a *app) export() *cobra.Command {
	format := "agents"
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Write the lasting items as AGENTS.md, or the whole ledger as an archive",
		Long: `Write the lasting items, in the person's own words and grouped by scope, for agents that read only rule files.
Items that are still to check are left out.

With FILE, only the section between Heed's marks is written, and the rest of the file stays as it is.
Importing the result adds nothing to this space, and gives another space the same rules.
With --format archive, or a FILE that ends in .jsonl, write every entry as JSON Lines, which import to the same ledger.`,
		Example: `  heed export
  heed export AGENTS.md
  heed export shop.jsonl`,
		Args: takes(0, 1),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (exportReceipt, error) {
			if len(args) == 1 && strings.HasSuffix(args[0], ".jsonl") {
				format = "archive"
			}
			receipt, writer := exportReceipt{Format: format}, exportWriters()[format]
			write := func(out io.Writer) (err error) {
				receipt.Written, err = writer.write(ctx, space, out, receipt.File)
				return err
			}
			var err error
			switch {
			case len(args) == 1 && args[0] != "-":
				receipt.File = args[0]
				err = rewriteFile(receipt.File, writer.mode, write)
			case a.json:
				var text strings.Builder
				err = write(&text)
				receipt.Text = text.String()
			case a.out.Terminal():
				err = write(a.out)
			default:
				err = write(os.Stdout)
			}
			return receipt, err
		}, func(receipt exportReceipt) {
			if receipt.File != "" {
				a.out.Line(screen.Plain("Wrote "+counted(receipt.Written, exportWriters()[format].thing)+" to "), screen.Strong(receipt.File))
			}
		}),
	}
	oneOf(cmd, &format, "format", "what to write (default: agents)", slices.Sorted(maps.Keys(exportWriters()))...)
	return cmd
}

func writeAgents(ctx context.Context, space client.Space, out io.Writer, file string) (int, error) {
	items, err := importer.Items(ctx, space, false)
	if err != nil {
		return 0, err
	}
	var before []byte
	var handWritten map[string]bool
	if file != "" {
		if before, handWritten, err = readAgents(file); err != nil {
			return 0, err
		}
	}
	items = slices.DeleteFunc(items, func(it contracts.Item) bool {
		line, _, _ := strings.Cut(it.Utterance, ledger.SayAgainMark)
		return !agentsmd.Exportable(it) || handWritten[line]
	})
	text, err := agentsmd.Insert(string(before), agentsmd.Section(items))
	if err != nil {
		return 0, fmt.Errorf("%s was left as it is: %w", file, err)
	}
	_, err = io.WriteString(out, text)
	return len(items), err
}

// readAgents returns a file as it is, and the ids of the lines that it has already.
func readAgents(file string) (text []byte, handWritten map[string]bool, err error) {
	if text, err = os.ReadFile(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	dir, noDir := os.Getwd()
	path, noPath := filepath.Abs(file)
	handWritten, err = importer.HandWritten(importer.Root(dir), path)
	return text, handWritten, cmp.Or(noDir, noPath, err)
}

// rewriteFile replaces a file in one step, and only if all went well. It keeps its mode, and a link to it.
func rewriteFile(name string, mode fs.FileMode, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if info, err := os.Stat(name); err == nil {
		if mode = info.Mode(); !mode.IsRegular() {
			return fmt.Errorf("%s is not a plain file", name)
		}
	}
	next, err := os.CreateTemp(filepath.Dir(name), ".heed-export-")
	if err != nil {
		return fmt.Errorf("write %s: %w", name, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(next.Name()) }()
	if err := cmp.Or(write(next), next.Chmod(mode), next.Sync(), next.Close()); err != nil {
		return err
	}
	return os.Rename(next.Name(), name)
}
