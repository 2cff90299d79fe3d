package importer

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/pkg/transcript"
)

// goneFiles ends the rules of the rule files that a folder no longer has.
type goneFiles struct {
	Options
	folder string
}

func (g *goneFiles) Preview() Report { return Report{} }

func (g *goneFiles) Store(ctx context.Context, space client.Space) (Report, error) {
	items, err := Items(ctx, space, false)
	if err != nil {
		return Report{}, err
	}
	var gone []string
	for _, it := range items {
		name := it.Source.File
		if !isRuleFile(name) || !filepath.IsLocal(name) || slices.Contains(gone, name) {
			continue
		}
		path := filepath.Join(g.Root, name)
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && filepath.IsLocal(Name(g.folder, path)) {
			gone = append(gone, name)
		}
	}
	total := newReport("")
	for _, name := range gone {
		report, err := SyncRules(ctx, space, g.Root, name)
		if err != nil {
			return *total, err
		}
		for kind, count := range report.Effects {
			total.Effects[kind] += count
		}
		total.Ended += report.Ended
	}
	total.File, total.Format, total.Encoding = strings.Join(gone, ", "), transcript.FormatMarkdown, "gone"
	return *total, nil
}
