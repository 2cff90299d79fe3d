package transcript

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "")

// Decode returns UTF-8 with \n for line ends, and the label of the encoding that it found.
// An empty label has the encoding detected.
func Decode(data []byte, label string) (text, found string, err error) {
	if label == "" {
		label = sniff(data)
	}
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return "", "", fmt.Errorf("there is no encoding %q", label)
	}
	found, _ = htmlindex.Name(encoding)
	decoded, err := encoding.NewDecoder().Bytes(data)
	if err != nil {
		return "", "", fmt.Errorf("the file is not valid %s: %w", found, err)
	}
	// Some editors end a file with Ctrl-Z.
	if text = strings.TrimRight(lineEnds.Replace(string(decoded)), "\x1a"); strings.ContainsRune(text, 0) {
		return "", "", errors.New("the file is not text: it holds NUL bytes")
	}
	// A decoder writes U+FFFD for what it cannot read, which the file may also hold by right.
	if own, _ := encoding.NewEncoder().Bytes([]byte("\uFFFD")); strings.Count(text, "\uFFFD") > count(data, own) {
		line := 1 + strings.Count(text[:strings.Index(text, "\uFFFD")], "\n")
		return "", "", fmt.Errorf("line %d is not valid %s; save the file as UTF-8, or name its encoding", line, strings.ToUpper(found))
	}
	return text, found, nil
}

func count(data, part []byte) int {
	if len(part) == 0 {
		return 0
	}
	return bytes.Count(data, part)
}

func sniff(data []byte) string {
	var zeros [2]int
	for i, c := range data {
		if c == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(data)/16 && zeros[1] > 4*zeros[0]:
		return "utf-16le"
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(data)/16 && zeros[0] > 4*zeros[1]:
		return "utf-16be"
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\xef\xbb\xbf")), damagedUTF8(data):
		return "utf-8"
	case looksChinese(data):
		return "gb18030"
	case looksWestern(data):
		return "windows-1252"
	}
	return "utf-8"
}

// damagedUTF8 tells a few bad bytes from another encoding, which would garble all the rest.
func damagedUTF8(data []byte) bool {
	good, bad := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if data = data[size:]; size > 1 {
			good += size
		} else if r == utf8.RuneError {
			bad++
		}
	}
	return good > 2*bad
}

// looksChinese asks that most characters be everyday ones, since nearly any two bytes are valid GB18030.
func looksChinese(data []byte) bool {
	common, all := 0, 0
	for i := 0; i < len(data); i++ {
		lead := data[i]
		if lead < 0x80 {
			continue
		}
		if i++; i == len(data) || data[i] < '0' {
			return false
		}
		all++
		switch trail := data[i]; {
		case trail <= '9':
			if i += 2; i >= len(data) || data[i-1] < 0x81 {
				return false
			}
			common++
		case trail >= 0xa1 && (lead >= 0xa1 && lead <= 0xa3 || lead >= 0xa8 && lead <= 0xa9 || lead >= 0xb0 && lead <= 0xd7):
			common++
		}
	}
	return 10*common >= 7*all
}

// looksWestern accepts accents and typographic marks that stand in ones and twos among ASCII.
func looksWestern(data []byte) bool {
	run := 0
	for _, c := range data {
		if run++; c < 0x80 {
			run = 0
		} else if run > 3 || c >= 0xfe {
			return false
		}
	}
	return true
}
