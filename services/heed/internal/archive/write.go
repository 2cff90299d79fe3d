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

func (w *writer) spaces(ctx context.Context, heed *client.Client) error {
	for page, err := range client.Pages(ctx, heed.Spaces, contracts.SpacesRequest{}) {
		if err != nil {
			return err
		}
		for _, space := range page.Spaces {
			w.write(line{Space: space.Name})
			if err := w.entries(ctx, heed.Space(space.Name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *writer) entries(ctx context.Context, space client.Space) error {
	for page, err := range client.Pages(ctx, space.ExportArchive, contracts.PageRequest{}) {
		for _, entry := range page.Entries {
			w.write(line{Entry: entry})
		}
		if err := cmp.Or(err, w.err); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) retentions(ctx context.Context, heed *client.Client) error {
	for page, err := range client.Pages(ctx, heed.Retentions, contracts.PageRequest{}) {
		if err != nil {
			return err
		}
		for _, retention := range page.Retentions {
			w.write(line{Retention: &retention})
		}
	}
	return nil
}
