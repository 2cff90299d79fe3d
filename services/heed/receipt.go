package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) receipt() *cobra.Command {
	return &cobra.Command{
		Use:     "receipt ID",
		Short:   "Show the receipt that a check left",
		Example: `  heed receipt "$(heed check reply.md --json | jq -r .receipt)"`,
		Args:    takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.CheckReceipt, error) {
			return space.CheckReceipt(ctx, args[0])
		}, func(r contracts.CheckReceipt) {
			v := r.Checker
			rows := fields{}.with("verdict", string(r.Verdict)).with("made", stamp(r.MadeAt)).with("reused", counted(r.Reused, "time")).
				with("basis", r.Basis).with("day", r.Day).
				with("checker", marked(v.Release, []string{labelled("packs", v.Packs), labelled("encoder", v.Encoder), labelled("LLM", v.LLM)}))
			for _, path := range slices.Sorted(maps.Keys(r.Files)) {
				rows = rows.with("file", fmt.Sprintf("%s %.19s", path, r.Files[path]))
			}
			for _, id := range slices.Sorted(maps.Keys(r.Outcomes)) {
				rows = rows.with(spoken(r.Outcomes[id]), id)
			}
			a.out.Line(screen.Name(r.ID))
			a.out.Rows(rows...)
		}),
	}
}

// digestFiles returns a digest of each file's content.
func digestFiles(paths []string) (contracts.Covered, error) {
	covered := contracts.Covered{}
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		hash := sha256.New()
		_, err = io.Copy(hash, file)
		_ = file.Close()
		if err != nil {
			return nil, err
		}
		covered[filepath.ToSlash(filepath.Clean(path))] = fmt.Sprintf("sha256:%x", hash.Sum(nil))
	}
	return covered, nil
}
