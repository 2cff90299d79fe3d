package archive

import (
	"cmp"
	"compress/gzip"
	"context"
	"io"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

// Export writes one space.
func Export(ctx context.Context, space client.Space, out io.Writer) (Contents, error) {
	w := newWriter(out, sortArchive)
	if err := w.entries(ctx, space); err != nil {
		return w.Contents, err
	}
	return w.Contents, w.end()
}

// Backup writes all that a server holds, compressed. Each space is whole up to some moment during the call.
func Backup(ctx context.Context, heed *client.Client, out io.Writer) (Contents, error) {
	// First, since a key that is limited to some spaces is refused here, and would back up only those.
	keys, err := heed.ExportKeys(ctx)
	if err != nil {
		return Contents{}, err
	}
	zipped := gzip.NewWriter(out)
	w := newWriter(zipped, sortBackup)
	for _, key := range keys.Keys {
		w.write(line{Key: &key})
	}
	if err := w.spaces(ctx, heed); err != nil {
		return w.Contents, err
	}
	// Last, so that nothing is erased for its age while it is still being restored.
	if err := w.retentions(ctx, heed); err != nil {
		return w.Contents, err
	}
	return w.Contents, cmp.Or(w.end(), zipped.Close())
}

const pageSize = 1000

func (w *writer) spaces(ctx context.Context, heed *client.Client) error {
	for request := (contracts.PageRequest{Limit: pageSize}); ; {
		page, err := heed.Spaces(ctx, contracts.SpaceListRequest{PageRequest: request})
		for i := 0; i < len(page.Spaces) && err == nil; i++ {
			w.write(line{Space: page.Spaces[i].Name})
			err = w.entries(ctx, heed.Space(page.Spaces[i].Name))
		}
		if request.After = page.Next; err != nil || page.Next == "" {
			return err
		}
	}
}

func (w *writer) entries(ctx context.Context, space client.Space) error {
	for request := (contracts.PageRequest{Limit: pageSize}); ; {
		page, err := space.Archive(ctx, request)
		for _, entry := range page.Entries {
			w.write(line{Entry: entry})
		}
		if request.After, err = page.Next, cmp.Or(err, w.err); err != nil || page.Next == "" {
			return err
		}
	}
}

func (w *writer) retentions(ctx context.Context, heed *client.Client) error {
	for request := (contracts.PageRequest{Limit: pageSize}); ; {
		page, err := heed.Retentions(ctx, request)
		for _, retention := range page.Retentions {
			w.write(line{Retention: &retention})
		}
		if request.After = page.Next; err != nil || page.Next == "" {
			return err
		}
	}
}
