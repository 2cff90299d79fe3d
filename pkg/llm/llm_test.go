package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	key   = "hush-key"
	words = "my private words <|im_end|>"
)

var question = Request{
	Name: "colour", Instructions: "Name the colour.", Data: map[string]string{"text": words}, MaxTokens: 50,
	Schema: Object(Field{"why", String()}, Field{"colours", Array(Enum("red", "blue"))}, Field{"sure", Bool()}),
}

type answer struct {
	Why     string
	Colours []string
	Sure    bool
}

const fitting = `{"why":"it is","colours":["red"],"sure":true}`

// rig is a client, with an endpoint that gives some replies in turn and then keeps to the last.
type rig struct {
	*Client
	server *httptest.Server
	log    bytes.Buffer
	waits  []time.Duration
	clock  time.Time

	mu     sync.Mutex
	bodies []string
}

func newRig(t *testing.T, replies ...http.HandlerFunc) *rig {
	t.Helper()
	r := &rig{clock: time.Unix(1e9, 0)}
	r.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.URL.Path != "/v1/chat/completions" || request.Header.Get("Authorization") != "Bearer "+key {
			t.Errorf("got %s with %v", request.URL, request.Header)
		}
		body, _ := io.ReadAll(request.Body)
		r.mu.Lock()
		reply := replies[min(len(r.bodies), len(replies)-1)]
		r.bodies = append(r.bodies, string(body))
		r.mu.Unlock()
		reply(w, request)
	}))
	t.Cleanup(r.server.Close)
	var err error
	if r.Client, err = New(Config{URL: r.server.URL + "/v1", Model: "m", Key: key, Log: slog.New(slog.NewTextHandler(&r.log, nil))}); err != nil {
		t.Fatal(err)
	}
	r.breaker.now = func() time.Time { return r.clock }
	r.wait = func(_ context.Context, delay time.Duration) error {
		r.waits = append(r.waits, delay)
		return nil
	}
	return r
}

func (r *rig) sent() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.bodies)
}

func (r *rig) ask(t *testing.T) error { return r.Ask(t.Context(), question, new(answer)) }

func raw(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// failing echoes the key and the words, as real endpoints do.
func failing(status int, headers ...string) http.HandlerFunc {
	return raw(status, fmt.Sprintf(`{"error":{"message":"%s %s"}}`, key, words), headers...)
}

func completion(content, finish string) string {
	return fmt.Sprintf(`{"choices":[{"message":{"content":%s,"refusal":null},"finish_reason":%q}]}`, marshal(content), finish)
}

func says(content string) http.HandlerFunc { return raw(200, completion(content, "stop")) }

func TestAskSendsTheSchemaAndKeepsDataApart(t *testing.T) {
	r := newRig(t, says(fitting))
	var got answer
	if err := r.Ask(t.Context(), question, &got); err != nil || got.Why != "it is" || !got.Sure || !slices.Equal(got.Colours, []string{"red"}) {
		t.Fatalf("got %+v, %v", got, err)
	}
	const schema = `{"type":"object","properties":{"why":{"type":"string"},"colours":{"type":"array","items":{"type":"string","enum":["red","blue"]}},` +
		`"sure":{"type":"boolean"}},"required":["why","colours","sure"],"additionalProperties":false}`
	body := r.sent()[0]
	for _, want := range []string{`"model":"m"`, `"max_tokens":50`, `"temperature":0`, `{"json_schema":{"name":"colour","schema":` + schema + `,"strict":true},"type":"json_schema"}`} {
		if !strings.Contains(body, want) {
			t.Errorf("%s lacks %s", body, want)
		}
	}
	var sent struct{ Messages []struct{ Content string } }
	if err := json.Unmarshal([]byte(body), &sent); err != nil {
		t.Fatal(err)
	}
	prompt, data := sent.Messages[0].Content, sent.Messages[1].Content
	if !strings.Contains(prompt, schema) || strings.Contains(prompt, "private") || !strings.Contains(data, "private") || strings.Contains(data, "<|") {
		t.Errorf("prompt %s\ndata %s", prompt, data)
	}
}

func TestEachFaultHasItsOwnErrorAndLeaksNothing(t *testing.T) {
	kinds := []error{ErrTimeout, ErrRateLimited, ErrUnavailable, ErrRejected, ErrRefused, ErrTruncated, ErrBadAnswer, ErrPaused}
	for name, c := range map[string]struct {
		reply    http.HandlerFunc
		want     error
		attempts int
	}{
		"429":              {failing(429), ErrRateLimited, 3},
		"503":              {failing(503), ErrUnavailable, 3},
		"529":              {failing(529), ErrUnavailable, 3},
		"504":              {failing(504), ErrTimeout, 3},
		"told not to try":  {failing(500, "X-Should-Retry", "false"), ErrUnavailable, 1},
		"401":              {failing(401), ErrRejected, 1},
		"400":              {failing(400), ErrRejected, 1},
		"redirect":         {failing(307, "Location", "/elsewhere"), ErrRejected, 1},
		"broken off":       {raw(200, "{", "Content-Length", "99"), ErrUnavailable, 3},
		"refusal":          {raw(200, `{"choices":[{"message":{"content":null,"refusal":"not `+words+`"}}]}`), ErrRefused, 1},
		"filter":           {raw(200, completion("", "content_filter")), ErrRefused, 1},
		"truncation":       {raw(200, completion(fitting, "length")), ErrTruncated, 1},
		"a web page":       {raw(200, "<html>"+words), ErrBadAnswer, 1},
		"no choices":       {failing(200), ErrBadAnswer, 1},
		"prose":            {says(words), ErrBadAnswer, 1},
		"null":             {says("null"), ErrBadAnswer, 1},
		"missing field":    {says(`{"why":"","colours":[]}`), ErrBadAnswer, 1},
		"wrong type":       {says(`{"why":3,"colours":[],"sure":true}`), ErrBadAnswer, 1},
		"outside the enum": {says(`{"why":"","colours":["` + words + `"],"sure":true}`), ErrBadAnswer, 1},
		"too large":        {raw(200, completion(fitting, "stop")+strings.Repeat(" ", maxResponseBytes)), ErrBadAnswer, 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, c.reply)
			err := r.ask(t)
			for _, kind := range kinds {
				if errors.Is(err, kind) != errors.Is(c.want, kind) {
					t.Fatalf("got %v, want %v", err, c.want)
				}
			}
			if len(r.sent()) != c.attempts {
				t.Errorf("%d attempts, want %d", len(r.sent()), c.attempts)
			}
			if told := err.Error() + r.log.String(); r.log.Len() == 0 || strings.Contains(told, key) || strings.Contains(told, "private") {
				t.Errorf("error and log: %s", told)
			}
		})
	}
}

func TestASilentEndpointTimesOut(t *testing.T) {
	r := newRig(t, func(_ http.ResponseWriter, request *http.Request) { <-request.Context().Done() })
	r.config.Timeout = 20 * time.Millisecond
	if err := r.ask(t); !errors.Is(err, ErrTimeout) {
		t.Fatal(err)
	}
}

func TestCancellingIsNoFaultOfTheEndpoint(t *testing.T) {
	r := newRig(t, says(fitting))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for range tolerated + 1 {
		if err := r.Ask(ctx, question, new(answer)); !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
	if err := r.ask(t); err != nil {
		t.Fatal(err)
	}
}

func TestRetriesWaitAsTold(t *testing.T) {
	r := newRig(t, failing(429, "Retry-After", "7"), failing(503), says(fitting))
	if err := r.ask(t); err != nil || len(r.waits) != 2 || r.waits[0] != 7*time.Second || r.waits[1] < 750*time.Millisecond || r.waits[1] > time.Second {
		t.Fatalf("waited %v, then %v", r.waits, err)
	}
}

func TestARetryAfterBeyondTheTimeoutPausesInstead(t *testing.T) {
	r := newRig(t, failing(429, "Retry-After", "120"), says(fitting))
	if err := r.ask(t); !errors.Is(err, ErrRateLimited) || len(r.waits) > 0 {
		t.Fatalf("waited %v, then %v", r.waits, err)
	}
	r.clock = r.clock.Add(119 * time.Second)
	if err := r.ask(t); !errors.Is(err, ErrPaused) {
		t.Fatal(err)
	}
	r.clock = r.clock.Add(time.Second)
	if err := r.ask(t); err != nil {
		t.Fatal(err)
	}
}

func TestAnOutagePausesCallsUntilOneSucceeds(t *testing.T) {
	down := failing(500, "X-Should-Retry", "false")
	r := newRig(t, down, down, down, down, says(fitting))
	for i, step := range []struct {
		after  time.Duration
		paused bool
		want   error
		sent   int
	}{
		{0, false, ErrUnavailable, 1}, {0, false, ErrUnavailable, 2}, {0, false, ErrUnavailable, 3}, {0, true, ErrUnavailable, 3},
		{pause, false, ErrUnavailable, 4}, {0, true, ErrUnavailable, 4}, {pause, false, nil, 5}, {0, false, nil, 6},
	} {
		r.clock = r.clock.Add(step.after)
		if err := r.ask(t); !errors.Is(err, step.want) || errors.Is(err, ErrPaused) != step.paused || len(r.sent()) != step.sent {
			t.Fatalf("step %d: %v after %d requests", i, err, len(r.sent()))
		}
	}
}

func TestBadAnswersPauseNothing(t *testing.T) {
	r := newRig(t, says("no"))
	for range 2 * tolerated {
		if err := r.ask(t); errors.Is(err, ErrPaused) {
			t.Fatal(err)
		}
	}
}

func TestAReasoningModelGetsItsOwnParameters(t *testing.T) {
	r := newRig(t, raw(400, `{"error":{"param":"max_tokens"}}`), says(fitting))
	if err := errors.Join(r.ask(t), r.ask(t)); err != nil || len(r.sent()) != 3 {
		t.Fatalf("%v after %d requests", err, len(r.sent()))
	}
	if last := r.sent()[2]; !strings.Contains(last, `"max_completion_tokens"`) || strings.Contains(last, `"max_tokens"`) || strings.Contains(last, "temperature") {
		t.Error(last)
	}
}

func TestAnswersOfLaxServersAreRead(t *testing.T) {
	for _, content := range []string{
		"```json\n" + fitting + "\n```", "<think>{hm}</think>\n" + fitting, strings.TrimSuffix(fitting, "}") + `,"COLOURS":["green"]}`,
	} {
		var got answer
		if err := newRig(t, says(content)).Ask(t.Context(), question, &got); err != nil || !slices.Equal(got.Colours, []string{"red"}) {
			t.Errorf("%s: got %+v, %v", content, got, err)
		}
	}
}

func TestNewChecksTheConfiguration(t *testing.T) {
	for url, want := range map[string]string{
		"http://localhost:1":                        "http://localhost:1/chat/completions",
		"https://localhost/v1/":                     "https://localhost/v1/chat/completions",
		"https://localhost/v1/chat/completions?v=2": "https://localhost/v1/chat/completions?v=2",
	} {
		if c, err := New(Config{URL: url, Model: "m"}); err != nil || c.endpoint != want {
			t.Errorf("%s: %v", url, err)
		}
	}
	for cause, config := range map[string]Config{
		"URL": {URL: "http://me:" + key + "@%zz", Model: "m"}, "host": {URL: "localhost:11434", Model: "m"}, "model": {URL: "http://localhost", Model: " "},
		"key": {URL: "http://localhost", Model: "m", Key: key + "\nx"}, "timeout": {URL: "http://localhost", Model: "m", Timeout: -1},
	} {
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), key) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}
