// Package home lays out a data folder: who holds it, where that server listens, and its token.
package home

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Dir is a data folder.
type Dir string

// Address is where the server that holds a folder can be reached.
type Address struct {
	URL string `json:"url,omitempty"`
	PID int    `json:"pid"`
}

// HeldError says that another server holds the folder.
type HeldError struct {
	Dir    Dir
	Holder Address
}

func (e *HeldError) Error() string {
	holder := "another heed server"
	if e.Holder.PID != 0 {
		holder += fmt.Sprintf(", process %d", e.Holder.PID)
	}
	if e.Holder.URL != "" {
		holder += " at " + e.Holder.URL
	}
	return fmt.Sprintf("%s is held by %s; `heed stop` ends it", e.Dir, holder)
}

// Default returns the user's data folder for Heed.
func Default() (Dir, error) {
	base := os.Getenv("XDG_DATA_HOME")
	var err error
	switch {
	case base != "":
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		base, err = os.UserConfigDir()
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	if err != nil {
		return "", fmt.Errorf("find the data folder: %w; set HEED_DATA", err)
	}
	return Dir(filepath.Join(base, "heed")), nil
}

// Path returns the path of something in the folder.
func (d Dir) Path(name string) string { return filepath.Join(string(d), name) }

// Prepare makes the folder, readable by its owner alone.
func (d Dir) Prepare() error {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return fmt.Errorf("make the data folder: %w", err)
	}
	if info, err := os.Stat(string(d)); err != nil || info.Mode().Perm()&0o077 == 0 {
		return err
	}
	return os.Chmod(string(d), 0o700)
}

// Token returns the folder's admin token, and makes one the first time.
func (d Dir) Token() (string, error) {
	for {
		data, err := os.ReadFile(d.Path("token"))
		if token := strings.TrimSpace(string(data)); err == nil && token == "" {
			return "", fmt.Errorf("%s is empty; delete it to have a new token made", d.Path("token"))
		} else if !errors.Is(err, fs.ErrNotExist) {
			return token, err
		}
		// Unlike a rename, a link fails where a rival was first, so all callers get one token.
		err = writeAside(d.Path("token"), []byte(rand.Text()+"\n"), 0o600, true, os.Link)
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return "", fmt.Errorf("make the token: %w", err)
		}
	}
}

// Hold takes the folder for this process. The system releases it if the process dies.
func (d Dir) Hold() (release func(), err error) {
	lock := flock.New(d.Path("lock"))
	// Held takes the lock for an instant, so one refusal proves nothing.
	ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
	defer cancel()
	if held, err := lock.TryLockContext(ctx, 2*time.Millisecond); !held {
		if !errors.Is(err, context.DeadlineExceeded) {
			return nil, fmt.Errorf("lock the data folder: %w", err)
		}
		holder, _ := d.Address()
		return nil, &HeldError{Dir: d, Holder: holder}
	}
	release = func() {
		_ = os.Remove(d.Path("address"))
		_ = lock.Unlock()
	}
	// This also wipes the address that a killed server left.
	if err := d.Announce(""); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// Held reports whether a server holds the folder.
func (d Dir) Held() bool {
	lock := flock.New(d.Path("lock"), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	_ = lock.Unlock()
	return !free && err == nil
}

// Announce records that this process serves the folder at a URL.
func (d Dir) Announce(url string) error {
	data, err := json.Marshal(Address{URL: url, PID: os.Getpid()})
	if err != nil {
		return err
	}
	return Replace(d.Path("address"), data, 0o600, true)
}

// Address returns what the holder announced, and whether it is serving yet. Trust it only while the folder is Held.
func (d Dir) Address() (address Address, serving bool) {
	data, err := os.ReadFile(d.Path("address"))
	serving = err == nil && json.Unmarshal(data, &address) == nil && address.URL != ""
	return address, serving
}
