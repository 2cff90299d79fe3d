package safetensors

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const header = `{"__metadata__": {"format": "pt"}, "w": {"dtype": "F32", "shape": [1, 2], "data_offsets": [0, 8]}}`

func encode(header string) []byte {
	data := append(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header...)
	data, _ = binary.Append(data, binary.LittleEndian, []float32{1.5, -2})
	return data
}

func read(t *testing.T, data []byte) ([]float32, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "model.safetensors")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	values, err := file.Floats("w", 1, 2)
	file.Evict()
	return slices.Clone(values), err
}

func TestFloatsAtEveryAlignment(t *testing.T) {
	for padding := range 4 {
		if got, err := read(t, encode(header+strings.Repeat(" ", padding))); err != nil || !slices.Equal(got, []float32{1.5, -2}) {
			t.Errorf("padding %d: %v, %v", padding, got, err)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	whole := encode(header)
	for want, data := range map[string][]byte{
		"too short":            nil,
		"longer than the file": whole[:20],
		"cut short":            whole[:len(whole)-1],
		"bad safetensors":      encode("["),
		"do not fit":           encode(strings.Replace(header, "[0, 8]", "[0, 4]", 1)),
	} {
		if _, err := read(t, data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(encode(header))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := parse(data)
		if err != nil {
			return
		}
		for name, e := range file.entries {
			if values, err := file.Floats(name, e.Shape...); err == nil && 4*len(values) != e.Offsets[1]-e.Offsets[0] {
				t.Errorf("%s has %d values in bytes %v", name, len(values), e.Offsets)
			}
		}
	})
}
