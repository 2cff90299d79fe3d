package home

import (
	"errors"
	"os"
	"path/filepath"
)

// Spool returns the folder in which a space's words wait while the server is down.
func (d Dir) Spool(space string) string { return filepath.Join(string(d), "spool", space) }

// Sessions returns the folder in which the hooks keep their state for a space's conversations.
func (d Dir) Sessions(space string) string { return filepath.Join(string(d), "sessions", space) }

// Off reports whether the person has switched the hooks off for a space.
func (d Dir) Off(space string) bool {
	_, err := os.Stat(d.offMark(space))
	return err == nil
}

// SetOff switches the hooks off or on for a space. It needs no server.
func (d Dir) SetOff(space string, off bool) error {
	if !off {
		if err := os.Remove(d.offMark(space)); !errors.Is(err, os.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := os.MkdirAll(d.Path("off"), 0o700); err != nil {
		return err
	}
	return os.WriteFile(d.offMark(space), nil, 0o600)
}

func (d Dir) offMark(space string) string { return filepath.Join(string(d), "off", space) }

// Replace writes a file so that no reader sees half of it. With sync, it is on disk on return.
func Replace(path string, data []byte, mode os.FileMode, sync bool) error {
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
	return os.Rename(file.Name(), path)
}
