package builtin

import (
	"reflect"
	"sync"

	"github.com/heed-project/heed/internal/reader"
)

// handover keeps the last few messages that Split prepared, so that Tag, where it runs in the same
// process, need not do that work again. A reading is the same either way.
type handover struct {
	mu    sync.Mutex
	slots [64]*Message
	next  int
}

// heldBytes keeps long messages out, since one that is never taken stays until its slot is reused.
const heldBytes = 16 << 10

func (h *handover) put(m *Message) {
	if len(m.Utterance.Text) > heldBytes {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.slots[h.next], h.next = m, (h.next+1)%len(h.slots)
}

// take returns the message for an input, for the caller's use alone.
func (h *handover) take(in reader.Input) *Message {
	h.mu.Lock()
	for i, m := range h.slots {
		if m != nil && m.Utterance.Text == in.Utterance.Text && reflect.DeepEqual(m.Input, in) {
			h.slots[i] = nil
			h.mu.Unlock()
			return m
		}
	}
	h.mu.Unlock()
	return Prepare(in)
}

// Forget drops the messages that wait between Split and Tag.
func (r *Reader) Forget() {
	r.handover.mu.Lock()
	defer r.handover.mu.Unlock()
	clear(r.handover.slots[:])
}
