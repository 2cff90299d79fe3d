// Package archive writes and reads whole ledgers as JSON Lines: one space for an export, and a
// server's spaces, keys and retentions for a backup.
package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
)

// The sorts of file.
const (
	sortArchive = "archive"
	sortBackup  = "backup"
)

// maxLine is above any entry that a server takes back.
const maxLine = 16 << 20

// line is one line of a file. The first has Heed and Format, the last has End, and each other has one field.
type line struct {
	Heed      string               `json:"heed,omitempty"`
	Format    int                  `json:"format,omitempty"`
	Space     string               `json:"space,omitempty"`
	Entry     json.RawMessage      `json:"entry,omitempty"`
	Key       *contracts.HashedKey `json:"key,omitempty"`
	Retention *contracts.Retention `json:"retention,omitempty"`
	// End is the SHA-256 of all lines before it, without their line ends.
	End string `json:"end,omitempty"`
}

// Contents counts what a file holds, or what was done with it.
type Contents struct {
	Spaces  int `json:"spaces"`
	Entries int `json:"entries"`
	Keys    int `json:"keys"`
	// Known counts the entries that the server had already.
	Known int `json:"known,omitempty"`
}

func (c *Contents) count(l line) {
	switch {
	case l.Space != "":
		c.Spaces++
	case l.Entry != nil:
		c.Entries++
	case l.Key != nil:
		c.Keys++
	}
}

type writer struct {
	out *bufio.Writer
	sum hash.Hash
	Contents
	err error
}

func newWriter(out io.Writer, sort string) *writer {
	w := &writer{out: bufio.NewWriter(out), sum: sha256.New()}
	w.write(line{Heed: sort, Format: journal.StoredFormat})
	return w
}

func (w *writer) write(l line) {
	data, err := json.Marshal(l)
	w.sum.Write(data)
	w.count(l)
	_, failed := w.out.Write(append(data, '\n'))
	w.err = cmp.Or(w.err, err, failed)
}

func (w *writer) end() error {
	w.write(line{End: hex.EncodeToString(w.sum.Sum(nil))})
	return cmp.Or(w.err, w.out.Flush())
}

// Is reports whether the start of a text is that of an archive.
func Is(head string) bool {
	return strings.HasPrefix(strings.TrimLeft(head, "\uFEFF \r\n"), `{"heed":"`)
}

// scan calls each with every line between the first and the last, and only then knows whether the file is whole.
func scan(in io.Reader, each func(line) error) error {
	buffered := bufio.NewReader(in)
	in = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return fmt.Errorf("it is damaged: %w", err)
		}
		in = unzipped
	}
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLine)
	sum, begun, ended := sha256.New(), false, false
	for n := 1; lines.Scan(); n++ {
		data := bytes.TrimSpace(lines.Bytes())
		if len(data) == 0 {
			continue
		}
		var l line
		switch err := json.Unmarshal(data, &l); {
		case !begun && l.Heed == "":
			return errors.New("it is no archive or backup of Heed's")
		case l.Format > journal.StoredFormat:
			return fmt.Errorf("it has format %d, from a newer release; this one knows format %d", l.Format, journal.StoredFormat)
		case err != nil:
			return fmt.Errorf("it is cut short or damaged at line %d", n)
		case ended:
			return fmt.Errorf("it has been altered: line %d comes after its end", n)
		case l.End != "" && l.End != hex.EncodeToString(sum.Sum(nil)):
			return errors.New("it has been altered: its checksum does not match")
		case l.End == "" && begun:
			if err := each(l); err != nil {
				return err
			}
		}
		sum.Write(data)
		begun, ended = true, l.End != ""
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("it is cut short or damaged: %w", err)
	}
	if !ended {
		return errors.New("it is cut short: its last line is missing")
	}
	return nil
}

func scanFile(path string, each func(line) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return scan(file, each)
}

// Verify reads a whole file, and refuses one that is cut short or altered.
func Verify(path string) (c Contents, err error) {
	err = scanFile(path, func(l line) error { c.count(l); return nil })
	return c, err
}
