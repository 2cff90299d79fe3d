package transcript

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

const (
	// peekedBytes is how much of a file's start tells its format.
	peekedBytes = 256 << 10
	// wholeMessageBytes is the size up to which a list of messages is read whole, which gives better errors.
	wholeMessageBytes = 1 << 20
	// maxPieceBytes bounds what must be in memory at once: a JSON message, a line, or a file of notes.
	maxPieceBytes = 32 << 20
)

// ErrNoWords means that a chat was read, and nothing in it was said by a person.
var ErrNoWords = errors.New("it holds no message from a person")

// Detect returns a file's format and encoding, as far as the options leave them open.
func Detect(open Source, options Options) (Options, error) {
	var err error
	if options.Encoding == "" {
		if options.Encoding, err = sniffSource(open); err != nil {
			return options, err
		}
	}
	if options.Format != "" {
		return options, nil
	}
	text, _, err := openText(open, options.Encoding)
	if err != nil {
		return options, err
	}
	defer func() { _ = text.Close() }()
	head, err := text.Peek(peekedBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return options, err
	}
	options.Format = cmp.Or(detectChat(options.Name, string(head)), detect(options.Name, string(head)))
	return options, nil
}

// Stream reads a file of any size, and yields its utterances in place of returning them.
// It ends with the first error that yield returns.
func Stream(open Source, options Options, yield func(contracts.Utterance) error) (Transcript, error) {
	options, err := Detect(open, options)
	if err != nil {
		return Transcript{}, err
	}
	text, encoding, err := openText(open, options.Encoding)
	if err != nil {
		return Transcript{}, err
	}
	defer func() { _ = text.Close() }()
	b := &builder{options: options, seen: map[string]int{}, yield: yield}
	b.Transcript = Transcript{Format: options.Format, Encoding: encoding, Skipped: map[string]int{}}
	switch b.Format {
	case FormatChatGPT:
		err = b.conversations(text, b.chatGPT)
	case FormatClaude:
		err = b.conversations(text, b.claude)
	case FormatClaudeCode:
		err = b.claudeCode(text)
	case FormatCodex:
		err = b.codex(text)
	case FormatWhatsApp:
		err = b.whatsApp(open, text)
	default:
		err = b.generic(text)
		return b.Transcript, cmp.Or(b.failed, err, b.nothingFits())
	}
	if err = cmp.Or(b.failed, err, b.nothingFits()); err == nil && b.added == 0 {
		err = fmt.Errorf("it was read as %s, and %w", b.Format, ErrNoWords)
	}
	return b.Transcript, err
}

func (b *builder) nothingFits() error {
	if b.added == 0 && len(b.Oversize) > 0 {
		return errors.New(b.Oversize[0])
	}
	return nil
}

// generic reads the formats that belong to no one product.
func (b *builder) generic(in io.Reader) error {
	limit := maxPieceBytes
	if b.Format == FormatMessages {
		limit = wholeMessageBytes
	}
	data, err := io.ReadAll(io.LimitReader(in, int64(limit)+1))
	switch text := string(data); {
	case err != nil:
		return err
	case strings.TrimSpace(text) == "":
		return errors.New("the file is empty")
	case len(text) > limit && b.Format == FormatMessages:
		return b.manyMessages(io.MultiReader(strings.NewReader(text), in))
	case len(text) > limit:
		return fmt.Errorf("the limit for %s is %d MiB; split the file", b.Format, limit>>20)
	case b.Format == FormatText:
		b.plain(text)
		return nil
	case b.Format == FormatMessages:
		return b.messages(bareJSON(text))
	case b.Format == FormatMarkdown:
		return b.markdown(text)
	}
	return fmt.Errorf("there is no format %q; there are %q", b.Format, Formats())
}

// jsonKey matches the name of a member. Inside a string, its closing quote would be escaped.
var jsonKey = pattern(`"(\w+)"\s*:\s*(?:"(\w+)")?`)

// detectChat knows a product's export by the names that come first in it.
func detectChat(name, head string) Format {
	if strings.HasPrefix(filepath.Ext(name), ".json") { // so that a comment or a fence around it is named as the fault
		head = head[max(0, strings.IndexAny(head, "[{")):]
	}
	if !jsonStart().MatchString(head) {
		if isWhatsApp(name, head) {
			return FormatWhatsApp
		}
		return ""
	}
	seen := map[string]bool{}
	for _, found := range jsonKey().FindAllStringSubmatch(head, -1) {
		seen[found[1]] = true
		switch {
		case found[1] == "mapping" && !seen["role"], found[1] == "current_node":
			return FormatChatGPT
		case found[1] == "chat_messages":
			return FormatClaude
		case found[1] == "parentUuid", found[1] == "leafUuid", seen["sessionId"] && seen["type"] && seen["message"]:
			return FormatClaudeCode
		case found[1] == "type" && slices.Contains([]string{"queue-operation", "file-history-snapshot"}, found[2]):
			return FormatClaudeCode
		case found[1] == "type" && slices.Contains([]string{"session_meta", "response_item", "event_msg"}, found[2]):
			return FormatCodex
		}
	}
	if head = strings.TrimSpace(head); strings.HasPrefix(head, "{") && strings.Contains(head, `"sessionId"`) && !seen["role"] {
		return FormatClaudeCode
	}
	return ""
}

// eachLine calls read for every line, without its end, until the builder's yield fails.
func (b *builder) eachLine(in io.Reader, read func(number int, line []byte) error) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxPieceBytes)
	number := 1
	for ; b.failed == nil && lines.Scan() && lines.Err() == nil; number++ {
		if err := read(number, lines.Bytes()); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is over the limit of %d MiB", number, maxPieceBytes>>20)
	}
	return lines.Err()
}
