package gateway

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/internal/stage"
)

type (
	createKeyInput struct{ Body contracts.KeyRequest }
	listKeysInput  struct{ contracts.ListRequest }
	revokeKeyInput struct {
		ID string `path:"id"`
	}
)

func (r router) keyRoutes() {
	serverRoute(r, contracts.AccessRead, "me", http.MethodGet, "/v1/me",
		func(ctx context.Context, _ *struct{}) (contracts.Key, error) { return keyOf(ctx), nil })
	route(r, contracts.AccessPerson, "link", http.MethodPost, "/links", r.mintLink)

	// A tenant's admin may use these, since each deals only in keys that are no wider than the caller's.
	group := huma.NewGroup(r.api)
	group.UseMiddleware(func(ctx huma.Context, next func(huma.Context)) { next(huma.WithValue(ctx, staysInReach{}, true)) })
	tenants := router{r.gateway, group}
	serverRoute(tenants, contracts.AccessAdmin, "create-key", http.MethodPost, "/v1/keys", r.createKey)
	serverRoute(tenants, contracts.AccessAdmin, "keys", http.MethodGet, "/v1/keys", r.listKeys)
	serverRoute(tenants, contracts.AccessAdmin, "revoke-key", http.MethodDelete, "/v1/keys/{id}", r.revokeKey)
}

func (g *gateway) createKey(ctx context.Context, in *createKeyInput) (contracts.IssuedKey, error) {
	if err := validKeyTerms(in.Body.KeyTerms); err != nil {
		return contracts.IssuedKey{}, err
	}
	maker := keyOf(ctx)
	key := keys.Draft(in.Body, maker)
	if excess := keys.Excess(key, maker); excess != "" {
		return contracts.IssuedKey{}, contracts.Problemf(contracts.CodeForbidden, "a key cannot make one wider than itself, and this one %s", excess)
	}
	return g.ring.Create(ctx, key)
}

func validKeyTerms(terms contracts.KeyTerms) error {
	// Taken for no limit, an empty list would open every space to a caller who meant none.
	if terms.Spaces != nil && !keys.Limited(terms) {
		return invalid("spaces is empty; leave it out for a key that reaches every space")
	}
	for _, space := range terms.Spaces {
		if err := contracts.ValidateSpace(space); err != nil {
			return err
		}
	}
	if terms.Prefix != "" && contracts.ValidateSpace(terms.Prefix) != nil {
		return invalid("prefix %q is not the start of a space's name, such as acme-", terms.Prefix)
	}
	if terms.Speaker != strings.TrimSpace(terms.Speaker) {
		return invalid("speaker starts or ends with a blank")
	}
	return cmp.Or(validName("name", terms.Name), validName("speaker", terms.Speaker))
}

func (g *gateway) listKeys(ctx context.Context, in *listKeysInput) (contracts.Keys, error) {
	all, err := g.ring.List(ctx)
	if err != nil {
		return contracts.Keys{}, err
	}
	caller := keyOf(ctx)
	all = slices.DeleteFunc(all, func(key contracts.Key) bool { return keys.Excess(key, caller) != "" })
	after := slices.IndexFunc(all, func(key contracts.Key) bool { return key.ID == in.After })
	if after < 0 && in.After != "" {
		return contracts.Keys{}, invalid("after %.40q is not the next of a page", in.After)
	}
	page, limit := contracts.Keys{Keys: []contracts.Key{}}, cmp.Or(in.Limit, stage.PageSize)
	for i, key := range all {
		if !in.All && !key.RevokedAt.IsZero() {
			continue
		}
		page.Total++
		switch {
		case i <= after:
		case len(page.Keys) < limit:
			page.Keys = append(page.Keys, key)
		default:
			page.Next = page.Keys[limit-1].ID
		}
	}
	return page, nil
}

func (g *gateway) revokeKey(ctx context.Context, in *revokeKeyInput) (contracts.Key, error) {
	key, err := g.ring.Get(ctx, in.ID)
	if errors.Is(err, keys.ErrUnknown) || err == nil && keys.Excess(key, keyOf(ctx)) != "" {
		// The id is not repeated, since it may be a token that was given in its place.
		return contracts.Key{}, contracts.Problemf(contracts.CodeNotFound, "there is no key with that id")
	}
	if err != nil {
		return contracts.Key{}, err
	}
	return g.ring.Revoke(ctx, in.ID)
}
