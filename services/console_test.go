package services_test

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

// consoleTab is the headers that a page of the console sends.
type consoleTab map[string]string

func (tab consoleTab) with(name, value string) consoleTab {
	changed := maps.Clone(tab)
	changed[name] = value
	return changed
}

func (h heed) fromTab(tab consoleTab, method, path, body string) (reply, []byte) {
	request := must(http.NewRequestWithContext(h.t.Context(), method, h.URL()+path, strings.NewReader(body)))
	for name, value := range tab {
		request.Header.Set(name, value)
	}
	request.Host = tab["Host"]
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		h.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	return reply{response.Status, response.StatusCode, response.Header}, must(io.ReadAll(response.Body))
}

func (h heed) tabGets(tab consoleTab, method, path string, status int) {
	h.t.Helper()
	if response, data := h.fromTab(tab, method, path, `{"text": "Never skip the tests."}`); response.StatusCode != status {
		h.t.Errorf("%s %s: got %s, want %d: %.200s", method, path, response.Status, status, data)
	}
}

// openedLink is a tab that has a link and has not used it yet.
func (h heed) openedLink(minter *client.Client) consoleTab {
	link := must(url.Parse(must(minter.Space(h.space).ConsoleLink(h.t.Context())).URL))
	return consoleTab{"Host": link.Host, "Origin": "http://" + link.Host, "Heed-Console": path.Base(link.Fragment)}
}

func (h heed) signedIn(tab consoleTab) (consoleTab, *http.Cookie) {
	h.t.Helper()
	response, data := h.fromTab(tab, http.MethodPost, "/console/session", "")
	var session struct{ Proof string }
	if err := json.Unmarshal(data, &session); err != nil || response.StatusCode != http.StatusOK {
		h.t.Fatalf("sign in: %s: %s", response.Status, data)
	}
	cookie := must(http.ParseSetCookie(response.Header.Get("Set-Cookie")))
	return tab.with("Heed-Console", session.Proof).with("Cookie", cookie.Name+"="+cookie.Value), cookie
}

func TestConsoleSignIn(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{Only: []string{"gateway"}})
	link := h.openedLink(client.New(h.URL(), token))

	// A try from the wrong place does not use the link up.
	h.tabGets(link.with("Origin", "http://elsewhere.test"), http.MethodPost, "/console/session", http.StatusForbidden)
	h.tabGets(link.with("Host", "elsewhere.test").with("Origin", "http://elsewhere.test"), http.MethodPost, "/console/session", http.StatusForbidden)
	tab, cookie := h.signedIn(link)
	h.tabGets(link, http.MethodPost, "/console/session", http.StatusUnauthorized)
	expect(t, "HttpOnly", cookie.HttpOnly, true)
	expect(t, "SameSite", cookie.SameSite, http.SameSiteStrictMode)

	h.tabGets(tab, http.MethodGet, "/v1/me", http.StatusOK)
	h.tabGets(tab, http.MethodPost, "/mcp", http.StatusUnauthorized)
	h.tabGets(tab.with("Origin", "http://127.0.0.1:1"), http.MethodGet, "/v1/me", http.StatusForbidden)
	h.tabGets(tab.with("Origin", "").with("Sec-Fetch-Site", "same-site"), http.MethodGet, "/v1/me", http.StatusForbidden)
	h.tabGets(tab.with("Cookie", ""), http.MethodGet, "/v1/me", http.StatusUnauthorized)
	h.tabGets(tab.with("Heed-Console", ""), http.MethodGet, "/v1/me", http.StatusUnauthorized)
	h.tabGets(tab.with("Heed-Console", "guess"), http.MethodGet, "/v1/me", http.StatusUnauthorized)
	h.tabGets(tab.with("Host", "elsewhere.test"), http.MethodGet, "/v1/me", http.StatusUnauthorized)

	h.tabGets(tab.with("Origin", "http://elsewhere.test"), http.MethodDelete, "/console/session", http.StatusForbidden)
	h.tabGets(tab, http.MethodDelete, "/console/session", http.StatusNoContent)
	h.tabGets(tab, http.MethodGet, "/v1/me", http.StatusUnauthorized)
}

func TestConsoleActsAsItsKey(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{Only: []string{"gateway"}})
	admin := client.New(h.URL(), token)
	const home = "/v1/spaces/home/utterances"

	lowered, _ := h.signedIn(h.openedLink(admin.As(contracts.AccessRead)))
	h.tabGets(lowered, http.MethodPost, home, http.StatusForbidden)
	h.tabGets(lowered.with(contracts.HeaderRole, "admin"), http.MethodPost, home, http.StatusForbidden)

	key := h.issueKey(contracts.KeyTerms{Role: contracts.AccessPerson, Spaces: []string{"home"}})
	person := client.New(h.URL(), key.Token)
	tab, _ := h.signedIn(h.openedLink(person))
	h.tabGets(tab, http.MethodPost, home, http.StatusOK)
	h.tabGets(tab, http.MethodPost, "/v1/spaces/work/utterances", http.StatusForbidden)
	h.tabGets(tab, http.MethodGet, "/v1/keys", http.StatusForbidden)

	unused := h.openedLink(person)
	must(admin.RevokeKey(t.Context(), key.ID))
	h.tabGets(tab, http.MethodGet, "/v1/me", http.StatusUnauthorized)
	h.tabGets(unused, http.MethodPost, "/console/session", http.StatusUnauthorized)
}

func TestConsoleOutlivesRestartButNotToken(t *testing.T) {
	t.Parallel()
	config := services.Config{Data: t.TempDir(), Only: []string{"gateway"}}
	h := start(t, config)
	tab, _ := h.signedIn(h.openedLink(client.New(h.URL(), token)))
	_ = h.Close()

	h = start(t, config)
	h.tabGets(tab, http.MethodGet, "/v1/me", http.StatusOK)
	_ = h.Close()

	config.Token, config.Encoder, config.Log = "another-token", "off", logTo(t)
	h.Server = must(services.Start(t.Context(), config))
	t.Cleanup(func() { _ = h.Close() })
	h.tabGets(tab, http.MethodGet, "/v1/me", http.StatusUnauthorized)
}

func TestConsoleFiles(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{Only: []string{"gateway"}})
	page, html := h.fromTab(nil, http.MethodGet, "/", "")
	policy := page.Header.Get("Content-Security-Policy")
	expect(t, "the root leads to the page", strings.Contains(string(html), "main.js"), true)
	expect(t, "a strict policy", strings.HasPrefix(policy, "default-src 'none'") && !strings.Contains(policy, "unsafe"), true)

	script, _ := h.fromTab(nil, http.MethodGet, "/console/main.js", "")
	expect(t, "a script's type", script.Header.Get("Content-Type"), "text/javascript; charset=utf-8")
	h.tabGets(consoleTab{"If-None-Match": script.Header.Get("ETag")}, http.MethodGet, "/console/main.js", http.StatusNotModified)
	for _, missing := range []string{"pages", "pages/", "nothing.js", "..%2Fconsole.go"} {
		h.tabGets(nil, http.MethodGet, "/console/"+missing, http.StatusNotFound)
	}
}
