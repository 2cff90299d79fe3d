package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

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

// soundSuffix names a note of the size and time that the file had when it was closed with no fault seen.
const soundSuffix = ".sound"

// stamp is empty while the file is in use, or after a crash.
func stamp(path string) string {
	info, err := os.Stat(path)
	if _, noLog := os.Stat(path + "-wal"); err != nil || noLog == nil {
		return ""
	}
	return fmt.Sprintln(info.Size(), info.ModTime().UnixNano())
}

// leftSound reports whether the file is as it was closed, which spares a start from reading all of it.
func leftSound(path string) bool {
	noted, err := os.ReadFile(path + soundSuffix)
	return err == nil && os.Remove(path+soundSuffix) == nil && len(noted) > 0 && string(noted) == stamp(path)
}

// noteSound may fail, and the next start then checks the file.
func (s *Store) noteSound() {
	if s.file == "" || !s.sound.Swap(false) || stamp(s.file) == "" {
		return
	}
	// The time is set back, since a write within the same tick of the clock would not change it.
	if os.Chtimes(s.file, time.Time{}, time.Now().Add(-2*time.Second)) == nil {
		_ = os.WriteFile(s.file+soundSuffix, []byte(stamp(s.file)), 0o600)
	}
}

// watch passes on a query's error, and has the next start check the file if it points to damage.
func (s *Store) watch(err error) error {
	if err != nil && corrupt(err) {
		s.sound.Store(false)
	}
	return err
}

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
