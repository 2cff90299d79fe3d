package gateway

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/console"
)

const (
	consolePath     = "/console/"
	consoleLinkLife = 10 * time.Minute
)

func (g *gateway) mountConsole(mux *http.ServeMux) {
	mux.Handle("GET /{$}", http.RedirectHandler(consolePath, http.StatusFound))
	mux.HandleFunc("GET "+consolePath+"{file...}", func(w http.ResponseWriter, r *http.Request) {
		console.Serve(w, r, r.PathValue("file"))
	})
	mux.HandleFunc("POST "+consolePath+"session", g.signIn)
	mux.HandleFunc("DELETE "+consolePath+"session", g.signOut)
}

type consoleLinkInput struct {
	Space  string `path:"space"`
	origin string
}

// Resolve notes the address at which the caller reached the server.
func (in *consoleLinkInput) Resolve(ctx huma.Context) []error {
	request, _ := humago.Unwrap(ctx)
	in.origin = originOf(request)
	return nil
}

func (r router) consoleRoutes() {
	route(r, contracts.AccessRead, "console-link", http.MethodPost, "/console-links", r.mintConsoleLink)
}

func (g *gateway) mintConsoleLink(ctx context.Context, space string, in *consoleLinkInput) (contracts.ConsoleLink, error) {
	key := keyOf(ctx)
	terms := sessionTerms{Key: key.ID, Role: key.Role, Origin: in.origin}
	if key.ID == serverKeyID {
		terms.ServerToken = fingerprint(g.Token)
	}
	link := contracts.ConsoleLink{Role: key.Role, ExpiresAt: time.Now().UTC().Add(consoleLinkLife)}
	token, err := g.consoleLinks.Issue(ctx, terms, link.ExpiresAt)
	if err != nil {
		return contracts.ConsoleLink{}, err
	}
	if g.IdleExit > 0 {
		// A browser cannot start a server that has gone idle.
		g.activity.note(1)
		time.AfterFunc(consoleLinkLife, func() { g.activity.note(-1) })
	}
	// A fragment reaches no access log, and a chat app that fetches the link does not use it up.
	link.URL = in.origin + consolePath + "#/" + space + "/link/" + token
	return link, nil
}

// originOf returns the origin that a request was sent to, as a browser would write it.
func originOf(r *http.Request) string {
	host := strings.ToLower(r.Host)
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + strings.TrimSuffix(host, ":443")
	}
	return "http://" + strings.TrimSuffix(host, ":80")
}
