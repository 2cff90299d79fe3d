package transcript

import (
	"cmp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
)

const (
	// closingBytes is how much of an assistant's turn is kept. What it asks or proposes stands at its end.
	closingBytes = 1 << 10
	// briefBytes is the most in a reply that may mean nothing alone, such as "yes, the second".
	briefBytes = 200
)

// message is one turn of a product's export.
type message struct {
	// key tells it from other turns with the same words, and stays the same in a later export.
	key  string
	role contracts.Role
	text string
	at   stamp
	// attached counts the images and documents that came with it.
	attached          int
	voiced, shortened bool
}

// newMessage drops at once what will not be stored, so that a long conversation takes little memory.
func newMessage(key, role string, content blocks, at stamp) message {
	m := message{key: key, role: roles[keyword(role)], at: at, attached: content.others, voiced: content.voiced}
	switch m.role {
	case contracts.RoleUser:
		m.text = strings.TrimSpace(lineEnds.Replace(content.text()))
	case contracts.RoleAssistant:
		whole := strings.TrimSpace(lineEnds.Replace(content.text()))
		m.text = strings.Clone(closing(whole))
		m.shortened = len(m.text) < len(whole)
	}
	return m
}

// closing returns the last paragraphs that fit, or failing that the last lines, sentences or words.
func closing(text string) string {
	if len(text) <= closingBytes {
		return text
	}
	end := text[len(text)-closingBytes:]
	for _, gap := range []string{"\n\n", "\n", ". ", "。", " "} {
		if _, after, found := strings.Cut(end, gap); found && strings.TrimSpace(after) != "" {
			return strings.TrimSpace(after)
		}
	}
	return strings.TrimLeftFunc(end, func(r rune) bool { return r == utf8.RuneError })
}

// thread adds the turns of one conversation: all of the person's, and of the assistant's only those
// that the person's next words may lean on.
type thread struct {
	*builder
	conversation string
	// latest is the time for a turn that has none.
	latest    time.Time
	assistant *message
}

// thread keeps the product's own id, under which a hook records the same conversation.
func (b *builder) thread(id string) *thread {
	if id == "" || len(id) > 200 || strings.ContainsFunc(id, unicode.IsControl) {
		id = b.id("chat-", id)
	}
	return &thread{builder: b, conversation: id}
}

func (t *thread) hear(m message) error {
	switch {
	case m.role == "":
		t.Skipped["turn of an unknown role"]++
	case m.role == contracts.RoleTool:
		t.Skipped["system or tool turn"]++
	case m.text == "":
		t.Skipped["turn with no text"]++
	case m.role == contracts.RoleAssistant:
		t.end()
		t.assistant = &m
	default:
		return t.person(m)
	}
	return nil
}

func (t *thread) person(m message) error {
	if m.attached > 0 {
		t.Skipped["part that is not text"] += m.attached
	}
	if before := t.assistant; before != nil && (len(m.text) <= briefBytes || strings.ContainsAny(before.text, "?？")) {
		if t.assistant = nil; before.shortened {
			t.Skipped["opening of a long assistant turn"]++
		}
		if err := t.keep(*before); err != nil {
			return err
		}
	}
	t.end()
	return t.keep(m)
}

func (t *thread) keep(m message) error {
	at, err := m.at.when()
	if err != nil {
		return err
	}
	t.latest = cmp.Or(at, t.latest)
	said := contracts.Utterance{ID: t.id("m-", m.key, m.text), Text: m.text, Role: m.role, SaidAt: t.latest, Conversation: t.conversation}
	if m.voiced && m.role == contracts.RoleUser {
		said.Channel = contracts.ChannelVoice
	}
	t.add(said)
	return nil
}

// end passes over an assistant's turn that nothing leans on.
func (t *thread) end() {
	if t.assistant != nil {
		t.Skipped["assistant turn that no reply needs"]++
	}
	t.assistant = nil
}

// all adds a whole conversation.
func (t *thread) all(began stamp, messages []message) (err error) {
	if t.latest, err = began.when(); err != nil {
		return err
	}
	for _, m := range messages {
		if err := t.hear(m); err != nil {
			return err
		}
	}
	t.end()
	return nil
}
