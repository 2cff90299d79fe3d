package lexicon

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/heed-project/heed/internal/dot"
)

// table is a hash table with linear probing: slots, then records. A slot holds a record's offset
// as a little-endian uint32, or 0. A record is the word's length in a byte, the word, and its entry.
type table string

// entry is a weight in a byte, a scale as a little-endian uint16, and Dim signed bytes.
type entry string

const (
	slots       = 1 << 16
	entryBytes  = 3 + Dim
	scaleUnit   = 1.0 / (1 << 22)
	longestWord = 40 // In bytes.
)

// firstSlot is FNV-1a, folded.
func firstSlot(word []byte) int {
	hash := uint32(2166136261)
	for _, b := range word {
		hash = (hash ^ uint32(b)) * 16777619
	}
	return int((hash>>16 ^ hash) % slots)
}

// find returns "" for an unknown word.
func (t table) find(word []byte) entry {
	for slot := firstSlot(word); ; slot = (slot + 1) % slots {
		s := t[4*slot:][:4]
		at := int(s[0]) | int(s[1])<<8 | int(s[2])<<16 | int(s[3])<<24
		if at == 0 {
			return ""
		}
		if end := at + 1 + int(t[at]); string(t[at+1:end]) == string(word) {
			return entry(t[end:][:entryBytes])
		}
	}
}

func (e entry) weight() float32 { return float32(e[0]) / math.MaxUint8 }

func (e entry) scale() float32 { return scaleUnit * float32(int(e[1])|int(e[2])<<8) }

func (e entry) row() (values dot.Row) {
	copy(values[:], e[3:])
	return values
}

// byteValues is faster to read than a byte is to convert.
var byteValues = func() (values [256]float32) {
	for b := range values {
		values[b] = float32(int8(b))
	}
	return values
}()

func (e entry) addTo(sum *Vector, factor float32) {
	scale, values := factor*e.scale(), e[3:][:Dim]
	for i := 0; i < Dim; i += 4 {
		sum[i] += float32(scale * byteValues[values[i]])
		sum[i+1] += float32(scale * byteValues[values[i+1]])
		sum[i+2] += float32(scale * byteValues[values[i+2]])
		sum[i+3] += float32(scale * byteValues[values[i+3]])
	}
}

// Pack returns the content of vectors.bin for distinct words in lower case. Earlier words are found faster.
func Pack(words []Word) ([]byte, error) {
	if len(words) > slots*3/4 {
		return nil, fmt.Errorf("%d words are too many for %d slots", len(words), slots)
	}
	packed := make([]byte, 4*slots)
	for _, word := range words {
		if word.Text == "" || len(word.Text) > longestWord || !(Cosine(&word.Vector, &word.Vector) > 0) {
			return nil, fmt.Errorf("the word %q is empty, too long or without a vector", word.Text)
		}
		slot := firstSlot([]byte(word.Text))
		for binary.LittleEndian.Uint32(packed[4*slot:]) != 0 {
			slot = (slot + 1) % slots
		}
		binary.LittleEndian.PutUint32(packed[4*slot:], uint32(len(packed)))
		packed = append(append(packed, byte(len(word.Text))), word.Text...)
		packed = appendEntry(packed, &word)
	}
	return packed, nil
}

func appendEntry(packed []byte, word *Word) []byte {
	var largest, squares float64
	for _, value := range word.Vector {
		largest = max(largest, math.Abs(float64(value)))
	}
	var values [Dim]byte
	for i, value := range word.Vector {
		rounded := math.Round(float64(value) / largest * math.MaxInt8)
		values[i], squares = byte(int8(rounded)), squares+rounded*rounded
	}
	packed = append(packed, byte(math.Ceil(float64(word.Weight)*math.MaxUint8)))
	packed = binary.LittleEndian.AppendUint16(packed, uint16(math.Round(1/math.Sqrt(squares)/scaleUnit)))
	return append(packed, values[:]...)
}
