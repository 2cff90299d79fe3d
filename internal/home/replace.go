package home

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Replace writes a file so that no reader sees half of it. With sync, it is on disk on return.
func Replace(path string, data []byte, mode os.FileMode, sync bool) error {
	return writeAside(path, data, mode, sync, robustio.Rename)
}

// writeAside writes beside a path, and has publish give the finished file that name.
func writeAside(path string, data []byte, mode os.FileMode, sync bool, publish func(from, to string) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if _, err = file.Write(data); err == nil && sync {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close(), os.Chmod(file.Name(), mode)); err != nil {
		return err
	}
	return publish(file.Name(), path)
}
