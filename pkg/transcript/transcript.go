// Package transcript turns a file into utterances: plain text, OpenAI-style messages, a Markdown rule file
// such as AGENTS.md, a ChatGPT or Claude export, a Claude Code or Codex transcript, or a WhatsApp chat.
//
// Ids derive from the words, and not from the file's name, encoding or line ends, so a server
// knows the utterances of a file that it has seen before.
package transcript

import (
	"crypto/sha256"
	"encoding/hex"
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
	FormatText       Format = "text"
	FormatMessages   Format = "messages"
	FormatMarkdown   Format = "markdown"
	FormatChatGPT    Format = "chatgpt"
	FormatClaude     Format = "claude"
	FormatClaudeCode Format = "claude_code"
	FormatCodex      Format = "codex"
	FormatWhatsApp   Format = "whatsapp"
)

// Formats returns them all.
func Formats() []Format {
	return []Format{FormatText, FormatMessages, FormatMarkdown, FormatChatGPT, FormatClaude, FormatClaudeCode, FormatCodex, FormatWhatsApp}
}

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
	// DateOrder is needed for a WhatsApp chat whose dates leave it open.
	DateOrder DateOrder
	// Me is the name in a WhatsApp chat that stands for Speaker.
	Me string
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
	var utterances []contracts.Utterance
	file, err := Stream(bytesSource(data), options, func(said contracts.Utterance) error {
		utterances = append(utterances, said)
		return nil
	})
	if err != nil {
		return Transcript{}, err
	}
	file.Utterances = utterances
	return file, nil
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
	yield   func(contracts.Utterance) error
	added   int
	// failed is the first error in handing over an utterance. Nothing is handed over after it.
	failed error
	// halved is set where U+FFFD can only stand for half a surrogate pair.
	halved bool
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
	switch b.added++; {
	case b.failed != nil:
	case b.halved && strings.Contains(said.Text, "\uFFFD"):
		b.failed = fmt.Errorf("the message that starts %.40q holds half a surrogate pair, which is not valid UTF-8", said.Text)
	default:
		b.failed = b.yield(said)
	}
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
