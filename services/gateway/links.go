package gateway

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/internal/pending"
	"github.com/heed-project/heed/pkg/client"
)

const (
	linkPath        = "/link/"
	defaultLinkLife = time.Hour
)

// linkTerms is what a one-time link stands for. Its answer is entered in the name of the key that made it.
type linkTerms struct {
	Space  string `json:"space"`
	Target string `json:"target"`
	Key    string `json:"key"`
}

type linkInput struct {
	Space  string `path:"space"`
	Body   contracts.LinkRequest
	origin string
}

// Resolve notes the address at which the caller reached the server.
func (in *linkInput) Resolve(ctx huma.Context) []error {
	in.origin = "http://" + ctx.Host()
	if ctx.TLS() != nil || ctx.Header("X-Forwarded-Proto") == "https" {
		in.origin = "https://" + ctx.Host()
	}
	return nil
}

func (g *gateway) linkSpace(ctx context.Context, terms linkTerms) (context.Context, client.Space) {
	return vouchFor(ctx, terms.Key), g.ownClient("").As(contracts.AccessPerson).Space(terms.Space)
}

func (g *gateway) mintLink(ctx context.Context, space string, in *linkInput) (contracts.OneTimeLink, error) {
	terms := linkTerms{Space: space, Target: in.Body.Target, Key: keyOf(ctx).ID}
	ctx, ledger := g.linkSpace(ctx, terms)
	if _, err := pending.Find(ctx, ledger, terms.Target); err != nil {
		return contracts.OneTimeLink{}, err
	}
	life := cmp.Or(time.Duration(in.Body.Seconds)*time.Second, defaultLinkLife)
	link := contracts.OneTimeLink{Target: terms.Target, ExpiresAt: time.Now().UTC().Add(life)}
	token, err := g.links.Issue(ctx, terms, link.ExpiresAt)
	if err != nil {
		return contracts.OneTimeLink{}, err
	}
	if g.IdleExit > 0 {
		// A browser cannot start a server that has gone idle.
		g.activity.note(1)
		time.AfterFunc(life, func() { g.activity.note(-1) })
	}
	link.URL = in.origin + linkPath + token
	return link, nil
}

// mountLinks serves the page of a link. Only a POST answers, since chat apps and mail filters fetch the links that they see.
func (g *gateway) mountLinks(mux *http.ServeMux) {
	mux.HandleFunc("GET "+linkPath+"{token}", func(w http.ResponseWriter, r *http.Request) {
		_, ask, err := g.openLink(r.Context(), r.PathValue("token"))
		g.writeLinkPage(w, linkPage{Ask: &ask}, err)
	})
	mux.HandleFunc("POST "+linkPath+"{token}", func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(time.Minute))
		r.Body = http.MaxBytesReader(w, r.Body, 1<<10)
		receipt, err := g.useLink(r.Context(), r.PathValue("token"), r.PostFormValue("option"))
		page := linkPage{Heading: "Your answer is recorded"}
		if receipt.Change != nil {
			page.Detail = receipt.Change.Line
		}
		g.writeLinkPage(w, page, err)
	})
}

func (g *gateway) openLink(ctx context.Context, token string) (linkTerms, pending.Ask, error) {
	terms, err := g.links.Peek(ctx, token)
	if err != nil {
		return terms, pending.Ask{}, err
	}
	ctx, space := g.linkSpace(ctx, terms)
	ask, err := pending.Find(ctx, space, terms.Target)
	if problem, ok := errors.AsType[*contracts.Problem](err); ok {
		if problem.Code == contracts.CodeNotFound || problem.Code == contracts.CodeUnauthorized {
			err = keys.ErrUnknown // it was settled some other way, or the key was revoked
		}
	}
	return terms, ask, err
}

func (g *gateway) useLink(ctx context.Context, token, option string) (contracts.Receipt, error) {
	terms, ask, err := g.openLink(ctx, token)
	if err != nil {
		return contracts.Receipt{}, err
	}
	if !ask.Offers(option) {
		return contracts.Receipt{}, invalid("that is not one of the options; go back and choose one")
	}
	// Once the link is spent, a browser that hangs up must not lose the answer.
	ctx, space := g.linkSpace(context.WithoutCancel(ctx), terms)
	if _, err := g.links.Redeem(ctx, token); err != nil {
		return contracts.Receipt{}, err
	}
	return pending.Settle(ctx, space, terms.Target, option)
}
