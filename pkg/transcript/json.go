package transcript

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
)

// walker goes through JSON piece by piece, so that no more than one message is in memory.
type walker struct {
	*json.Decoder
	in   io.Reader
	read int64
}

func newWalker(in io.Reader) *walker {
	w := &walker{in: in}
	w.Decoder = json.NewDecoder(w)
	return w
}

// Read feeds the decoder, and stops it from gathering a piece without end.
func (w *walker) Read(p []byte) (int, error) {
	if w.read-w.InputOffset() > maxPieceBytes {
		return 0, fmt.Errorf("one message is over the limit of %d MiB", maxPieceBytes>>20)
	}
	n, err := w.in.Read(p)
	w.read += int64(n)
	return n, err
}

func (w *walker) skip() error { return w.Decode(new(json.RawMessage)) }

// each calls visit for every member of the next object, or with no name, every element of the next array.
// Visit must read the value. Null counts as empty.
func (w *walker) each(visit func(name string) error) error {
	opening, err := w.Token()
	if err != nil || opening == nil {
		return err
	}
	return w.within(opening, visit)
}

func (w *walker) within(opening json.Token, visit func(name string) error) error {
	if opening != json.Delim('{') && opening != json.Delim('[') {
		return errors.New("an object or a list was expected")
	}
	for w.More() {
		var name json.Token
		if opening == json.Delim('{') {
			var err error
			if name, err = w.Token(); err != nil {
				return err
			}
		}
		text, _ := name.(string)
		if err := visit(text); err != nil {
			return err
		}
	}
	_, err := w.Token()
	return err
}

func (w *walker) explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the JSON is cut short")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("it is not valid JSON after byte %d: %s", w.InputOffset(), syntax.Error())
	}
	return err
}

// conversationReader reads the members of one conversation, and then adds its turns.
type conversationReader func(w *walker) (member func(name string) error, finish func() error)

// conversations reads lists of conversations, or conversations that stand alone.
func (b *builder) conversations(in io.Reader, begin conversationReader) error {
	w, count := newWalker(in), 0
	one := func(opening json.Token) error {
		count++
		member, finish := begin(w)
		err := w.within(opening, member)
		if err == nil {
			err = finish()
		}
		if err != nil {
			return fmt.Errorf("conversation %d: %w", count, w.explain(err))
		}
		return b.failed
	}
	for {
		opening, err := w.Token()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
		case opening == json.Delim('['):
			err = w.within(opening, func(string) error {
				opening, err := w.Token()
				if err != nil || opening == nil {
					return err
				}
				return one(opening)
			})
		default:
			err = one(opening)
		}
		if err != nil {
			return w.explain(err)
		}
	}
}

// jsonLines decodes each line. A last line that is cut short is one that its writer is still at.
func jsonLines[T any](b *builder, in io.Reader, read func(*T) error) error {
	var damaged error
	err := b.eachLine(in, func(number int, text []byte) error {
		if len(bytes.TrimSpace(text)) == 0 {
			return nil
		}
		if damaged != nil {
			return damaged
		}
		var line T
		err := json.Unmarshal(text, &line)
		if _, ok := errors.AsType[*json.SyntaxError](err); ok {
			damaged = fmt.Errorf("line %d is not valid JSON: %w", number, err)
			if errors.Is(json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF) {
				return nil
			}
			return damaged
		}
		if err = tolerant(err); err == nil {
			err = read(&line)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		return nil
	})
	if damaged != nil {
		b.Skipped["last line that is cut short"]++
	}
	return err
}

// tolerant forgives a member of another type than ours, since these formats use one name for many things.
func tolerant(err error) error {
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil
	}
	return err
}

// stamp is a time as a file writes it. It is judged only where its turn is kept.
type stamp struct{ written any }

func (s *stamp) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &s.written) }

// when reads a stamp. One with no zone is in UTC, as all of these products write them.
func (s stamp) when() (time.Time, error) {
	text, isText := s.written.(string)
	if text = strings.TrimSpace(text); s.written == nil || s.written == 0.0 || isText && text == "" {
		return time.Time{}, nil
	}
	value := s.written
	if seconds, err := strconv.ParseFloat(text, 64); err == nil {
		value = seconds
	}
	if at := moment(value); !at.IsZero() {
		return at.UTC(), nil
	}
	for _, layout := range []string{"2006-01-02T15:04:05Z07:00", "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05"} {
		if at, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			return at.UTC(), nil
		}
	}
	return time.Time{}, fmt.Errorf("the time %.40q is neither RFC 3339 nor seconds since 1970", fmt.Sprint(s.written))
}

// blocks is the content of a message: a string, or a list of strings and typed blocks.
type blocks struct {
	texts []string
	// others counts the blocks that are not speech.
	others int
	voiced bool
}

func (c *blocks) UnmarshalJSON(data []byte) error {
	var parts []json.RawMessage
	if data[0] != '[' {
		parts = append(parts, data)
	} else if err := json.Unmarshal(data, &parts); err != nil {
		return err
	}
	for _, part := range parts {
		var block struct {
			Type        string `json:"type"`
			ContentType string `json:"content_type"`
			Text        string `json:"text"`
		}
		var target any = &block
		if part[0] == '"' {
			block.Type, target = "text", &block.Text
		}
		if err := tolerant(json.Unmarshal(part, target)); err != nil {
			return err
		}
		switch kind := keyword(block.Type + block.ContentType); kind {
		case "text", "input_text", "output_text", "audio_transcription":
			c.texts, c.voiced = append(c.texts, block.Text), c.voiced || kind == "audio_transcription"
		default:
			if part[0] != 'n' { // null
				c.others++
			}
		}
	}
	return nil
}

func (c *blocks) text() string { return strings.Join(c.texts, "\n") }
