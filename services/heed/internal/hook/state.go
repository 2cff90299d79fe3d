package hook

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/heed-project/heed/internal/home"
)

const keepState = 30 * 24 * time.Hour

// state is what the hooks remember of one conversation. It holds ids and hashes, and no words.
type state struct {
	// Seen is what the model has been given: a hash of its line for each item, and the hashes of other notes.
	// It is nil when the model needs the whole set.
	Seen  map[string]string `json:"seen"`
	Notes map[string]bool   `json:"notes,omitempty"`
	// Revision is that of the last briefing, and Behind says that words were still being read then.
	Revision uint64 `json:"revision,omitempty"`
	Behind   bool   `json:"behind,omitempty"`
	// Owed is context that may not have reached the model.
	Owed bool `json:"owed,omitempty"`
	// Transcript is how many bytes of the transcript were searched for a compaction.
	Transcript int64 `json:"transcript,omitempty"`
	// Compacted says that the model has lost its context, and that no frame has said so yet.
	Compacted bool `json:"compacted,omitempty"`
	// Told names what the person is told only once.
	Told map[string]bool `json:"told,omitempty"`

	// Prompt is the id of the last prompt, and Answers counts the turns that have ended.
	Prompt   string   `json:"prompt,omitempty"`
	Answers  int      `json:"answers,omitempty"`
	SentBack int      `json:"sent_back,omitempty"`
	Faults   []string `json:"faults,omitempty"`
	Waived   []string `json:"waived,omitempty"`
	// Order is the id of the prompt last obeyed. Until the next tool call, another with that id is a second delivery.
	Order string `json:"order,omitempty"`
}

// once reports whether a key is new to a set, and adds it.
func once(set *map[string]bool, key string) bool {
	if *set == nil {
		*set = map[string]bool{}
	}
	known := (*set)[key]
	(*set)[key] = true
	return !known
}

// hold loads a file into a value, and keeps other hooks from it until release has saved the changes.
// Where that fails the hook works from what it has, since state only spares repetition.
func hold(ctx context.Context, path string, value any) (release func()) {
	lock := flock.New(path + ".lock")
	if os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_, _ = lock.TryLockContext(ctx, time.Millisecond)
	}
	before, _ := os.ReadFile(path)
	_ = json.Unmarshal(before, value)
	return func() {
		if after, err := json.Marshal(value); err == nil && !bytes.Equal(before, after) {
			_ = home.Replace(path, after, 0o600, false)
		}
		_ = lock.Unlock()
	}
}

// prune deletes the state of conversations that have long been idle.
func prune(dir string, now time.Time) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		info, err := os.Stat(strings.TrimSuffix(path, ".lock"))
		if err != nil {
			info, err = file.Info()
		}
		if err == nil && now.Sub(info.ModTime()) > keepState {
			_ = os.Remove(path)
		}
	}
}

// LastHeard returns when a host's hooks last did anything in a space, or the zero time.
func LastHeard(dir home.Dir, space string, host Host) (last time.Time) {
	files, _ := os.ReadDir(dir.Sessions(space))
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasPrefix(file.Name(), host.Name+"-") && info.ModTime().After(last) {
			last = info.ModTime()
		}
	}
	return last
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:10])
}
