package journal

import (
	"crypto/rand"
	"encoding/json"
	"sync"

	"github.com/nats-io/nats.go"
)

// subjectErased is in no stream. A process that misses it holds stale words in memory until they
// are pushed out, but serves none: reads go by the generation in the cursor.
const subjectErased = "heed.erased"

// Notice tells every process that words of a space have been erased.
type Notice struct {
	Space string `json:"space"`
	// Expired is set where only the oldest entries went, at the end of their retention.
	Expired bool   `json:"expired,omitempty"`
	Sender  string `json:"sender"`
}

type notices struct {
	self     string
	mu       sync.Mutex
	handlers []func(Notice)
}

// listen lasts as long as the connection.
func (j *Journal) listen() error {
	j.notices = &notices{self: rand.Text()}
	j.OnErase(func(Notice) { j.recent.Purge(); j.arrivals.Purge() })
	_, err := j.bus.Conn.Subscribe(subjectErased, func(m *nats.Msg) {
		var notice Notice
		if json.Unmarshal(m.Data, &notice) == nil && notice.Sender != j.notices.self {
			j.notices.handle(notice)
		}
	})
	return err
}

func (n *notices) handle(notice Notice) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, handler := range n.handlers {
		handler(notice)
	}
}

// OnErase registers what drops words that this process holds outside the streams and SQL.
func (j *Journal) OnErase(handler func(Notice)) {
	if j.aside {
		return // what a replay holds goes with it
	}
	j.notices.mu.Lock()
	defer j.notices.mu.Unlock()
	j.notices.handlers = append(j.notices.handlers, handler)
}

// Announce runs this process's handlers, and then tells the other processes.
func (j *Journal) Announce(notice Notice) error {
	notice.Sender = j.notices.self
	j.notices.handle(notice)
	data, err := json.Marshal(notice)
	if err != nil {
		return err
	}
	return j.bus.Conn.Publish(subjectErased, data)
}
