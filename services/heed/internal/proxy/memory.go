package proxy

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
)

// keptFor is how long a note outlives its last use.
const keptFor = 30 * 24 * time.Hour

// note is what the proxy added at one place in a history, or knows of one response that the provider holds.
type note struct {
	List         string `json:"list,omitempty"`
	Feedback     string `json:"feedback,omitempty"`
	Conversation string `json:"conversation,omitempty"`
}

func (n note) text() string { return strings.TrimSpace(n.List + "\n\n" + n.Feedback) }

// memory keeps notes across restarts, a file each, in the folder of a space that erasing clears.
type memory string

func (m memory) path(space, key string) string { return filepath.Join(string(m), space, "proxy-"+key) }

// recall gives the zero note for one that is missing or unreadable, which costs no more than a cache miss.
func (m memory) recall(space, key string) (n note) {
	path := m.path(space, key)
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &n) == nil {
		_ = os.Chtimes(path, time.Time{}, time.Now())
	}
	return n
}

func (m memory) keep(space, key string, n note) error {
	path := m.path(space, key)
	if n == (note{}) {
		return os.RemoveAll(path)
	}
	data, err := json.Marshal(n)
	if err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	partial := path + "-" + rand.Text()
	if err := os.WriteFile(partial, data, 0o600); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

// Prune removes the notes that have not been used for a month.
func (p *Proxy) Prune() {
	paths, _ := fs.Glob(os.DirFS(p.Folder), "*/proxy-*")
	for _, path := range paths {
		path = filepath.Join(p.Folder, path)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(path)
		}
	}
}

// retryWindow is how long the same request again may be a retry.
const retryWindow = 10 * time.Minute

// turns tells a request that is tried again from words that are said again.
type turns struct {
	ids    *expirable.LRU[string, string] // by the key of the history
	latest *expirable.LRU[string, string] // the key of each speaker's last turn
}

func newTurns() turns {
	return turns{expirable.NewLRU[string, string](16384, nil, retryWindow), expirable.NewLRU[string, string](16384, nil, retryWindow)}
}

// id returns the utterance id for a turn: the one it had before, if the client says that it retries or has said nothing since.
func (t turns) id(speaker, key string, retrying bool) string {
	id, known := t.ids.Get(key)
	if latest, _ := t.latest.Get(speaker); !known || latest != key && !retrying {
		id = "p-" + strings.ToLower(rand.Text()[:16])
		t.ids.Add(key, id)
	}
	t.latest.Add(speaker, key)
	return id
}
