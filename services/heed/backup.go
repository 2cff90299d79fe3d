package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/archive"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) backup() *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Write every space, key and retention to a file, while serving",
		Example: "  heed backup monday.heed",
		Args:    takes(1, 1),
		RunE: asksServer(a, func(ctx context.Context, heed *client.Client, args []string) (contents archive.Contents, err error) {
			err = rewriteFile(args[0], 0o600, func(out io.Writer) (err error) {
				contents, err = archive.Backup(ctx, heed, out)
				return err
			})
			return contents, err
		}, func(c archive.Contents) { a.showContents("backed up", c) }),
	}
}

func (a *app) restore() *cobra.Command {
	return &cobra.Command{
		Use:     "restore FILE",
		Short:   "Bring a backup into an empty folder or a cluster",
		Example: "  heed restore monday.heed --data ./new-folder",
		Args:    takes(1, 1),
		RunE: asksServer(a, func(ctx context.Context, heed *client.Client, args []string) (archive.Contents, error) {
			contents, err := archive.Restore(ctx, args[0], heed)
			if err != nil {
				err = fmt.Errorf("restore %s: %w", args[0], err)
			}
			return contents, err
		}, func(c archive.Contents) { a.showContents("restored", c) }),
	}
}

func (a *app) showContents(done string, c archive.Contents) {
	line := fmt.Sprintf(" %s in %s, and %s", counted(c.Entries, "entry"), counted(c.Spaces, "space"), counted(c.Keys, "key"))
	if c.Known > 0 {
		line += fmt.Sprintf("; %d of the entries were there already", c.Known)
	}
	a.out.Line(screen.Good(done), screen.Plain(line))
}
