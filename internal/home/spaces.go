package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/heed-project/heed/contracts"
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

// ProxyNote returns the file in which the proxy keeps what it added to one history.
func (d Dir) ProxyNote(space, key string) string {
	return filepath.Join(d.Sessions(space), "proxy-"+key)
}

// ProxyNotes returns those files for a space, or with "*", for every space.
func (d Dir) ProxyNotes(space string) []string {
	paths, _ := fs.Glob(os.DirFS(string(d)), "sessions/"+space+"/proxy-*") // a space's name is a sound pattern
	for i, name := range paths {
		paths[i] = d.Path(name)
	}
	return paths
}

// MarkQuoted records that a space's proxy notes quote a layer, so that they go when the layer is cleared.
func (d Dir) MarkQuoted(layer, space string) error {
	if err := contracts.ValidateSpace(layer); err != nil {
		return err
	}
	if err := os.MkdirAll(d.quotedIn(layer), 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(d.quotedIn(layer), space), nil, 0o600)
}

func (d Dir) quotedIn(layer string) string { return filepath.Join(d.Sessions(layer), "quoted-in") }

// ClearSpace removes what the hooks and the proxy keep of a space: the words not yet sent, the state
// of its sessions, and the notes of other spaces that quote it.
func (d Dir) ClearSpace(space string) error {
	if err := contracts.ValidateSpace(space); err != nil {
		return err
	}
	quoting, _ := os.ReadDir(d.quotedIn(space)) // most spaces are no layer
	for _, other := range quoting {
		for _, note := range d.ProxyNotes(other.Name()) {
			if err := os.RemoveAll(note); err != nil {
				return err
			}
		}
	}
	return errors.Join(os.RemoveAll(d.Spool(space)), os.RemoveAll(d.Sessions(space)))
}
