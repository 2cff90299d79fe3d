package main

import (
	"context"
	"fmt"
	"io"

	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/pkg/transcript"
	"github.com/heed-project/heed/services/heed/internal/archive"
	"github.com/heed-project/heed/services/heed/internal/importer"
)

func writeArchive(ctx context.Context, space client.Space, out io.Writer, _ string) (int, error) {
	contents, err := archive.Export(ctx, space, out)
	return contents.Entries, err
}

// archiveJob imports an archive, whose entries keep their numbers, authors and readings.
type archiveJob struct {
	path   string
	report importer.Report
}

const formatArchive transcript.Format = "archive"

// planArchive checks the archive at a path, which the person knows as name.
func planArchive(path, name string) (importer.Job, error) {
	contents, err := archive.Verify(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return archiveJob{path, importer.Report{File: name, Format: formatArchive, Encoding: "utf-8", Read: contents.Entries}}, nil
}

func (j archiveJob) Preview() importer.Report { return j.report }

func (j archiveJob) Store(ctx context.Context, space client.Space) (importer.Report, error) {
	contents, err := archive.Import(ctx, j.path, space)
	j.report.Stored, j.report.Known = contents.Entries-contents.Known, contents.Known
	return j.report, err
}
