// Package safetensors reads float32 tensors from a memory-mapped safetensors file.
package safetensors

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"unsafe"
)

const lengthBytes = 8

type entry struct {
	Type    string `json:"dtype"`
	Shape   []int  `json:"shape"`
	Offsets [2]int `json:"data_offsets"`
}

// File is an open set of tensors. What it returns is read-only, and valid until Close.
type File struct {
	mapped, data []byte
	entries      map[string]entry
}

// Open maps a file and reads its header.
func Open(path string) (*File, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = source.Close() }()
	info, err := source.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() < lengthBytes {
		return nil, fmt.Errorf("%s is too short to be a safetensors file", path)
	}
	mapped, err := mapFile(source, int(info.Size()))
	if err != nil {
		return nil, fmt.Errorf("map %s: %w", path, err)
	}
	file, err := parse(mapped)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), unmap(mapped))
	}
	return file, nil
}

func parse(mapped []byte) (*File, error) {
	if len(mapped) < lengthBytes || binary.LittleEndian.Uint64(mapped) > uint64(len(mapped)-lengthBytes) {
		return nil, errors.New("the safetensors header is longer than the file")
	}
	end := lengthBytes + int(binary.LittleEndian.Uint64(mapped))
	file := &File{mapped: mapped, data: mapped[end:]}
	if err := json.Unmarshal(mapped[lengthBytes:end], &file.entries); err != nil {
		return nil, fmt.Errorf("bad safetensors header: %w", err)
	}
	for _, e := range file.entries {
		if e.Offsets[0] < 0 || e.Offsets[0] > e.Offsets[1] || e.Offsets[1] > len(file.data) {
			return nil, errors.New("a tensor lies outside the file, which may be cut short")
		}
	}
	return file, nil
}

// Has reports whether the file holds a tensor of this name.
func (f *File) Has(name string) bool {
	_, found := f.entries[name]
	return found
}

// Floats returns a float32 tensor, which must have the given shape.
func (f *File) Floats(name string, shape ...int) ([]float32, error) {
	e, found := f.entries[name]
	switch {
	case !found:
		return nil, fmt.Errorf("tensor %s is missing", name)
	case e.Type != "F32":
		return nil, fmt.Errorf("tensor %s is %s, and only F32 is supported", name, e.Type)
	case !slices.Equal(e.Shape, shape):
		return nil, fmt.Errorf("tensor %s has shape %v, not %v", name, e.Shape, shape)
	}
	raw := f.data[e.Offsets[0]:e.Offsets[1]]
	count := 1
	for _, size := range shape {
		if size <= 0 || size > len(raw)/count {
			count = -1
			break
		}
		count *= size
	}
	if count*4 != len(raw) {
		return nil, fmt.Errorf("tensor %s has %d bytes, which do not fit shape %v", name, len(raw), shape)
	}
	if uintptr(unsafe.Pointer(&raw[0]))%4 == 0 {
		return unsafe.Slice((*float32)(unsafe.Pointer(&raw[0])), count), nil
	}
	aligned := make([]float32, count)
	_, err := binary.Decode(raw, binary.LittleEndian, aligned)
	return aligned, err
}

// Evict gives the pages read so far back to the system. They are read again on demand.
func (f *File) Evict() { evict(f.mapped) }

// Close unmaps the file.
func (f *File) Close() error { return unmap(f.mapped) }
