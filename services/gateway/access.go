package gateway

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/internal/stage"
)

// serverKeyID is the id of the token that the server was started with.
const serverKeyID = "admin"

// keyring is what the gateway knows of keys.
type keyring struct {
	ring  *keys.Ring
	links *keys.Tickets[linkTerms]
	// consoleLinks are exchanged for sessions.
	consoleLinks, sessions *keys.Tickets[sessionTerms]
	// own is the gateway's own handler, for the doors that call it in process.
	own http.Handler
}

// The values of a request's context.
type (
	admittedKey  struct{} // the caller's contracts.Key
	vouchedKey   struct{} // the id of a key that was proved by other means than its token
	staysInReach struct{} // set on a route that itself holds a tenant's admin to the tenant
)

// openKeys gets ready to know the keys.
func (g *gateway) openKeys(context.Context) (err error) {
	if g.ring, err = keys.Open(g.Bus); err != nil {
		return err
	}
	g.OnStop(g.ring.Close)
	g.links = keys.NewTickets[linkTerms](g.Bus, "link")
	g.consoleLinks = keys.NewTickets[sessionTerms](g.Bus, "console")
	g.sessions = keys.NewTickets[sessionTerms](g.Bus, "session")
	return nil
}

// keyOf returns the caller's key, with the role that it acts in. Outside a request it has no role.
func keyOf(ctx context.Context) contracts.Key {
	key, _ := ctx.Value(admittedKey{}).(contracts.Key)
	return key
}

// vouchFor lets a request pass the guard as a key, for as long as that is not revoked, with no token.
func vouchFor(ctx context.Context, keyID string) context.Context {
	return context.WithValue(ctx, vouchedKey{}, keyID)
}

// authorize refuses a caller who lacks a role, or may not reach a space. The space is empty for a route under none.
// Any key may use such a route if it is not an admin's, so one that tells of spaces must ask again for each.
// The answer never depends on whether the space exists.
func (g *gateway) authorize(ctx context.Context, needs contracts.Access, space string) error {
	key := keyOf(ctx)
	serverWide := space == "" && needs == contracts.AccessAdmin && ctx.Value(staysInReach{}) == nil
	switch {
	case space != "" && !keys.Reaches(key.KeyTerms, space):
		return contracts.Problemf(contracts.CodeForbidden, "the key is limited to other spaces")
	case !keys.IsRole(needs) || !key.Role.Allows(needs):
		return contracts.Problemf(contracts.CodeForbidden, "this needs the role %s, and the key has %s", needs, key.Role)
	case serverWide && keys.Limited(key.KeyTerms):
		return contracts.Problemf(contracts.CodeForbidden, "this concerns the whole server, and the key is limited to some spaces")
	}
	return nil
}

// authenticated admits a request that has a key and is within its rate, and ends it if the key is revoked meanwhile.
func (g *gateway) authenticated(next http.Handler) http.Handler {
	return g.orSession(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		key := contracts.Key{ID: serverKeyID, KeyTerms: contracts.KeyTerms{Name: "the server's token", Role: contracts.AccessAdmin}}
		held, err := g.identify(r)
		if held != nil {
			defer held.OnRevoke(cancel)()
			key, err = held.Key, spend(held)
		}
		if err == nil {
			key.Role, err = lowered(key.Role, r.Header.Get(contracts.HeaderRole))
		}
		if errors.Is(err, keys.ErrUnknown) {
			w.Header().Set("WWW-Authenticate", "Bearer")
			err = contracts.Problemf(contracts.CodeUnauthorized, "the bearer token is missing or wrong, or has been revoked")
		}
		if err != nil {
			writeProblem(w, g.Problem(err))
			return
		}
		caller := stage.Caller{Author: contracts.Author{Key: key.ID, Role: key.Role}, Speaker: key.Speaker}
		if retry := r.Header.Get(contracts.HeaderIdempotency); retry != "" {
			caller.Retry = fmt.Sprintf("caller/%x", sha256.Sum256([]byte(caller.Key+"/"+retry)))
		}
		g.activity.note(1)
		defer g.activity.note(-1)
		next.ServeHTTP(w, r.WithContext(stage.WithCaller(context.WithValue(ctx, admittedKey{}, key), caller)))
	}))
}

// identify returns a request's key, or nil for the server's own token.
func (g *gateway) identify(r *http.Request) (*keys.Held, error) {
	if id, vouched := r.Context().Value(vouchedKey{}).(string); vouched {
		if id == serverKeyID {
			return nil, nil
		}
		return g.ring.ByID(r.Context(), id)
	}
	token := bearerToken(r)
	got, want := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(g.Token))
	if subtle.ConstantTimeCompare(got[:], want[:]) == 1 {
		return nil, nil
	}
	return g.ring.Find(r.Context(), token)
}

func bearerToken(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return token
	}
	return ""
}

func spend(key *keys.Held) error {
	seconds := key.Spend(time.Now())
	if seconds == 0 {
		return nil
	}
	problem := contracts.Problemf(contracts.CodeRateLimited, "the key is over its rate of %d a minute; try again in %d s", key.RatePerMinute, seconds)
	problem.RetryAfter = seconds
	return problem
}

// lowered returns the lower of a key's role and the one that a request asks for.
func lowered(role contracts.Access, header string) (contracts.Access, error) {
	asked := contracts.Access(header)
	switch {
	case asked == "":
		return role, nil
	case !keys.IsRole(asked):
		return "", invalid("%s %.40q is not read, agent, person or admin", contracts.HeaderRole, header)
	case role.Allows(asked):
		return asked, nil
	}
	return role, nil
}
