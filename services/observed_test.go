package services_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/services"
)

type probeResult struct {
	status int
	body   string
}

func probed(t *testing.T, url string) probeResult {
	t.Helper()
	response, err := http.DefaultClient.Do(must(http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	return probeResult{response.StatusCode, string(must(io.ReadAll(response.Body)))}
}

// sink keeps what several goroutines write.
type sink struct {
	mu   sync.Mutex
	data []byte
}

func (s *sink) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.data = append(s.data, data...)
	return len(data), nil
}

func (s *sink) bytes() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return bytes.Clone(s.data)
}

// collectSpans has the servers that start after it export their spans. Exports that are joined are still one message.
func collectSpans(t *testing.T) *sink {
	exported := new(sink)
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if body, err := io.ReadAll(r.Body); err == nil && r.URL.Path == "/v1/traces" && r.Header.Get("Team") == "a b" {
			_, _ = exported.Write(body)
		}
	}))
	t.Cleanup(collector.Close)
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.URL)
	t.Setenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "")
	t.Setenv("OTEL_EXPORTER_OTLP_HEADERS", "team=a%20b")
	t.Setenv("OTEL_BSP_SCHEDULE_DELAY", "20")
	return exported
}

// spansOf returns the span that each span of a trace is a child of, by their names.
func spansOf(exported *sink, trace string) (parents map[string]string, err error) {
	var data otlp.TracesData
	err = proto.Unmarshal(exported.bytes(), &data)
	names, parents := map[string]string{}, map[string]string{}
	for _, process := range data.GetResourceSpans() {
		for _, span := range process.GetScopeSpans()[0].GetSpans() {
			if hex.EncodeToString(span.GetTraceId()) == trace {
				names[string(span.GetSpanId())], parents[span.GetName()] = span.GetName(), string(span.GetParentSpanId())
			}
		}
	}
	for name, id := range parents {
		parents[name] = names[id]
	}
	return parents, err
}

func (h heed) postWithHeaders(path, body string, header http.Header) {
	request := must(http.NewRequestWithContext(h.t.Context(), http.MethodPost, h.URL()+"/v1/spaces/"+h.space+"/"+path, strings.NewReader(body)))
	request.Header = header
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		h.t.Fatal(err)
	}
	_ = response.Body.Close()
}

func TestOneTraceRunsThroughEveryStage(t *testing.T) {
	exported, c := collectSpans(t), newCluster(t)
	h := c.start("gateway")
	c.start("split", "resolve", "propagate", "learn")
	c.start("tag", "decide", "view")
	const trace, request = "0123456789abcdef0123456789abcdef", "POST /v1/spaces/{space}/utterances"
	h.postWithHeaders("utterances?wait=true", `{"text": "Never use emoji."}`, http.Header{"Traceparent": {"00-" + trace + "-0123456789abcdef-01"}})
	persevere(t, func() error {
		got, err := spansOf(exported, trace)
		for child, parent := range map[string]string{
			"split": request, "tag": "split", "resolve": "tag", "decide": "resolve", "propagate": "decide", "learn": "propagate", "view.change": request,
		} {
			if got[child] != parent {
				return fmt.Errorf("%s is no child of %s in %q", child, parent, got)
			}
		}
		return err
	})
}

func TestNoLogMetricOrTraceHoldsWords(t *testing.T) {
	const mark, space = "zibeline", "ocelotspace"
	exported, logged, c := collectSpans(t), new(sink), newCluster(t)
	llm := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		_, _ = io.Copy(w, r.Body) // an endpoint that quotes the words in its refusal
	}))
	defer llm.Close()
	server := must(services.Start(t.Context(), services.Config{
		NATS: c.nats, DB: c.db, Token: token, Encoder: "off", MetricsListen: "127.0.0.1:0", LLMURL: llm.URL, LLMModel: "any", LLMAlways: true,
		Log: slog.New(slog.NewTextHandler(logged, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}))
	defer func() { _ = server.Close() }()
	h, words := heed{server, t, space}, "Never mention the "+mark+"."

	h.say(contracts.Utterance{ID: mark, Text: words, Speaker: mark, Conversation: mark})
	h.apply(object{"task": words, "conversation": mark})
	h.check(words)
	h.postWithHeaders("apply", `{}`, http.Header{
		"Traceparent": {"00-0123456789abcdef0123456789abcdef-0123456789abcdef-01"}, "Tracestate": {"a=" + mark}, "Baggage": {"a=" + mark}, "User-Agent": {mark},
	})
	for _, body := range []any{words, object{mark: 1}, object{"text": words, "tz": mark}, object{"text": words, "said_at": mark}} {
		h.send(http.MethodPost, "utterances", body, "Bearer "+token)
	}
	for _, path := range []string{"utterances/" + mark, "items/" + mark, "items?after=" + mark, "/v1/" + mark, "/" + mark} {
		h.send(http.MethodGet, path, nil, "Bearer "+token)
		h.send(mark, path, nil, "Bearer "+mark)
	}
	// A worker fails on this, with an error that quotes it.
	must(c.connect().Publish(t.Context(), journal.SubjectUses+space, fmt.Appendf(nil, `{"at": %q}`, words), nil))
	var metrics string
	persevere(t, func() error {
		if metrics = probed(t, server.MetricsURL()+"/metrics").body; !strings.Contains(metrics, `outcome="failed",stage="learn"`) {
			return fmt.Errorf("no failure is counted in\n%s", metrics)
		}
		return nil
	})
	_ = server.Close()

	for _, seen := range []struct{ what, text, proof string }{
		{"log", string(logged.bytes()), "parsing time"}, {"metrics", metrics, "/utterances/{id}"}, {"traces", string(exported.bytes()), "view.check"},
	} {
		if !strings.Contains(seen.text, seen.proof) || strings.Contains(strings.ToLower(seen.text), mark) {
			t.Errorf("the %s should hold %q and not the words:\n%.3000s", seen.what, seen.proof, seen.text)
		}
	}
	expect(t, "a metric or trace names the space", strings.Contains(metrics+string(exported.bytes()), space), false)
}
