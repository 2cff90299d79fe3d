package services_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/services"
)

const token = "test-token"

func logTo(t testing.TB) *slog.Logger { return slog.New(slog.NewTextHandler(t.Output(), nil)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// heed is a running server, and a caller of its space "home".
type heed struct {
	*services.Server
	t     testing.TB
	space string
}

func start(t testing.TB, config services.Config) heed {
	t.Helper()
	if config.Data == "" {
		config.Data = t.TempDir()
	}
	config.Token, config.Encoder, config.Log = token, "off", logTo(t)
	s, err := services.Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return heed{s, t, "home"}
}

func (h heed) in(space string) heed { return heed{h.Server, h.t, space} }

// cluster is a NATS server with its default limits, and a database, for servers to share.
type cluster struct {
	t        testing.TB
	nats, db string
}

func newCluster(t testing.TB) cluster {
	t.Helper()
	nats := must(server.NewServer(&server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true}))
	nats.Start()
	t.Cleanup(func() { nats.Shutdown(); nats.WaitForShutdown() })
	if !nats.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	return cluster{t, nats.ClientURL(), t.TempDir() + "/heed.db"}
}

func (c cluster) start(only ...string) heed {
	c.t.Helper()
	return start(c.t, services.Config{NATS: c.nats, DB: c.db, Only: only})
}

func (c cluster) connect() *bus.Bus {
	b := must(bus.Join(c.nats, bus.Credentials{}, logTo(c.t)))
	c.t.Cleanup(b.Close)
	return b
}

func allBut(names ...string) []string {
	return slices.DeleteFunc(services.Names(), func(name string) bool { return slices.Contains(names, name) })
}

// reply is a response whose body has been read.
type reply struct {
	Status     string
	StatusCode int
	Header     http.Header
}

// send makes a request. A string is sent as it is, and any other body as JSON. A path that starts
// with a slash is from the root, and any other from the space.
func (h heed) send(method, path string, body any, authorization string) (reply, []byte) {
	data, raw := body.(string)
	if !raw && body != nil {
		data = string(must(json.Marshal(body)))
	}
	if !strings.HasPrefix(path, "/") {
		path = "/v1/spaces/" + h.space + "/" + path
	}
	request := must(http.NewRequestWithContext(h.t.Context(), method, h.URL()+path, strings.NewReader(data)))
	request.Header.Set("Authorization", authorization)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		panic(err)
	}
	defer func() { _ = response.Body.Close() }()
	return reply{response.Status, response.StatusCode, response.Header}, must(io.ReadAll(response.Body))
}

func methodFor(body any) string {
	if body == nil {
		return http.MethodGet
	}
	return http.MethodPost
}

// call gets a path, or posts a body to it, and expects success.
func call[T any](h heed, path string, body any) (answer T) {
	h.t.Helper()
	response, data := h.send(methodFor(body), path, body, "Bearer "+token)
	if err := json.Unmarshal(data, &answer); err != nil || response.StatusCode != http.StatusOK {
		h.t.Errorf("%s: %s, %v: %.500s", path, response.Status, err, data)
	}
	return answer
}

// refuses expects a problem whose detail names a cause.
func (h heed) refuses(path string, body any, status int, code contracts.Code, cause string) {
	h.t.Helper()
	response, data := h.send(methodFor(body), path, body, "Bearer "+token)
	expectProblem(h.t, response, data, status, code, cause)
}

func expectProblem(t testing.TB, response reply, data []byte, status int, code contracts.Code, cause string) {
	t.Helper()
	var problem contracts.Problem
	if json.Unmarshal(data, &problem) != nil || response.StatusCode != status || problem.Status != status || problem.Code != code ||
		!strings.Contains(problem.Detail, cause) || response.Header.Get("Content-Type") != "application/problem+json" {
		t.Errorf("got %s as %s: %.300s\nwant %d %s, naming %q", response.Status, response.Header.Get("Content-Type"), data, status, code, cause)
	}
}

type object = map[string]any

// claimed is an utterance with the caller's own reading, so that a test leans little on the built-in one.
func claimed(text string, claim contracts.Claim) contracts.Utterance {
	claim.Quote = text
	return contracts.Utterance{Text: text, Reading: []contracts.Claim{claim}}
}

func required(text, about string) contracts.Utterance {
	return claimed(text, contracts.Claim{Strength: contracts.StrengthMust, About: about})
}

func banned(text string) contracts.Utterance {
	return claimed(text, contracts.Claim{Kind: contracts.KindRule, Strength: contracts.StrengthMustNot, Life: contracts.LifeLasting})
}

func (h heed) say(said contracts.Utterance) contracts.Receipt {
	h.t.Helper()
	return call[contracts.Receipt](h, "utterances", said)
}

func (h heed) correct(action contracts.Action, target string) contracts.Receipt {
	h.t.Helper()
	return call[contracts.Receipt](h, "corrections?wait=true", contracts.Correction{Action: action, Target: target})
}

// apply waits long enough for a busy machine, unless the request says otherwise.
func (h heed) apply(request object) contracts.ApplyResponse {
	h.t.Helper()
	patient := object{"task": "Write a note", "wait_ms": 120_000}
	for name, value := range request {
		patient[name] = value
	}
	return call[contracts.ApplyResponse](h, "apply", patient)
}

func (h heed) check(draft string) contracts.CheckResponse {
	h.t.Helper()
	return call[contracts.CheckResponse](h, "check", object{"task": "Write a note", "draft": draft})
}

func (h heed) entries() int {
	h.t.Helper()
	return call[contracts.Changes](h, "changes", nil).Total
}

func expectItems(t testing.TB, answer contracts.ApplyResponse, want ...string) {
	t.Helper()
	var got []string
	for _, it := range answer.Items {
		got = append(got, it.ID)
	}
	if !slices.Equal(got, want) || answer.Behind > 0 {
		t.Errorf("got items %q, %d entries behind; want %q\n%.1000s", got, answer.Behind, want, answer.Prompt)
	}
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %.300s, want %.300s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

// snapshot is all that a caller can read of a space.
func (h heed) snapshot() string {
	h.t.Helper()
	all := [][]byte{must(json.Marshal(h.apply(object{"now": "2026-05-04T12:00:00Z", "explain": true})))}
	for _, path := range []string{"items?all=true&", "questions?all=true&", "decisions?all=true&", "open-checks?all=true&", "changes?"} {
		all = append(all, call[json.RawMessage](h, path+"limit=1000", nil))
	}
	// Which step failed is told from the uses, which are no part of the log.
	for _, signal := range call[contracts.Signals](h, "signals", nil).Signals {
		signal.Step, signal.Evidence = "", ""
		all = append(all, must(json.Marshal(signal)))
	}
	return string(bytes.Join(all, []byte("\n")))
}

func expectSameBytes(t testing.TB, got, want string) {
	t.Helper()
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	if at = max(at-100, 0); got != want {
		t.Errorf("from byte %d, got\n%.300s\nwant\n%.300s", at, got[at:], want[at:])
	}
}
