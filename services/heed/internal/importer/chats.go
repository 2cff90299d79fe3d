package importer

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/pkg/transcript"
)

// chatFiles is a file that is only ever added to, or all such files of a zip or a folder, under one receipt.
type chatFiles struct {
	Options
	parts   []part
	preview *Report
}

// planChats reads every part to its end, so that a fault in the last leaves the ledger as it was.
func planChats(ctx context.Context, parts []part, options Options) ([]Job, error) {
	c := &chatFiles{Options: options, parts: parts, preview: newReport(options.Name)}
	err := c.stream(ctx, "checking", c.preview, func(said contracts.Utterance) error {
		if options.List {
			c.preview.Utterances = capped(c.preview.Utterances, said)
		}
		return nil
	})
	if err == nil && len(parts) > 1 && c.preview.Read == 0 {
		err = fmt.Errorf("%s: %w", options.Name, transcript.ErrNoWords)
	}
	return []Job{c}, err
}

func (c *chatFiles) Preview() Report { return *c.preview }

func (c *chatFiles) Store(ctx context.Context, space client.Space) (Report, error) {
	out := newSender(space, newReport(c.Name))
	err := c.stream(ctx, "storing", out.report, func(said contracts.Utterance) error { return out.add(ctx, said) })
	if err != nil {
		return *out.report, err
	}
	if err = out.flush(ctx); err == nil {
		err = out.await(ctx, c.show)
	}
	if err != nil {
		return *out.report, fmt.Errorf("%s: %w", c.Name, err)
	}
	return *out.report, nil
}

func (c *chatFiles) stream(ctx context.Context, doing string, report *Report, take func(contracts.Utterance) error) error {
	var before, total int64
	for _, part := range c.parts {
		total += part.size
	}
	for _, part := range c.parts {
		options := c.Options.Options
		options.Name = part.name
		open := func() (io.ReadCloser, error) {
			file, err := part.open()
			return &watched{ReadCloser: file, tell: func(read int64) error {
				c.show(doing+" "+c.Name, before+read, total)
				return ctx.Err()
			}}, err
		}
		read, err := transcript.Stream(open, options, func(said contracts.Utterance) error {
			report.Read++
			return take(c.complete(said))
		})
		if errors.Is(err, transcript.ErrNoWords) && len(c.parts) > 1 {
			report.Skipped["file with no message from a person"]++
		} else if err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
		report.note(read)
		before += part.size
	}
	return nil
}

// watched tells how much of a file has been read, and stops if told to.
type watched struct {
	io.ReadCloser
	read int64
	tell func(read int64) error
}

func (w *watched) Read(p []byte) (int, error) {
	if err := w.tell(w.read); err != nil {
		return 0, err
	}
	n, err := w.ReadCloser.Read(p)
	w.read += int64(n)
	return n, err
}
