package transcript

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "")

// Decode returns UTF-8 with \n for line ends, and the label of the encoding that it found.
// An empty label has the encoding detected.
func Decode(data []byte, label string) (text, found string, err error) {
	if label == "" {
		label = sniff(data)
	}
	in, found, err := openText(bytesSource(data), label)
	if err != nil {
		return "", "", err
	}
	decoded, err := io.ReadAll(in)
	return string(decoded), found, err
}

func bytesSource(data []byte) Source {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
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
