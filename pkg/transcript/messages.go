package transcript

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
)

var (
	leadingComments = pattern(`\A(\s*(//|#)[^\n]*\n)+`)
	wholeFence      = pattern("(?s)\\A(\\s*)```\\w*[ \\t]*(\\n.*)\\n```\\s*\\z")
)

// bareJSON blanks comment lines above messages, and a code fence around them. Read as text, the
// assistant's turns would pass for the person's. Line numbers stay as they were.
func bareJSON(text string) string {
	if jsonStart().MatchString(text) || !strings.Contains(text, `"role"`) {
		return text
	}
	comments := leadingComments().FindString(text)
	text = strings.Repeat("\n", strings.Count(comments, "\n")) + text[len(comments):]
	if strings.Count(text, "\n```") <= 2 {
		text = wholeFence().ReplaceAllString(text, "$1$2")
	}
	return text
}

// messages reads JSON values one after another. Each is a message, a list of them, an object that
// holds such a list, or a list of those. Messages that stand alone, as in JSONL, form one dialogue.
func (b *builder) messages(text string) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	var values []any
	for {
		var value any
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) {
			break
		}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return fmt.Errorf("line %d is not valid JSON: %w", faultyLine(text, decoder.InputOffset()), syntax)
		} else if err != nil {
			return fmt.Errorf("the JSON is cut short or cannot be read: %w", err)
		}
		values = append(values, value)
	}
	b.halved = !strings.Contains(text, "\uFFFD") && !strings.Contains(strings.ToLower(text), `\ufffd`)
	return b.dialogues(values)
}

// manyMessages reads the same from a file too large to hold, one message or dialogue at a time.
func (b *builder) manyMessages(in io.Reader) error {
	text := bufio.NewReader(in)
	head, _ := text.Peek(text.Size()) // an error shows at the next read
	w, turns, count := newWalker(text), &dialogue{builder: b}, 0
	next := func(string) error {
		var value any
		if err := w.Decode(&value); err != nil {
			return err
		}
		count++
		return cmp.Or(turns.value(count, value), b.failed)
	}
	var err error
	if bytes.HasPrefix(bytes.TrimSpace(head), []byte("[")) {
		err = w.each(next)
		turns.end()
	}
	for err == nil && w.More() {
		err = next("")
	}
	if err != nil {
		return w.explain(err)
	}
	if _, err := w.Token(); !errors.Is(err, io.EOF) {
		return w.explain(err)
	}
	turns.end()
	return nil
}

// faultyLine scans the bad value again, since a Decoder's offsets leave out the space between values.
func faultyLine(text string, from int64) int {
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text[from:]), new(any))); ok {
		from += max(syntax.Offset-1, 0)
	}
	return 1 + strings.Count(text[:from], "\n")
}

func (b *builder) dialogues(values []any) error {
	turns := &dialogue{builder: b}
	for i, value := range values {
		if err := turns.value(i+1, value); err != nil {
			return err
		}
	}
	turns.end()
	return nil
}

// value adds a message to the dialogue. A list of messages ends it, and is a dialogue of its own.
func (d *dialogue) value(number int, value any) error {
	list, isList := value.([]any)
	if wrapped, ok := field(value, "messages").([]any); ok {
		list, isList = wrapped, true
	}
	if isList {
		if d.end(); len(list) == 0 {
			d.Skipped["empty dialogue"]++
		}
		return d.dialogues(list)
	}
	role, ok := field(value, "role").(string)
	if !ok {
		return fmt.Errorf(`message %d has no "role"; expected objects with "role" and "content", alone or under "messages"`, number)
	}
	said, err := d.message(value)
	if err != nil {
		return fmt.Errorf("message %d: %w", number, err)
	}
	d.turn(role, said)
	return nil
}

func (b *builder) message(message any) (said contracts.Utterance, err error) {
	said.Speaker, _ = field(message, "name").(string)
	for _, name := range []string{"said_at", "created_at", "timestamp"} {
		if value := field(message, name); value != nil && said.SaidAt.IsZero() {
			if said.SaidAt = moment(value); said.SaidAt.IsZero() {
				b.Skipped["unreadable time"]++
			}
		}
	}
	switch content := field(message, "content").(type) {
	case nil:
	case string:
		said.Text = content
	case []any:
		said.Text = b.parts(content)
	case map[string]any:
		said.Text = b.parts([]any{content})
	default:
		return said, errors.New(`"content" must be a string or a list of parts`)
	}
	said.Text = lineEnds.Replace(said.Text)
	return said, nil
}

// parts keeps text alone. A tool's result can arrive as a part of the person's turn.
func (b *builder) parts(parts []any) string {
	var texts []string
	for _, part := range parts {
		kind, _ := field(part, "type").(string)
		text, ok := part.(string)
		if kind = cmp.Or(keyword(kind), "text"); !ok && (kind == "text" || kind == "input_text" || kind == "output_text") {
			text, ok = field(part, "text").(string)
		}
		if ok {
			texts = append(texts, text)
		} else {
			b.Skipped["part that is not text"]++
		}
	}
	return strings.Join(texts, "\n")
}

// moment reads an RFC 3339 time, or seconds or milliseconds since 1970.
func moment(value any) (at time.Time) {
	switch value := value.(type) {
	case string:
		at, _ = time.Parse(time.RFC3339, value)
	case float64:
		if value < 1e11 {
			value *= 1000
		}
		if value > 1e11 && value < 1e13 {
			at = time.UnixMilli(int64(value)).UTC()
		}
	}
	return at
}

// field returns a member of an object, also under a capitalised name, or nil.
func field(value any, name string) any {
	object, _ := value.(map[string]any)
	for _, key := range []string{name, strings.ToUpper(name[:1]) + name[1:], strings.ToUpper(name)} {
		if member, ok := object[key]; ok {
			return member
		}
	}
	return nil
}
