package encoder

import (
	"context"
	"crypto/sha1" //nolint:gosec // The hub names small files by their Git object id.
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

// attempts is how often in a row a transfer may fail without getting further.
const attempts = 3

type remoteFile struct {
	name, url string
	size      int64
	checksum  string // SHA-256, or a Git object id.
}

func (f remoteFile) path(dir string) string { return filepath.Join(dir, filepath.FromSlash(f.name)) }

// partPath holds the checksum, so that a download never resumes from another version's bytes.
func (f remoteFile) partPath(dir string) string { return f.path(dir) + "." + f.checksum[:12] + ".part" }

func (f remoteFile) verify(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if len(f.checksum) == 2*sha1.Size {
		hash = sha1.New() //nolint:gosec // See the import.
		_, _ = fmt.Fprintf(hash, "blob %d\x00", f.size)
	}
	if _, err := io.Copy(hash, file); err != nil {
		return err
	}
	if sum := hex.EncodeToString(hash.Sum(nil)); sum != f.checksum {
		return fmt.Errorf("the checksum is %s, but should be %s", sum, f.checksum)
	}
	return nil
}

// download gives the file its name only once it is whole and right.
func (f remoteFile) download(ctx context.Context, dir string, progress func(file string, done, total int64)) error {
	file, err := os.OpenFile(f.partPath(dir), os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	part := &part{file: file, report: func(done int64) { progress(f.name, done, f.size) }}
	if err := errors.Join(f.fill(ctx, part), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := f.verify(file.Name()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), f.path(dir))
}

// part is an unfinished file.
type part struct {
	file   *os.File
	size   int64
	report func(done int64)
	stall  *time.Timer
}

func (p *part) Write(data []byte) (int, error) {
	n, err := p.file.WriteAt(data, p.size)
	p.size += int64(n)
	p.stall.Reset(patience)
	p.report(p.size)
	return n, err
}

func (f remoteFile) fill(ctx context.Context, p *part) (err error) {
	if p.size, err = p.file.Seek(0, io.SeekEnd); err != nil {
		return err
	}
	p.report(p.size)
	for failures, furthest := 0, p.size; p.size < f.size; failures++ {
		if failures == attempts {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		err = f.fetchRest(ctx, p)
		if p.size > furthest {
			failures, furthest = -1, p.size
		}
	}
	return nil
}

func (f remoteFile) fetchRest(ctx context.Context, p *part) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	p.stall = time.AfterFunc(patience, func() { cancel(fmt.Errorf("the hub sent nothing for %s", patience)) })
	defer p.stall.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, f.url, nil)
	if err != nil {
		return err
	}
	if p.size > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", p.size))
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	switch response.StatusCode {
	case http.StatusPartialContent:
	case http.StatusOK: // The server sends the file from its start.
		p.size = 0
	default:
		return fmt.Errorf("the hub answered %s", response.Status)
	}
	if _, err := io.CopyN(p, response.Body, f.size-p.size); err != nil {
		return fmt.Errorf("the transfer stopped at byte %d of %d: %w", p.size, f.size, err)
	}
	return nil
}
