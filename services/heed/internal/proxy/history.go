package proxy

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// voice is whose a message is.
type voice uint8

const (
	other voice = iota // a system prompt
	human
	assistant
	tool
)

// message is one element of the history in a request.
type message struct {
	voice voice
	text  string
	// key is a hash of the history up to here. It leaves out what clients change later: cache marks, the system prompt and old tool results.
	key string
	// whole and content are their places in the request's bytes.
	whole, content gjson.Result
}

// messages reads the history of a request.
func (d *dialect) messages(body string, seed string) []message {
	history := gjson.Get(body, d.history)
	if history.Type == gjson.String {
		return []message{{voice: human, text: history.Str, key: digest(seed, history.Str), whole: history, content: history}}
	}
	var all []message
	if !history.IsArray() {
		return nil
	}
	for _, whole := range history.Array() {
		m := message{voice: voiceOf(whole), whole: whole, content: whole.Get("content")}
		switch m.voice {
		case human, assistant:
			m.text = textOf(m.content)
			seed = digest(seed, m.text)
		case tool:
			seed = digest(seed, "tool", whole.Get("tool_call_id").Str, whole.Get("call_id").Str, m.content.Get("0.tool_use_id").Str)
		case other:
		}
		m.key = seed
		all = append(all, m)
	}
	return all
}

func voiceOf(whole gjson.Result) voice {
	role, kind := whole.Get("role").Str, whole.Get("type").Str
	switch {
	case role == "tool", role == "function", strings.HasSuffix(kind, "_output"), role == "user" && whole.Get(`content.#(type=="tool_result")`).Exists():
		return tool
	case role == "user" && (whole.Get("content").IsArray() || whole.Get("content").Type == gjson.String):
		return human
	case role == "assistant":
		return assistant
	}
	return other
}

func textOf(content gjson.Result) string {
	if content.Type == gjson.String {
		return content.Str
	}
	var texts []string
	for _, part := range content.Array() {
		if text := part.Get("text").Str; text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "\n\n")
}

func digest(fields ...string) string {
	hash := sha256.New()
	for _, field := range fields {
		_, _ = fmt.Fprintf(hash, "%d %s", len(field), field)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// splice adds a text at the end of some messages, by index. Every other byte of the request stays as it was.
func (d *dialect) splice(body string, messages []message, added map[int]string) []byte {
	var out []byte
	from := 0
	// put replaces the bytes from start up to end.
	put := func(start, end int, with ...string) {
		out, from = append(append(out, body[from:start]...), strings.Join(with, "")...), end
	}
	for i, m := range messages {
		if added[i] == "" {
			continue
		}
		part := fmt.Sprintf(`{"type":%q,"text":%s}`, d.part, quote(added[i]))
		start, end := m.content.Index, m.content.Index+len(m.content.Raw)
		switch {
		case m.voice == tool && !d.inParts:
			end = m.whole.Index + len(m.whole.Raw)
			put(end, end, `,{"role":"user","content":`, quote(added[i]), "}")
		case m.content.IsArray() && len(m.content.Array()) == 0:
			put(end-1, end-1, part)
		case m.content.IsArray():
			put(end-1, end-1, ",", part)
		case m.content.Type != gjson.String:
		case d.inParts:
			put(start, end, `[{"type":"text","text":`, m.content.Raw, "},", part, "]")
		default:
			put(end-1, end, quote("\n\n" + added[i])[1:])
		}
	}
	return append(out, body[from:]...)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
