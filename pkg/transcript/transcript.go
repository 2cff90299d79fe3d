// Package transcript turns a file into utterances: plain text, OpenAI-style messages, or a
// Markdown rule file such as AGENTS.md.
//
// Ids derive from the words, and not from the file's name, encoding or line ends, so a server
// knows the utterances of a file that it has seen before.
package transcript

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/heed-project/heed/contracts"
)

// Format is how a file is laid out.
type Format string

// The formats.
const (
	FormatText     Format = "text"
	FormatMessages Format = "messages"
	FormatMarkdown Format = "markdown"
)

// Options says what is known of a file. Every field may be empty.
type Options struct {
	// Name is recorded in each utterance, and helps to detect the format.
	Name string
	// Format and Encoding (a label such as "big5") are detected when they are empty.
	Format   Format
	Encoding string
	// Speaker is the person, where the file names nobody. Like Scope, it is part of each id.
	Speaker string
	Scope   contracts.Scope
	// Zone is where the times of a WhatsApp chat, which names none, were read off the clock. The default is UTC.
	Zone *time.Location
}

// Transcript is what a file holds.
type Transcript struct {
	Format     Format
	Encoding   string
	Utterances []contracts.Utterance
	// Skipped counts what made no utterance, by a singular name such as "code block".
	Skipped map[string]int
	// Includes holds the files that a rule file draws in with a line such as "@docs/style.md".
	Includes []string
	// Oversize describes each passage that was left out, whole, for being over the limit of an utterance.
	Oversize []string
}

// Parse reads a whole file. An error names the line where there is one.
func Parse(data []byte, options Options) (Transcript, error) {
	text, encoding, err := Decode(data, options.Encoding)
	if err != nil {
		return Transcript{}, err
	}
	if strings.TrimSpace(text) == "" {
		return Transcript{}, errors.New("the file is empty")
	}
	b := &builder{options: options, seen: map[string]int{}}
	b.Transcript = Transcript{Format: options.Format, Encoding: encoding, Skipped: map[string]int{}}
	if b.Format == "" {
		b.Format = detect(options.Name, text)
	}
	switch b.Format {
	case FormatText:
		b.plain(text)
	case FormatMessages:
		err = b.messages(bareJSON(text))
	case FormatMarkdown:
		err = b.markdown(text)
	default:
		err = fmt.Errorf("there is no format %q; there are text, messages and markdown", b.Format)
	}
	if err != nil {
		return Transcript{}, err
	}
	if len(b.Utterances) == 0 && len(b.Oversize) > 0 {
		return Transcript{}, errors.New(b.Oversize[0])
	}
	return b.Transcript, nil
}

// pattern compiles at first use, so that a program which imports nothing does not pay for it at start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	jsonStart    = pattern(`^\s*(\[\s*[\[{\]]|\{\s*["'}])`)
	markdownMark = pattern("(?m)^(#{1,6} |[-*+•] |\\d+\\. |```|<!--|\\|.*\\|\\s*$|===+\\s*$)")
)

// detect goes by the content first, so that a renamed file is read the same way.
func detect(name, text string) Format {
	extension := strings.ToLower(filepath.Ext(name))
	namedMarkdown := slices.Contains([]string{".md", ".mdc", ".markdown"}, extension)
	switch {
	case jsonStart().MatchString(bareJSON(text)), slices.Contains([]string{".json", ".jsonl", ".ndjson"}, extension):
		return FormatMessages
	case isDialogue(text) && (!namedMarkdown || opensWithTurn(text)):
		return FormatText
	case namedMarkdown, markdownMark().MatchString(text):
		return FormatMarkdown
	}
	return FormatText
}

type builder struct {
	Transcript
	options Options
	seen    map[string]int
}

func (b *builder) add(said contracts.Utterance) {
	if len(said.Text) > contracts.MaxUtteranceBytes {
		b.Skipped["passage over the size limit"]++
		b.Oversize = append(b.Oversize, fmt.Sprintf("the passage that starts %.40q has %d bytes, and the limit is %d KiB",
			said.Text, len(said.Text), contracts.MaxUtteranceBytes>>10))
		return
	}
	said.File, said.Scope = b.options.Name, maps.Clone(b.options.Scope)
	if said.Speaker == "" && said.Role == contracts.RoleUser {
		said.Speaker = b.options.Speaker
	}
	b.Utterances = append(b.Utterances, said)
}

// id hashes words, however they are spaced or composed, with what the options add to their meaning.
func (b *builder) id(prefix string, parts ...string) string {
	parts = append(slices.Clip(parts), b.options.Speaker)
	for _, name := range slices.Sorted(maps.Keys(b.options.Scope)) {
		parts = append(parts, name, b.options.Scope[name])
	}
	hash := sha256.New()
	for _, part := range parts {
		part = norm.NFC.String(strings.Join(strings.Fields(part), " "))
		_, _ = fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return prefix + hex.EncodeToString(hash.Sum(nil)[:10])
}

// unique numbers the second and later uses of an id in one file.
func (b *builder) unique(id string) string {
	if b.seen[id]++; b.seen[id] > 1 {
		return id + "-" + strconv.Itoa(b.seen[id])
	}
	return id
}

// dialogue adds turns as one conversation. It is named after its opening, up to the person's second
// turn, and each id covers the turns before it, so a dialogue that has grown adds only its new turns.
func (b *builder) dialogue(turns []contracts.Utterance) {
	var opening []string
	spoken := 0
	for _, turn := range turns {
		opening = append(opening, string(turn.Role), turn.Speaker, turn.Text)
		if turn.Role == contracts.RoleUser {
			if spoken++; spoken == 2 {
				break
			}
		}
	}
	conversation := b.unique(b.id("chat-", opening...))
	previous := conversation
	for _, turn := range turns {
		previous = b.id("m-", previous, string(turn.Role), turn.Speaker, turn.Text)
		turn.ID, turn.Conversation = previous, conversation
		b.add(turn)
	}
}

// turn appends a turn to a dialogue, or counts why it is left out.
func (b *builder) turn(turns []contracts.Utterance, role string, said contracts.Utterance) []contracts.Utterance {
	switch said.Role, said.Text = roles[keyword(role)], strings.TrimSpace(said.Text); {
	case said.Role == "":
		b.Skipped["turn of an unknown role"]++
	case said.Role == contracts.RoleTool:
		b.Skipped["system or tool turn"]++
	case said.Text == "":
		b.Skipped["turn with no text"]++
	case said.Role == contracts.RoleUser:
		return append(turns, said)
	case len(said.Text) > contracts.MaxUtteranceBytes:
		b.Skipped["assistant turn over the size limit"]++
	default:
		said.Speaker = ""
		return append(turns, said)
	}
	return turns
}

// keyword forgives case, width and stray marks in a role or a type.
func keyword(name string) string {
	return strings.ToLower(strings.Trim(norm.NFKC.String(name), " \t.:"))
}

var roles = func() map[string]contracts.Role {
	roles := map[string]contracts.Role{}
	for role, names := range map[contracts.Role]string{
		contracts.RoleUser:      "user human me you customer 用户 我 客户",
		contracts.RoleAssistant: "assistant ai agent bot model gpt chatgpt claude gemini copilot 助手 助理 客服",
		contracts.RoleTool:      "system developer tool function 系统 工具",
	} {
		for name := range strings.FieldsSeq(names) {
			roles[name] = role
		}
	}
	return roles
}()
