package proxy

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/heed-project/heed/contracts"
)

// dialect is what differs between the three APIs.
type dialect struct {
	// history is the field that holds the messages, and part the type of a text part in one.
	history, part string
	// inParts has text added as a part of its own, even to a plain string. Anthropic's clients
	// send one turn in either form, as they move their cache marks.
	inParts bool
	// whole reads a reply that came as one JSON object, and event one event of a stream.
	whole, event func(*reply, gjson.Result)
}

func dialectOf(r *http.Request) *dialect {
	switch path := r.URL.Path; {
	case strings.HasSuffix(path, "/chat/completions"):
		return &dialect{history: "messages", part: "text", whole: readChat, event: readChat}
	case strings.HasSuffix(path, "/responses"):
		return &dialect{history: "input", part: "input_text", whole: readResponse, event: readResponseEvent}
	case strings.HasSuffix(path, "/v1/messages"):
		return &dialect{history: "messages", part: "text", inParts: true, whole: readMessage, event: readMessageEvent}
	}
	return nil
}

// reply is what a model answered. Its pieces are kept by their index in the stream.
type reply struct {
	id    string
	texts map[int64]*strings.Builder
	calls map[int64]*call
}

type call struct {
	name      string
	arguments strings.Builder
}

func (r *reply) say(index int64, text string) {
	if r.texts[index] == nil {
		r.texts[index] = new(strings.Builder)
	}
	r.texts[index].WriteString(text)
}

func (r *reply) call(index int64, name, arguments string) {
	if r.calls[index] == nil {
		r.calls[index] = new(call)
	}
	r.calls[index].name += name
	r.calls[index].arguments.WriteString(arguments)
}

// read takes a whole response body.
func (d *dialect) read(body []byte, streamed bool) *reply {
	r := &reply{texts: map[int64]*strings.Builder{}, calls: map[int64]*call{}}
	if !streamed {
		d.whole(r, gjson.ParseBytes(body))
		return r
	}
	for line := range bytes.Lines(body) {
		if data, isData := bytes.CutPrefix(line, []byte("data:")); isData {
			d.event(r, gjson.ParseBytes(data))
		}
	}
	return r
}

// drafts returns each text and each tool call, as Heed checks them.
func (r *reply) drafts() (drafts []contracts.Draft) {
	for _, index := range slices.Sorted(maps.Keys(r.texts)) {
		if text := strings.ToValidUTF8(r.texts[index].String(), "\uFFFD"); strings.TrimSpace(text) != "" {
			drafts = append(drafts, contracts.Draft{Text: text, Surface: contracts.SurfaceReply})
		}
	}
	for _, index := range slices.Sorted(maps.Keys(r.calls)) {
		made := &contracts.ToolCall{Name: r.calls[index].name}
		if written := r.calls[index].arguments.String(); written != "" && json.Unmarshal([]byte(written), &made.Arguments) != nil {
			made.Arguments = map[string]any{"command": written} // a custom tool takes free text
		}
		drafts = append(drafts, contracts.Draft{Call: made})
	}
	return drafts
}

func readChat(r *reply, body gjson.Result) {
	for _, choice := range body.Get("choices").Array() {
		index, message := choice.Get("index").Int(), choice.Get("delta")
		if !message.Exists() {
			message = choice.Get("message")
		}
		r.say(index, message.Get("content").Str)
		for n, made := range message.Get("tool_calls").Array() {
			position := int64(n)
			if made.Get("index").Exists() {
				position = made.Get("index").Int()
			}
			r.call(index<<32+position, made.Get("function.name").Str, made.Get("function.arguments").Str)
		}
	}
}

func readResponse(r *reply, body gjson.Result) {
	r.id = body.Get("id").Str
	for n, output := range body.Get("output").Array() {
		readOutput(r, int64(n), output)
	}
}

func readResponseEvent(r *reply, event gjson.Result) {
	r.id = cmp.Or(event.Get("response.id").Str, r.id)
	if event.Get("type").Str == "response.output_item.done" {
		readOutput(r, int64(len(r.calls)), event.Get("item"))
	}
}

func readOutput(r *reply, index int64, output gjson.Result) {
	switch output.Get("type").Str {
	case "message":
		r.say(0, textOf(output.Get("content")))
	case "function_call", "custom_tool_call":
		r.call(index, output.Get("name").Str, output.Get("arguments").Str+output.Get("input").Str)
	}
}

func readMessage(r *reply, body gjson.Result) {
	for n, block := range body.Get("content").Array() {
		if r.say(0, block.Get("text").Str); block.Get("type").Str == "tool_use" {
			r.call(int64(n), block.Get("name").Str, block.Get("input").Raw)
		}
	}
}

func readMessageEvent(r *reply, event gjson.Result) {
	index := event.Get("index").Int()
	switch r.say(0, event.Get("delta.text").Str); {
	case event.Get("content_block.type").Str == "tool_use":
		r.call(index, event.Get("content_block.name").Str, "")
	case r.calls[index] != nil:
		r.call(index, "", event.Get("delta.partial_json").Str)
	}
}
