package proxy

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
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

// recall gives the zero note for one that is missing or unreadable, which costs no more than a cache miss.
func (e *exchange) recall(key string) (n note) {
	path := e.Data.ProxyNote(e.report.Space, key)
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &n) == nil {
		_ = os.Chtimes(path, time.Time{}, time.Now())
	}
	return n
}

// keep stores a note, which outlasts a restart, in the folder of a space that erasing clears.
func (e *exchange) keep(key string, n note) error {
	path := e.Data.ProxyNote(e.report.Space, key)
	if n == (note{}) {
		return os.RemoveAll(path)
	}
	for layer := range e.layers {
		if err := e.Data.MarkQuoted(layer, e.report.Space); err != nil {
			return err
		}
	}
	data, err := json.Marshal(n)
	if err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	return home.Replace(path, data, 0o600, false)
}

// quotes takes note of an item whose words may go into a note.
func (e *exchange) quotes(item string) {
	if layer, _ := contracts.SplitLayer(item); layer != "" {
		e.layers[layer] = true
	}
}

// Prune removes the notes that have not been used for a month.
func (p *Proxy) Prune() {
	for _, path := range p.Data.ProxyNotes("*") {
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(path)
		}
	}
}
