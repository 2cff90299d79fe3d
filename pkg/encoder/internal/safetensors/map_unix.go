//go:build unix

package safetensors

import (
	"os"

	"golang.org/x/sys/unix"
)

func mapFile(file *os.File, size int) ([]byte, error) {
	return unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ, unix.MAP_SHARED)
}

func unmap(mapped []byte) error { return unix.Munmap(mapped) }

func evict(mapped []byte) { _ = unix.Madvise(mapped, unix.MADV_DONTNEED) }
