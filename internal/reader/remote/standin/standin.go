// Package standin is a chat endpoint on loopback for tests. It gives the replies that it is told to.
package standin

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// Call is a request that the endpoint got.
type Call struct {
	// Name is the schema's: reading, links or opinions.
	Name, Prompt, Data, Authorization string
}

// Server is the endpoint.
type Server struct {
	URL string

	mu    sync.Mutex
	calls []Call
}

// Replies are by the name of the schema. A call with another name gets a 400.
type Replies map[string]http.HandlerFunc

// Start serves until the test ends.
func Start(t testing.TB, replies Replies) *Server {
	t.Helper()
	s := &Server{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Messages []struct{ Content string }
			Format   struct {
				Schema struct{ Name string } `json:"json_schema"`
			} `json:"response_format"`
		}
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) != 2 {
			t.Errorf("the request is not a prompt and its data: %v", err)
			return
		}
		call := Call{request.Format.Schema.Name, request.Messages[0].Content, request.Messages[1].Content, r.Header.Get("Authorization")}
		s.mu.Lock()
		s.calls = append(s.calls, call)
		s.mu.Unlock()
		if reply := replies[call.Name]; reply != nil {
			reply(w, r)
		} else {
			w.WriteHeader(http.StatusBadRequest)
		}
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL + "/v1"
	return s
}

// Calls returns the requests so far.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Fields is a JSON object.
type Fields map[string]any

// Completion replies with a message and the reason why it ended.
func Completion(message Fields, finish string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(Fields{"choices": []Fields{{"message": message, "finish_reason": finish}}})
	}
}

// Answer replies with a whole answer.
func Answer(answer Fields) http.HandlerFunc {
	content, _ := json.Marshal(answer)
	return Completion(Fields{"content": string(content)}, "stop")
}

// Claims replies with a reading. What a claim leaves out is filled in as a bare statement has it.
func Claims(claims ...Fields) http.HandlerFunc {
	whole := make([]Fields, len(claims))
	for i, claim := range claims {
		whole[i] = Fields{
			"act": "state", "kind": "constraint", "strength": "unknown", "life": "conversation", "subject": "", "about": "", "place": "",
			"path": "", "matter": "", "condition": "", "when": "", "negative": false, "once": false, "paid": false, "inferred": false,
		}
		maps.Copy(whole[i], claim)
	}
	return Answer(Fields{"claims": whole})
}

// Status replies with an HTTP error, and asks for the retry to come at once.
func Status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After-Ms", "1")
		w.WriteHeader(code)
	}
}

// Hang never replies.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
