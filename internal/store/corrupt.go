package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// asideSuffix names a corrupt file. Only the latest is kept.
const asideSuffix = ".corrupt"

var (
	errCorrupt = errors.New("the file is corrupt")
	// fileSuffixes give the files that make up one SQLite database, the main one last.
	fileSuffixes = []string{"-wal", "-shm", ""}
)

func (s *Store) checkFile(ctx context.Context) error {
	var verdict string
	if err := s.write.db.GetContext(ctx, &verdict, `PRAGMA quick_check(1)`); err != nil || verdict == "ok" {
		return err
	}
	return errCorrupt
}

// corrupt tells a damaged file from one that is locked, unreadable or of a newer release.
func corrupt(err error) bool {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		const primary = 0xff
		return fault.Code()&primary == codes.SQLITE_CORRUPT || fault.Code()&primary == codes.SQLITE_NOTADB
	}
	return errors.Is(err, errCorrupt)
}

func setAside(path string) (string, error) {
	if err := removeSetAside(path); err != nil {
		return "", err
	}
	for _, suffix := range fileSuffixes {
		if err := os.Rename(path+suffix, path+asideSuffix+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("set the corrupt file aside: %w", err)
		}
	}
	return path + asideSuffix, nil
}

func removeSetAside(path string) error {
	for _, suffix := range fileSuffixes {
		if err := os.Remove(path + asideSuffix + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// SetAside returns where Open moved a corrupt file, if it found one. The stages fold everything again.
func (s *Store) SetAside() string { return s.setAside }
