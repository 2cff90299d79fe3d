package transcript

import (
	"cmp"
	"io"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// codexLine is a line of a Codex session.
type codexLine struct {
	Type      string `json:"type"`
	Timestamp stamp  `json:"timestamp"`
	Payload   struct {
		Type       string `json:"type"`
		ID         string `json:"id"`
		ForkedFrom string `json:"forked_from_id"`
		Source     struct {
			Subagent any `json:"subagent"`
		} `json:"source"`
		Role    string `json:"role"`
		Message blocks `json:"message"`
		Content blocks `json:"content"`
		Item    struct {
			Type    string `json:"type"`
			Content blocks `json:"content"`
		} `json:"item"`
	} `json:"payload"`
}

// codexSession holds a session twice: as the person saw it, and as the model did, with what Codex added in
// the person's name. The second serves where a version of Codex wrote no first.
type codexSession struct {
	id, origin  string
	delegated   bool
	seen, input []message
	spoken      bool
}

func (s *codexSession) read(line *codexLine) {
	payload := &line.Payload
	role, content := "", payload.Message
	if keyword(payload.Type) == "item_completed" {
		payload.Type, content = payload.Item.Type, payload.Item.Content
	}
	switch keyword(line.Type) + "/" + strings.ReplaceAll(keyword(payload.Type), "_", "") {
	case "session_meta/":
		// A fork goes on with its parent's lines, so the last of these before any turn names the first ancestor.
		s.id, s.delegated = cmp.Or(s.id, payload.ID), s.delegated || payload.Source.Subagent != nil
		if len(s.seen)+len(s.input) == 0 {
			s.origin = cmp.Or(payload.ForkedFrom, payload.ID)
		}
	case "event_msg/usermessage":
		role, s.spoken = "user", true
	case "event_msg/agentmessage":
		role = "assistant"
	case "response_item/message":
		if payload.Content.typed() {
			s.input = append(s.input, newMessage("", payload.Role, payload.Content, line.Timestamp))
		}
	}
	if role != "" && content.typed() {
		s.seen = append(s.seen, newMessage("", role, content, line.Timestamp))
	}
}

func (b *builder) codex(in io.Reader) error {
	var s codexSession
	lines := 0
	err := jsonLines(b, in, func(line *codexLine) error {
		lines++
		s.read(line)
		return nil
	})
	messages := s.input
	if s.delegated { // its prompts are the parent agent's
		messages = nil
	} else if s.spoken {
		messages = s.seen
	}
	if lines > len(messages) {
		b.Skipped["system or tool turn"] += lines - len(messages)
	}
	// Each key covers the person's turns before it, so the history that a fork replays is known.
	key := s.origin
	for i, m := range messages {
		if messages[i].key = key; m.role == contracts.RoleUser {
			key = b.id("", key, m.text)
		}
	}
	if err != nil {
		return err
	}
	return b.thread(cmp.Or(s.id, key)).all(stamp{}, messages)
}
