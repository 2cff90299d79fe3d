package client_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

// script answers requests with one handler after another, and then with the last.
type script struct {
	mu        sync.Mutex
	url       string
	uris, ids []string
}

func play(t *testing.T, steps ...http.HandlerFunc) (client.Space, *script) {
	s := new(script)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var said contracts.Utterance
		_ = json.NewDecoder(r.Body).Decode(&said)
		s.mu.Lock()
		step := steps[min(len(s.uris), len(steps)-1)]
		s.uris, s.ids = append(s.uris, r.RequestURI), append(s.ids, said.ID+r.Header.Get(contracts.HeaderIdempotency))
		s.mu.Unlock()
		if r.Header.Get("Authorization") != "Bearer key" {
			t.Errorf("the token is %q", r.Header.Get("Authorization"))
		}
		step(w, r)
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return client.New(server.URL+"/", "key").Space("shop"), s
}

func (s *script) heard() (uris, ids []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.uris, s.ids
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		_, _ = w.Write([]byte(body))
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func TestSayRetriesUnderOneID(t *testing.T) {
	space, s := play(t, hangUp, reply(503, "busy"), reply(200, `{"seq":7,"duplicate":true}`))
	receipt, err := space.Say(t.Context(), contracts.Utterance{Text: "Use tabs."})
	if err != nil || receipt.Seq != 7 || receipt.Duplicate {
		t.Errorf("got %+v, %v", receipt, err)
	}
	if _, ids := s.heard(); len(ids) != 3 || ids[0] == "" || ids[0] != ids[1] || ids[0] != ids[2] {
		t.Errorf("the ids were %q", ids)
	}
	if receipt, _ := space.Say(t.Context(), contracts.Utterance{ID: "mine", Text: "Use tabs."}); !receipt.Duplicate {
		t.Error("a known id of the caller's is a duplicate")
	}
}

func TestWriteThatMayHaveLandedIsNotRepeated(t *testing.T) {
	for _, failure := range []http.HandlerFunc{hangUp, reply(503, "busy")} {
		space, s := play(t, failure, reply(200, "{}"))
		_, err := space.Reread(t.Context(), "@1", true)
		if uris, _ := s.heard(); err == nil || len(uris) != 1 {
			t.Errorf("got %v after %d requests", err, len(uris))
		}
	}
}

func TestWriteIsRepeatedUnderOneKey(t *testing.T) {
	space, s := play(t, hangUp, reply(200, "{}"))
	_, err := space.Decide(t.Context(), contracts.Choice{Question: "Which?", Choice: "That."})
	if _, keys := s.heard(); err != nil || len(keys) != 2 || keys[0] == "" || keys[0] != keys[1] {
		t.Errorf("got %v with the keys %q", err, keys)
	}
}

func TestWriteThatNeverLeftFindsTheServerAgain(t *testing.T) {
	_, s := play(t, reply(200, `{"seq":1}`))
	gone := httptest.NewServer(nil)
	gone.Close()
	urls := []string{gone.URL, s.url}
	heed := client.Locate(func(context.Context) (url, token string, err error) {
		url, urls = urls[0], urls[1:]
		return url, "key", nil
	})
	if receipt, err := heed.Space("shop").Answer(t.Context(), "q1.1", "a"); err != nil || receipt.Seq != 1 {
		t.Errorf("got %+v, %v", receipt, err)
	}
}

func TestRefusalsAreProblems(t *testing.T) {
	for status, c := range map[int][2]string{
		404: {`{"code":"not_found","detail":"there is no item"}`, "there is no item"},
		502: {"<html>", "502 Bad Gateway"},
		307: {"", "307"},
	} {
		space, s := play(t, reply(status, c[0]))
		_, err := space.Why(t.Context(), "1.1")
		problem, ok := errors.AsType[*contracts.Problem](err)
		if uris, _ := s.heard(); !ok || problem.Status != status || !strings.Contains(problem.Detail, c[1]) || len(uris) != 1 {
			t.Errorf("%d: got %v after %q", status, err, uris)
		}
	}
}

func TestPathsAreEscaped(t *testing.T) {
	space, s := play(t, reply(200, "{}"))
	_, _ = space.Utterance(t.Context(), "a/b?c")
	_, _ = space.Why(t.Context(), "..")
	_, _ = space.Waiting().Correct(t.Context(), contracts.Correction{})
	_, _ = space.Items(t.Context(), contracts.ItemsRequest{Search: "a&b", ListRequest: contracts.ListRequest{All: true}})
	uris, _ := s.heard()
	got := strings.ReplaceAll(strings.Join(uris, " "), "/v1/spaces/shop", "")
	if want := "/utterances/a%2Fb%3Fc /items/%2E%2E /corrections?wait=true /items?all=true&search=a%26b"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestBadInputIsNotSent(t *testing.T) {
	space, s := play(t, reply(200, "{}"))
	_, badText := space.Say(t.Context(), contracts.Utterance{Text: "caf\xe9"})
	_, badCall := space.Check(t.Context(), contracts.CheckRequest{Draft: contracts.Draft{
		Call: &contracts.ToolCall{Arguments: map[string]any{"files": []any{nil, "\xff"}}},
	}})
	_, badSpace := client.New(s.url, "key").Space("a/b").Signals(t.Context(), contracts.PageRequest{})
	_, badURL := client.New(strings.TrimPrefix(s.url, "http://"), "key").Status(t.Context())
	for want, err := range map[string]error{"text is not valid": badText, "arguments is not valid": badCall, "space name": badSpace, "http://": badURL} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if uris, _ := s.heard(); len(uris) > 0 {
		t.Errorf("sent %q", uris)
	}
}
