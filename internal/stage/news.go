package stage

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/nats-io/nats.go"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/quickjson"
)

// afterHeader gives, with a stage's progress, where its cursor stood before.
const afterHeader = "Heed-After"

// News is the entries that a message says are ready: those after one number and up to another.
// It only spares a stage the reading of cursors. The zero value says nothing.
type News struct{ After, UpTo uint64 }

// with joins two. If either says nothing, so does the result.
func (n News) with(other News) News {
	if n.UpTo == 0 || other.UpTo == 0 {
		return News{}
	}
	return News{min(n.After, other.After), max(n.UpTo, other.UpTo)}
}

func progressNews(m bus.Message) News {
	var progress contracts.Progress
	after, err := strconv.ParseUint(m.Header.Get(afterHeader), 10, 64)
	if err != nil || quickjson.Unmarshal(m.Data, &progress) != nil {
		return News{}
	}
	return News{after, progress.Revision}
}

func (e *Env) publishProgress(ctx context.Context, prefix string, after uint64, progress contracts.Progress) error {
	data, err := json.Marshal(progress)
	if err == nil {
		_, err = e.Bus.Publish(ctx, prefix+progress.Space, data, nats.Header{afterHeader: {strconv.FormatUint(after, 10)}})
	}
	return err
}
