package gateway

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
)

const (
	sessionLife = keys.MaxTicketLife
	// headerConsole carries a link's token at sign-in, and from then on the session's proof. A browser sends
	// a cookie to every port of a host, but keeps the proof for one origin, so the cookie alone opens nothing.
	headerConsole = "Heed-Console"
)

// sessionTerms is what a link to the console stands for, and then the session that it was exchanged for.
type sessionTerms struct {
	Key    string           `json:"key"`
	Role   contracts.Access `json:"role"`
	Origin string           `json:"origin"`
	// ServerToken is a fingerprint. That token cannot be revoked, so its sessions end when it is changed.
	ServerToken string `json:"server_token,omitempty"`
	// Proof is a fingerprint too.
	Proof string `json:"proof,omitempty"`
}

func fingerprint(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }

// sessionCookie has a name for each origin, so that two servers on one host do not sign each other out.
func sessionCookie(r *http.Request, token string, seconds int) *http.Cookie {
	origin := originOf(r)
	return &http.Cookie{
		Name: "heed-" + fingerprint(origin)[:8], Value: token, Path: "/", MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: strings.HasPrefix(origin, "https:"),
	}
}

// admits refuses a request to another host name, or from a page of another origin.
func (s sessionTerms) admits(r *http.Request) error {
	from, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	foreignPage := from != "" && from != s.Origin || site != "" && site != "same-origin"
	if foreignPage || originOf(r) != s.Origin {
		return contracts.Problemf(contracts.CodeForbidden, "the console works only at the address in its link")
	}
	return nil
}

// keyStands returns keys.ErrUnknown once the key behind a link or a session is gone.
func (g *gateway) keyStands(ctx context.Context, terms sessionTerms) error {
	if terms.Key != serverKeyID {
		_, err := g.ring.ByID(ctx, terms.Key)
		return err
	}
	if terms.ServerToken != fingerprint(g.Token) {
		return keys.ErrUnknown
	}
	return nil
}

func (g *gateway) signIn(w http.ResponseWriter, r *http.Request) {
	token, proof, err := g.exchangeLink(r)
	if errors.Is(err, keys.ErrUnknown) {
		err = contracts.Problemf(contracts.CodeUnauthorized, "the link was used or has expired; `heed ui` makes a new one")
	}
	if err != nil {
		writeProblem(w, g.Problem(err))
		return
	}
	http.SetCookie(w, sessionCookie(r, token, int(sessionLife.Seconds())))
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(map[string]string{"proof": proof}) // fails only if the browser has gone
}

func (g *gateway) exchangeLink(r *http.Request) (token, proof string, err error) {
	ctx, link := r.Context(), r.Header.Get(headerConsole)
	terms, err := g.consoleLinks.Peek(ctx, link)
	if err != nil {
		return "", "", err
	}
	if err := terms.admits(r); err != nil {
		return "", "", err
	}
	if err := g.keyStands(ctx, terms); err != nil {
		return "", "", err
	}
	if _, err := g.consoleLinks.Redeem(ctx, link); err != nil {
		return "", "", err
	}
	proof = rand.Text()
	terms.Proof = fingerprint(proof)
	token, err = g.sessions.Issue(ctx, terms, time.Now().Add(sessionLife))
	return token, proof, err
}

func (g *gateway) signOut(w http.ResponseWriter, r *http.Request) {
	_, token, err := g.sessionOf(r)
	if err == nil {
		_, err = g.sessions.Redeem(r.Context(), token)
	}
	if err != nil && !errors.Is(err, keys.ErrUnknown) {
		writeProblem(w, g.Problem(err))
		return
	}
	if token != "" {
		http.SetCookie(w, sessionCookie(r, "", -1))
	}
	w.WriteHeader(http.StatusNoContent)
}

// sessionOf returns the session that a request's cookie and proof stand for, or keys.ErrUnknown.
func (g *gateway) sessionOf(r *http.Request) (terms sessionTerms, token string, err error) {
	cookie, err := r.Cookie(sessionCookie(r, "", 0).Name)
	if err != nil {
		return terms, "", keys.ErrUnknown
	}
	if terms, err = g.sessions.Peek(r.Context(), cookie.Value); err != nil {
		return terms, "", err
	}
	if err := terms.admits(r); err != nil {
		return terms, "", err
	}
	if terms.Proof != fingerprint(r.Header.Get(headerConsole)) {
		return terms, "", keys.ErrUnknown
	}
	return terms, cookie.Value, g.keyStands(r.Context(), terms)
}

// orSession lets a request from the console pass as the key that signed it in, in no higher a role than it had then.
func (g *gateway) orSession(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get(headerConsole) == "" || !strings.HasPrefix(r.URL.Path, "/v1/") {
			next.ServeHTTP(w, r)
			return
		}
		terms, _, err := g.sessionOf(r)
		if errors.Is(err, keys.ErrUnknown) {
			err = contracts.Problemf(contracts.CodeUnauthorized, "the console is signed out; `heed ui` makes a new link")
		}
		if err == nil {
			terms.Role, err = lowered(terms.Role, r.Header.Get(contracts.HeaderRole))
		}
		if err != nil {
			writeProblem(w, g.Problem(err))
			return
		}
		r = r.Clone(vouchFor(r.Context(), terms.Key))
		r.Header.Set(contracts.HeaderRole, string(terms.Role))
		// Erased words must not live on in the browser's cache.
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}
