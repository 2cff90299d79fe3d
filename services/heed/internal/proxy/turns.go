package proxy

import (
	"crypto/rand"
	"strings"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
)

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
