package transcript

import (
	"strings"

	"github.com/heed-project/heed/contracts"
)

// dialogue adds turns that have no ids of their own as one conversation. It is named after its opening, up to
// the person's second turn, and each id covers the turns before it, so a dialogue that has grown adds only its new turns.
type dialogue struct {
	*builder
	// waiting holds the opening until it is whole.
	waiting                []contracts.Utterance
	spoken                 int
	conversation, previous string
}

// turn adds a turn, or counts why it is left out.
func (d *dialogue) turn(role string, said contracts.Utterance) {
	switch said.Role, said.Text = roles[keyword(role)], strings.TrimSpace(said.Text); {
	case said.Role == "":
		d.Skipped["turn of an unknown role"]++
	case said.Role == contracts.RoleTool:
		d.Skipped["system or tool turn"]++
	case said.Text == "":
		d.Skipped["turn with no text"]++
	case said.Role == contracts.RoleUser:
		d.waiting = append(d.waiting, said)
		d.spoken++
	case len(said.Text) > contracts.MaxUtteranceBytes:
		d.Skipped["assistant turn over the size limit"]++
	default:
		said.Speaker = ""
		d.waiting = append(d.waiting, said)
	}
	if d.spoken >= 2 {
		d.flush()
	}
}

func (d *dialogue) flush() {
	if d.conversation == "" && len(d.waiting) > 0 {
		var opening []string
		for _, turn := range d.waiting {
			opening = append(opening, string(turn.Role), turn.Speaker, turn.Text)
		}
		d.conversation = d.unique(d.id("chat-", opening...))
		d.previous = d.conversation
	}
	for _, turn := range d.waiting {
		d.previous = d.id("m-", d.previous, string(turn.Role), turn.Speaker, turn.Text)
		turn.ID, turn.Conversation = d.previous, d.conversation
		d.add(turn)
	}
	d.waiting = nil
}

// end closes the conversation. The next turn opens another.
func (d *dialogue) end() {
	d.flush()
	*d = dialogue{builder: d.builder}
}
