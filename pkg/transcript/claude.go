package transcript

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
)

// claudeMessage is a message of a Claude.ai export. An attachment is a document, and not speech.
type claudeMessage struct {
	ID          string     `json:"uuid"`
	Parent      string     `json:"parent_message_uuid"`
	Sender      string     `json:"sender"`
	Created     stamp      `json:"created_at"`
	Text        string     `json:"text"`
	Content     blocks     `json:"content"`
	Attachments []struct{} `json:"attachments"`
}

func (b *builder) claude(w *walker) (member func(string) error, finish func() error) {
	var (
		id       string
		began    stamp
		messages []message
		parents  map[string]string
	)
	member = func(name string) error {
		switch name {
		case "uuid":
			return tolerant(w.Decode(&id))
		case "created_at":
			return w.Decode(&began)
		case "chat_messages":
			parents = map[string]string{}
			return w.each(func(string) error {
				var m claudeMessage
				err := tolerant(w.Decode(&m))
				if m.Content.text() == "" {
					m.Content.texts = []string{m.Text}
				}
				m.ID, m.Content.others = cmp.Or(m.ID, strconv.Itoa(len(messages))), m.Content.others+len(m.Attachments)
				messages, parents[m.ID] = append(messages, newMessage(m.ID, m.Sender, m.Content, m.Created)), m.Parent
				return err
			})
		}
		return w.skip()
	}
	return member, func() error {
		if parents == nil {
			return errors.New(`it has no "chat_messages", so it is not Claude's`)
		}
		messages = b.lastBranch(messages, parents)
		for i := range messages {
			messages[i].key = id + messages[i].key
		}
		return b.thread(id).all(began, messages)
	}
}

// lastBranch leaves out what was edited or regenerated, where the export names each message's parent.
func (b *builder) lastBranch(messages []message, parents map[string]string) (branch []message) {
	if !slices.ContainsFunc(messages[min(1, len(messages)):], func(m message) bool { return parents[m.key] != parents[messages[0].key] }) {
		return messages // these parents tell nothing
	}
	wanted := ""
	for _, m := range slices.Backward(messages) {
		if wanted != "" && m.key != wanted {
			b.Skipped["turn of an abandoned branch"]++
			continue
		}
		branch, wanted = append(branch, m), parents[m.key]
		// The first message names a parent that is not there. Any other such link is broken, and drops nothing.
		if _, found := parents[wanted]; !found && wanted != parents[messages[0].key] {
			wanted = ""
		}
	}
	slices.Reverse(branch)
	return branch
}
