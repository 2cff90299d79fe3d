package verify

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/heed-project/heed/internal/home"
)

// keptFiles bounds the receipts, exceptions and logs together.
const keptFiles = 2000

// run is the receipt of one run of a command.
type run struct {
	Command string    `json:"command"`
	Status  Status    `json:"status"`
	Detail  string    `json:"detail"`
	At      time.Time `json:"at"`
}

// Exception lets a gate by without a pass. It holds for the content that it was declared on.
type Exception struct {
	Reason string    `json:"reason"`
	By     string    `json:"by"`
	At     time.Time `json:"at"`
}

// shelf is the folder of receipts. A file's name is its key and one of these endings.
type shelf string

const (
	runEnding       = ".json"
	exceptionEnding = ".exception.json"
	logEnding       = ".log"
)

func (s shelf) path(name string) string { return filepath.Join(string(s), name) }

// load reports whether a record is there. A damaged one is not.
func (s shelf) load(name string, record any) bool {
	data, err := os.ReadFile(s.path(name))
	if err != nil || json.Unmarshal(data, record) != nil {
		return false
	}
	now := time.Now()
	_ = os.Chtimes(s.path(name), now, now) // so that what is in use is dropped last
	return true
}

func (s shelf) save(name string, record any) error {
	data, err := json.Marshal(record)
	if err = cmp.Or(err, os.MkdirAll(string(s), 0o755)); err != nil {
		return err
	}
	defer s.prune()
	return home.Replace(s.path(name), append(data, '\n'), 0o600, false)
}

func (s shelf) createLog(key string) (*os.File, error) {
	if err := os.MkdirAll(string(s), 0o755); err != nil {
		return nil, err
	}
	return os.OpenFile(s.path(key+logEnding), os.O_CREATE|os.O_WRONLY|os.O_TRUNC|os.O_APPEND, 0o600)
}

// prune drops the files longest unused. One that stays does no harm, so it reports no error.
func (s shelf) prune() {
	entries, _ := os.ReadDir(string(s))
	if len(entries) <= keptFiles {
		return
	}
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range files[min(keptFiles, len(files)):] {
		_ = os.Remove(s.path(old.Name()))
	}
}
