//go:build full && unix

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
)

// modelMove is one turn of a scripted model: a tool call, or else an answer.
type modelMove struct {
	tool      string
	arguments map[string]any
	text      string
}

// scriptedModel speaks the streaming APIs of Anthropic, OpenAI and Google on loopback.
// It is also the hosts' proxy, and refuses whatever they would send elsewhere.
type scriptedModel struct {
	url string

	mu       sync.Mutex
	moves    []modelMove
	requests []string
	played   int
}

func newScriptedModel(t *testing.T) *scriptedModel {
	model := &scriptedModel{}
	server := httptest.NewServer(model)
	t.Cleanup(server.Close)
	model.url = server.URL
	return model
}

func (m *scriptedModel) script(moves ...modelMove) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.moves, m.requests = moves, nil
}

// heard returns the bodies of the requests that offered tools, which leaves out a host's errands.
func (m *scriptedModel) heard() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.requests
}

func (m *scriptedModel) next(body string) (modelMove, string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.played++
	next := modelMove{text: "<state_snapshot>Some work was done.</state_snapshot>"}
	if strings.Contains(body, `"tools":[{`) || strings.Contains(body, `"additional_tools"`) {
		m.requests, next = append(m.requests, body), modelMove{text: "Done."}
		if len(m.moves) > 0 {
			next, m.moves = m.moves[0], m.moves[1:]
		}
	}
	return next, fmt.Sprint(m.played)
}

type jsonObject = map[string]any

func (m *scriptedModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(io.LimitReader(r.Body, 16<<20))
	emit := func(kind string, data jsonObject) {
		w.Header().Set("Content-Type", "text/event-stream")
		if kind != "" {
			data["type"] = kind
			fmt.Fprintf(w, "event: %s\n", kind)
		}
		text, _ := json.Marshal(data)
		fmt.Fprintf(w, "data: %s\n\n", text)
	}
	switch path := r.URL.Path; {
	case r.URL.IsAbs() || r.Method != http.MethodPost:
		http.Error(w, "only the model is here", http.StatusForbidden)
	case path == "/v1/messages":
		next, id := m.next(string(body))
		next.asAnthropic(id, emit)
	case path == "/v1/responses":
		next, id := m.next(string(body))
		next.asOpenAI(id, emit)
	case strings.HasSuffix(path, ":streamGenerateContent"):
		next, _ := m.next(string(body))
		emit("", next.asGoogle())
	case strings.HasSuffix(path, ":generateContent"):
		next, _ := m.next(string(body))
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(next.asGoogle())
	default:
		http.NotFound(w, r)
	}
}

func (v modelMove) asAnthropic(id string, emit func(string, jsonObject)) {
	usage := jsonObject{"input_tokens": 10, "output_tokens": 10}
	block, delta, stop := jsonObject{"type": "text", "text": ""}, jsonObject{"type": "text_delta", "text": v.text}, "end_turn"
	if v.tool != "" {
		arguments, _ := json.Marshal(v.arguments)
		block = jsonObject{"type": "tool_use", "id": "toolu_" + id, "name": v.tool, "input": jsonObject{}}
		delta, stop = jsonObject{"type": "input_json_delta", "partial_json": string(arguments)}, "tool_use"
	}
	emit("message_start", jsonObject{"message": jsonObject{
		"id": "msg_" + id, "type": "message", "role": "assistant", "model": "stand-in", "content": []any{}, "usage": usage,
	}})
	emit("content_block_start", jsonObject{"index": 0, "content_block": block})
	emit("content_block_delta", jsonObject{"index": 0, "delta": delta})
	emit("content_block_stop", jsonObject{"index": 0})
	emit("message_delta", jsonObject{"delta": jsonObject{"stop_reason": stop}, "usage": usage})
	emit("message_stop", jsonObject{})
}

func (v modelMove) asOpenAI(id string, emit func(string, jsonObject)) {
	item := jsonObject{"type": "message", "id": "msg_" + id, "role": "assistant", "content": []jsonObject{{"type": "output_text", "text": v.text}}}
	if v.tool != "" {
		arguments, _ := json.Marshal(v.arguments)
		item = jsonObject{"type": "function_call", "call_id": "call_" + id, "name": v.tool, "arguments": string(arguments)}
	}
	emit("response.created", jsonObject{"response": jsonObject{"id": "resp_" + id}})
	emit("response.output_item.done", jsonObject{"item": item})
	emit("response.completed", jsonObject{"response": jsonObject{"id": "resp_" + id}})
}

func (v modelMove) asGoogle() jsonObject {
	part := jsonObject{"text": v.text}
	if v.tool != "" {
		part = jsonObject{"functionCall": jsonObject{"name": v.tool, "args": v.arguments}}
	}
	return jsonObject{
		"candidates":    []jsonObject{{"content": jsonObject{"role": "model", "parts": []jsonObject{part}}, "finishReason": "STOP"}},
		"usageMetadata": jsonObject{"promptTokenCount": 20_000, "candidatesTokenCount": 10, "totalTokenCount": 20_010},
	}
}
