package archive

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

// batchEntries is the most that the server takes at once.
const batchEntries = 1000

// batchBytes keeps a batch well under the limit on a request.
const batchBytes = 1 << 20

// loader sends one space's entries in batches.
type loader struct {
	space client.Space
	first json.RawMessage
	batch []json.RawMessage
	size  int
	known int
}

func (l *loader) add(ctx context.Context, entry json.RawMessage) error {
	if l.first == nil {
		l.first = entry
	}
	if l.size+len(entry) > batchBytes || len(l.batch) == batchEntries {
		if err := l.flush(ctx); err != nil {
			return err
		}
	}
	l.batch, l.size = append(l.batch, entry), l.size+len(entry)
	return nil
}

func (l *loader) flush(ctx context.Context) error {
	if len(l.batch) == 0 {
		return nil
	}
	receipt, err := l.space.ImportArchive(ctx, contracts.ArchiveBatch{Entries: l.batch})
	l.batch, l.size, l.known = nil, 0, l.known+receipt.Known
	return err
}

// finish lets the space be folded, and waits while that makes progress.
func (l *loader) finish(ctx context.Context) error {
	if err := l.flush(ctx); err != nil || l.first == nil {
		return err
	}
	if _, err := l.space.ImportArchive(ctx, contracts.ArchiveBatch{Entries: []json.RawMessage{l.first}, Release: true}); err != nil {
		return err
	}
	for before := uint64(0); ; {
		page, err := l.space.Changes(ctx, contracts.PageRequest{Limit: 1})
		if err != nil || page.Behind == 0 || page.Revision == before {
			return err
		}
		before = page.Revision
	}
}

// Import brings an archive into a space that is empty, or holds the start of the same log.
func Import(ctx context.Context, path string, space client.Space) (Contents, error) {
	contents, err := Verify(path)
	if err != nil {
		return contents, err
	}
	if contents.Spaces > 0 {
		return contents, errors.New("it is a backup of a whole server; use `heed restore`")
	}
	into := &loader{space: space}
	if err = scanFile(path, func(l line) error { return into.add(ctx, l.Entry) }); err == nil {
		err = into.finish(ctx)
	}
	contents.Known = into.known
	return contents, err
}

// Restore brings a backup into a server. Nothing is sent unless the file is whole, and a restore
// that was interrupted goes on when it is run again.
func Restore(ctx context.Context, path string, heed *client.Client) (Contents, error) {
	contents, err := Verify(path)
	if err != nil {
		return contents, err
	}
	if contents.Spaces == 0 && contents.Entries > 0 {
		return contents, errors.New("it is the archive of one space; use `heed import`")
	}
	into := new(loader)
	next := func(space string) error {
		err := into.finish(ctx)
		contents.Known, into = contents.Known+into.known, &loader{space: heed.Space(space)}
		return err
	}
	err = scanFile(path, func(l line) (err error) {
		switch {
		case l.Entry != nil:
			err = into.add(ctx, l.Entry)
		case l.Key != nil:
			_, err = heed.ImportKey(ctx, *l.Key)
		case l.Retention != nil:
			if err = next(""); err == nil {
				_, err = heed.SetRetention(ctx, l.Retention.Prefix, l.Retention.RetentionRequest)
			}
		default:
			err = next(l.Space)
		}
		return err
	})
	if err == nil {
		err = next("")
	}
	return contents, err
}
