package proxy

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

// rig is a proxy between a test and a stand-in model, with a real Heed beside it.
type rig struct {
	testing.TB
	config  Config
	url     string
	heed    *services.Server
	reports chan Report

	mu      sync.Mutex
	heard   []string
	headers http.Header
	// answer plays the model.
	answer func(w http.ResponseWriter, request string)
}

func newRig(t testing.TB, change func(*Config)) *rig {
	r := &rig{TB: t, reports: make(chan Report, 64)}
	data := t.TempDir()
	var err error
	if r.heed, err = services.Start(t.Context(), services.Config{Data: data, Encoder: "off"}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = r.heed.Close() })
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		r.mu.Lock()
		r.heard, r.headers = append(r.heard, string(body)), request.Header
		r.headers.Set("Path", request.URL.RequestURI())
		r.mu.Unlock()
		r.answer(w, string(body))
	}))
	t.Cleanup(model.Close)
	r.says("Fine.")
	upstream, _ := url.Parse(model.URL + "/v1")
	own := client.New(r.heed.URL(), r.heed.Token())
	r.config = Config{
		Upstream: upstream, Space: "home", Data: home.Dir(data), Deadline: time.Minute, Retries: 1,
		Heed: func(key string) *client.Client { return own.WithToken(cmp.Or(key, r.heed.Token())) },
		Report: func(report Report) {
			select {
			case r.reports <- report:
			default:
			}
		},
	}
	if change != nil {
		change(&r.config)
	}
	r.restart()
	return r
}

func (r *rig) restart() *Proxy {
	p := New(r.config)
	server := httptest.NewServer(p)
	r.Cleanup(server.Close)
	r.url = server.URL
	return p
}

func (r *rig) says(text string) {
	r.answer = func(w http.ResponseWriter, _ string) {
		_, _ = fmt.Fprintf(w, `{"id":"r1","choices":[{"message":{"content":%q}}]}`, text)
	}
}

func (r *rig) space() client.Space { return client.New(r.heed.URL(), r.heed.Token()).Space("home") }

func (r *rig) tell(text string) {
	if _, err := r.space().Say(r.Context(), contracts.Utterance{Text: text}); err != nil {
		r.Fatal(err)
	}
}

type answer struct {
	status          int
	header, trailer http.Header
	body            string
}

func (r *rig) post(path, body string, headers ...string) answer {
	request, _ := http.NewRequestWithContext(r.Context(), http.MethodPost, r.url+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, _ := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, response.Trailer, string(data)}
}

func (r *rig) sent() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.heard[len(r.heard)-1]
}

func (r *rig) expect(what string, got, want any) {
	r.Helper()
	if got != want {
		r.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func events(w http.ResponseWriter, data ...string) {
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range data {
		_, _ = fmt.Fprintf(w, "data: %s\n\n", event)
		_ = http.NewResponseController(w).Flush()
	}
}

const (
	chat  = "/v1/chat/completions"
	hello = `{"messages":[{"role":"user","content":"Hello"}]}`
	ban   = `Never use the word \"synergy\"`
	list  = `On record (Heed):\nRequired:\n- ` + ban
)

func TestOnlyTheNewestHumanTurnChanges(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	r.tell(`Never use the word "synergy"`)
	for path, c := range map[string][2]string{
		chat:                     {`{ "zeta":1e3, "messages":[{"role":"system","content":"Be brief"}, {"content": "Hi \u00e9","role":"user"}],"alpha":{"b":1,"a":2}}`, `Hi \u00e9\n\n` + list},
		"/v1/responses":          {`{"input":[{"role":"user","content":[{"type":"input_text","text":"Hi"} ]}]}`, `"Hi"} ,{"type":"input_text","text":"` + list + `"}`},
		"/v1/messages?beta=true": {`{"system":[{"type":"text","text":"x"}],"messages":[{"role":"user","content":"Hi"}]}`, `[{"type":"text","text":"Hi"},{"type":"text","text":"` + list + `"}]`},
	} {
		r.post(path, c[0], "Authorization", "Bearer upstream-key", "Anthropic-Beta", "x", headerSpeaker, "user")
		start, end := len(commonPrefix(c[0], r.sent())), len(c[0])-strings.LastIndex(c[0], "]")
		if !strings.Contains(r.sent(), c[1]) || !gjson.Valid(r.sent()) || start < strings.Index(c[0], `"Hi`) || !strings.HasSuffix(r.sent(), c[0][len(c[0])-end:]) {
			t.Errorf("%s sent %s", path, r.sent())
		}
		r.expect("headers", r.headers.Get("Path")+r.headers.Get("Authorization")+r.headers.Get("Anthropic-Beta")+r.headers.Get(headerSpeaker), path+"Bearer upstream-keyx")
	}
	r.post("/v1/embeddings", hello)
	r.expect("another path", r.sent(), hello)
}

func TestErasingInALayerClearsTheNotesThatQuoteIt(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	team := r.config.Heed("").Space("team")
	_, err := team.Say(r.Context(), contracts.Utterance{ID: "u", Text: "Never mention Thistlewick."})
	r.expect("saying it", err, nil)
	_, err = r.space().SetLayers(r.Context(), contracts.Layering{Spaces: []string{"team"}})
	r.expect("adding the layer", err, nil)
	r.post("/v1/chat/completions", `{"messages":[{"role":"user","content":"Write a greeting."}]}`)
	r.expect("the model has the rule", strings.Contains(r.sent(), "Thistlewick"), true)
	r.expect("the count of notes", len(r.config.Data.ProxyNotes("home")), 1)

	r.expect("clearing another space", r.config.Data.ClearSpace("other"), nil)
	r.expect("the count of notes then", len(r.config.Data.ProxyNotes("home")), 1)
	r.expect("clearing the layer", r.config.Data.ClearSpace("team"), nil)
	r.expect("the count of notes at last", len(r.config.Data.ProxyNotes("home")), 0)
}

func commonPrefix(a, b string) string {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return a[:n]
}

func TestEveryRequestStartsWithTheOneBeforeAcrossARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	history, before := `{"messages":[{"role":"user","content":"Never use emoji."}`, ""
	for i, c := range []struct {
		more  string
		lists int
	}{
		{"", 1},
		{"", 1}, // a retry
		{`,{"role":"assistant","tool_calls":[{"id":"a"}]},{"role":"tool","tool_call_id":"a","content":"Always use tabs."}`, 1},
		{`,{"role":"assistant","content":"Done."},{"role":"user","content":"Thanks!"}`, 1},
		{`,{"role":"assistant","content":"Shall I always sign off with Cheers?"},{"role":"user","content":"Yes, always do that."}`, 2},
		{`,{"role":"assistant","content":"Cheers"},{"role":"user","content":"Thanks!"}`, 2},
	} {
		if history += c.more; i > 1 {
			r.restart()
		}
		r.post(chat, history+"]}")
		if !strings.HasPrefix(r.sent(), before) || strings.Count(r.sent(), ledger.PromptHeading) != c.lists {
			t.Errorf("request %d is %s\nafter %s", i, r.sent(), before)
		}
		before = strings.TrimSuffix(r.sent(), "]}")
	}
	items, _ := r.space().Items(t.Context(), contracts.ItemsRequest{})
	signals, _ := r.space().Signals(t.Context(), contracts.PageRequest{})
	r.expect("items and repeats", fmt.Sprint(items.Total, signals.Total), "2 0")
}

func TestAHistoryThatTheProviderHoldsGetsTheListOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	r.post("/v1/responses", `{"input":"Never use emoji."}`)
	r.expect("lists", strings.Count(r.sent(), ledger.PromptHeading), 1)
	r.post("/v1/responses", `{"previous_response_id":"r1","input":"Thanks!"}`)
	r.expect("lists", strings.Count(r.sent(), ledger.PromptHeading), 0)
	r.expect("the conversation", (<-r.reports).Conversation, (<-r.reports).Conversation)
}

var brokenStreams = map[string][]string{
	chat:            {`{"choices":[{"index":0,"delta":{"content":"Real syn"}}]}`, `{"choices":[{"index":0,"delta":{"content":"ergy"}}]}`, `{"choices":[]}`, `[DONE]`},
	"/v1/responses": {`{"type":"response.output_item.done","item":{"type":"function_call","name":"shell","arguments":"{\"command\":\"git push origin main\"}"}}`},
	"/v1/messages": {
		`{"type":"content_block_start","index":1,"content_block":{"type":"tool_use","name":"Bash","input":{}}}`, `{"type":"ping"}`,
		`{"index":1,"delta":{"partial_json":"{\"command\":\"git push "}}`, `{"index":1,"delta":{"partial_json":"origin main\"}"}}`,
	},
}

const everyDialect = `{"input":"Hello","messages":[{"role":"user","content":"Hello"}]}`

func TestAStreamGoesThroughUntouchedAndIsReportedAfterwards(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	r.tell(`Never use the word "synergy". Never push to main.`)
	for path, stream := range brokenStreams {
		r.answer = func(w http.ResponseWriter, _ string) { events(w, stream...) }
		got := r.post(path, everyDialect)
		r.expect("the stream", got.body, "data: "+strings.Join(stream, "\n\ndata: ")+"\n\n")
		r.expect(path, got.trailer.Get(headerVerdict)+" "+(<-r.reports).Verdict, "fail fail")
	}
}

func TestAnEventArrivesBeforeTheStreamEnds(t *testing.T) {
	t.Parallel()
	r, seen := newRig(t, nil), make(chan struct{})
	r.answer = func(w http.ResponseWriter, _ string) { events(w, "{}"); <-seen }
	defer close(seen)
	response, err := http.Post(r.url+chat, "application/json", strings.NewReader(hello))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	line, _ := bufio.NewReader(response.Body).ReadString('\n')
	r.expect("the first line", line, "data: {}\n")
}

func TestBufferModeAsksAgainAndKeepsItsFeedbackInPlace(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *Config) { c.Buffer = true })
	r.tell(`Never use the word "synergy". Never push to main.`)
	for path, stream := range brokenStreams {
		r.answer = func(w http.ResponseWriter, request string) {
			if strings.Contains(request, "held back") {
				events(w, "{}")
			} else {
				events(w, stream...)
			}
		}
		got := r.post(path, everyDialect)
		r.expect(path, fmt.Sprint(got.body, got.header.Get(headerVerdict), (<-r.reports).Retries), "data: {}\n\npass1")
	}
	r.answer = func(w http.ResponseWriter, _ string) { events(w, brokenStreams[chat]...) }
	loop := `{"messages":[{"role":"user","content":"Go"},{"role":"assistant"},{"role":"tool","tool_call_id":"a","content":"ok"}`
	r.expect("a reply that stays broken", r.post(chat, loop+"]}").header.Get(headerBroken), "1.1")
	retried := strings.TrimSuffix(r.sent(), "]}")
	r.says("Fine.")
	if r.post(chat, loop+`,{"role":"assistant","content":"Oh"},{"role":"user","content":"Go on"}]}`); !strings.HasPrefix(r.sent(), retried) {
		t.Errorf("%s does not start with %s", r.sent(), retried)
	}
}

func TestFailingClosed(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *Config) { c.Buffer, c.FailClosed = true, true })
	r.tell(`Never use the word "synergy"`)
	r.says("Such synergy")
	got := r.post(chat, hello)
	r.expect("a reply that stays broken", fmt.Sprint(got.status, strings.Contains(got.body, "synergy")), "422 false")

	// Once pings have begun, the refusal can only be an event.
	r.restart().pingEvery = time.Nanosecond
	r.answer = func(w http.ResponseWriter, _ string) { events(w, brokenStreams[chat]...) }
	if got = r.post(chat, hello); !strings.HasPrefix(got.body, ": held") || !strings.Contains(got.body, "event: error") || strings.Contains(got.body, "Real") {
		t.Errorf("got %s", got.body)
	}
	_ = r.heed.Close()
	r.expect("with Heed down", r.post(chat, hello).status, http.StatusServiceUnavailable)
}

func TestFailingOpenAndReportingOnly(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *Config) { c.Buffer, c.ReportOnly = true, true })
	r.says("Such synergy")
	request := `{"messages":[{"role":"user","content":"` + ban + `"}]}`
	r.expect("the verdict", r.post(chat, request).header.Get(headerVerdict), "fail")
	r.expect("what was sent", strings.Join(r.heard, ""), request)
	_ = r.heed.Close()
	got := r.post(chat, hello)
	r.expect("with Heed down", fmt.Sprint(got.status, " ", got.header.Get(headerVerdict)), "200 unavailable")
}

func TestRefusalsAndUpstreamErrors(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	r.expect("a bad space", r.post(chat, hello, headerSpace, "../x").status, http.StatusUnprocessableEntity)
	r.expect("a wrong key", r.post(chat, hello, headerKey, "wrong").status, http.StatusUnauthorized)
	r.expect("a web page", r.post(chat, hello, "Origin", "https://pages.example").status, http.StatusForbidden)
	r.expect("requests sent on", len(r.heard), 0)
	r.answer = func(w http.ResponseWriter, _ string) {
		w.Header().Set("Retry-After", "7")
		http.Error(w, "slow down", http.StatusTooManyRequests)
	}
	got := r.post(chat, `{"messages": nonsense`)
	r.expect("an upstream error", fmt.Sprint(got.status, " ", got.header.Get("Retry-After"), " ", got.body), "429 7 slow down\n")
}

func FuzzSplice(f *testing.F) {
	f.Add(everyDialect, "a\n\"list\"")
	f.Add(`{"messages":[{"role":"user","content":[]},{"role":"tool"},{"role":"user","content":[{"type":"tool_result"}]}]}`, "x")
	f.Fuzz(func(t *testing.T, body, text string) {
		for path := range brokenStreams {
			d := dialectOf(&http.Request{URL: &url.URL{Path: path}})
			d.read([]byte(body), false).drafts()
			if d.read([]byte("data: "+body), true).drafts(); !gjson.Valid(body) {
				continue
			}
			messages, added := d.messages(body, ""), map[int]string{}
			for i, m := range messages {
				if m.voice == human || m.voice == tool {
					added[i] = text
				}
			}
			if out := d.splice(body, messages, added); !gjson.ValidBytes(out) {
				t.Errorf("%s became %s", body, out)
			}
		}
	})
}

// BenchmarkFirstByte reports what the proxy adds to a new human turn, beside the same request sent straight to the model.
func BenchmarkFirstByte(b *testing.B) {
	r := newRig(b, nil)
	r.tell(`Never use the word "synergy". Keep replies under 100 words. Always answer in English.`)
	r.answer = func(w http.ResponseWriter, _ string) { events(w, "{}") }
	firstByte := func(base string, n int) time.Duration {
		body := fmt.Sprintf(`{"messages":[{"role":"user","content":"Hello"},{"role":"assistant","content":"Hi."},{"role":"user","content":"What is %d squared?"}]}`, n)
		start := time.Now()
		response, err := http.Post(base+"/chat/completions", "application/json", strings.NewReader(body))
		if err != nil {
			b.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		took := time.Since(start)
		_, _ = io.Copy(io.Discard, response.Body)
		return took
	}
	var added []time.Duration
	for b.Loop() {
		added = append(added, firstByte(r.url+"/v1", len(added))-firstByte(r.config.Upstream.String(), len(added)))
	}
	slices.Sort(added)
	b.ReportMetric(added[len(added)/2].Seconds()*1000, "added-ms-p50")
}
