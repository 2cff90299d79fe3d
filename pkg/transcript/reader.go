package transcript

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/transform"
)

// Source opens a file at its start. A file is gone through more than once, and never held whole.
type Source func() (io.ReadCloser, error)

const sniffedBytes = 256 << 10

// sniffSource goes by the first stretch that is not plain ASCII, however far in that lies.
func sniffSource(open Source) (string, error) {
	file, err := open()
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	in := bufio.NewReaderSize(file, sniffedBytes)
	for first := true; ; first = false {
		stretch, err := in.Peek(sniffedBytes)
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		at := bytes.IndexFunc(stretch, func(r rune) bool { return r == 0 || r >= utf8.RuneSelf })
		switch {
		case at < 0 && err != nil:
			return "utf-8", nil
		case at < 0:
			at = len(stretch)
		case err != nil:
			return sniff(stretch), nil
		case at == 0 || first && stretch[at] == 0:
			// No character of several bytes holds a byte below '0', so a cut after one splits none.
			end := bytes.LastIndexFunc(stretch, func(r rune) bool { return r < '0' })
			return sniff(stretch[:max(end+1, sniffedBytes/2)]), nil
		}
		_, _ = in.Discard(at) // these bytes are buffered
	}
}

// textReader is a file as UTF-8, with \n for line ends and no byte-order mark.
type textReader struct {
	*bufio.Reader
	io.Closer
}

func openText(open Source, label string) (text textReader, name string, err error) {
	found, err := htmlindex.Get(label)
	if err != nil {
		return text, "", fmt.Errorf("there is no encoding %q", label)
	}
	file, err := open()
	if err != nil {
		return text, "", err
	}
	name, _ = htmlindex.Name(found)
	var decoded io.Reader = bufio.NewReaderSize(file, 32<<10)
	if name == "utf-8" {
		decoded = transform.NewReader(decoded, encoding.UTF8Validator)
	} else {
		decoded = found.NewDecoder().Reader(decoded)
	}
	return textReader{bufio.NewReaderSize(&cleaner{in: bufio.NewReader(decoded), encoding: name}, peekedBytes), file}, name, nil
}

// cleaner evens out line ends, drops byte-order marks and the Ctrl-Z of old editors, and refuses what is not text.
type cleaner struct {
	in       *bufio.Reader
	encoding string
	lines    int
	afterCR  bool
	err      error
}

// Read keeps its error, since a caller that only peeks would use it up.
func (c *cleaner) Read(p []byte) (n int, err error) {
	if c.err == nil {
		n, c.err = c.fill(p)
	}
	return n, c.err
}

func (c *cleaner) fill(p []byte) (n int, err error) {
	for n < len(p) {
		b, err := c.in.ReadByte()
		if errors.Is(err, encoding.ErrInvalidUTF8) {
			return n, c.invalid()
		} else if err != nil {
			return n, err
		}
		afterCR := c.afterCR
		switch c.afterCR = b == '\r'; b {
		case 0:
			return n, errors.New("the file is not text: it holds NUL bytes")
		case 0x1a:
			continue
		case '\r', '\n':
			if next, _ := c.in.Peek(2); b == '\n' && afterCR || b == '\r' && string(next) == "\r\n" {
				continue
			}
			b = '\n'
			c.lines++
		case 0xef:
			rest, _ := c.in.Peek(2) // an error shows at the next read
			if string(rest) == "\xbb\xbf" {
				_, _ = c.in.Discard(2)
				continue
			}
			// A decoder writes U+FFFD for what it cannot read. Only Unicode files hold it by right.
			if string(rest) == "\xbf\xbd" && !strings.HasPrefix(c.encoding, "utf") {
				return n, c.invalid()
			}
		}
		p[n] = b
		n++
	}
	return n, nil
}

func (c *cleaner) invalid() error {
	return fmt.Errorf("line %d is not valid %s; save the file as UTF-8, or name its encoding", c.lines+1, strings.ToUpper(c.encoding))
}
