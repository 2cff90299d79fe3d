package tokenizer

import (
	"encoding/binary"
	"errors"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// charMap is SentencePiece's precompiled normaliser: a double-array trie whose
// leaves point into a block of zero-terminated replacements.
type charMap struct {
	units        []uint32
	replacements string
}

// longestCluster is the size in bytes up to which Hugging Face looks up a grapheme cluster whole.
const longestCluster = 5

func parseCharMap(data []byte) (charMap, error) {
	if len(data) < 8 {
		return charMap{}, errors.New("the precompiled normalizer is empty")
	}
	size, data := int64(binary.LittleEndian.Uint32(data)), data[4:]
	if size < 4 || size > int64(len(data)) {
		return charMap{}, errors.New("the precompiled normalizer is cut short")
	}
	table := charMap{units: make([]uint32, size/4), replacements: string(data[size:])}
	_, err := binary.Decode(data, binary.LittleEndian, table.units)
	return table, err
}

func (m charMap) normalize(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for clusters := graphemes.FromString(text); clusters.Next(); {
		cluster := clusters.Value()
		if len(cluster) <= longestCluster {
			if replacement, found := m.lookup(cluster); found {
				out.WriteString(replacement)
				continue
			}
		}
		for _, r := range cluster {
			if replacement, found := m.lookup(string(r)); found {
				out.WriteString(replacement)
			} else {
				out.WriteRune(r)
			}
		}
	}
	return out.String()
}

// lookup returns the replacement for the shortest prefix of key that has one, as Hugging Face does.
func (m charMap) lookup(key string) (string, bool) {
	const (
		leafBit   = 1 << 8
		valueBit  = 1 << 31
		labelMask = valueBit | 0xFF
	)
	at := childOffset(m.units[0])
	for _, b := range []byte(key) {
		at ^= uint32(b)
		unit := m.unit(at)
		if b == 0 || unit&labelMask != uint32(b) {
			break
		}
		at ^= childOffset(unit)
		if unit&leafBit != 0 {
			start := min(int(m.unit(at)&^valueBit), len(m.replacements))
			replacement, _, _ := strings.Cut(m.replacements[start:], "\x00")
			return replacement, true
		}
	}
	return "", false
}

func (m charMap) unit(at uint32) uint32 {
	if uint64(at) >= uint64(len(m.units)) {
		return 0
	}
	return m.units[at]
}

func childOffset(unit uint32) uint32 { return unit >> 10 << (unit & (1 << 9) >> 6) }
