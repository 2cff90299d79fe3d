package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/heed-project/heed/contracts"
)

// Me returns the key that the client uses, with the role that it acts in.
func (c *Client) Me(ctx context.Context) (contracts.Key, error) {
	return send[contracts.Key](ctx, c, call{method: http.MethodGet, path: "/v1/me", repeatable: true})
}

// CreateKey makes a key, which may be no wider than the client's own.
func (c *Client) CreateKey(ctx context.Context, request contracts.KeyRequest) (contracts.IssuedKey, error) {
	return send[contracts.IssuedKey](ctx, c, call{method: http.MethodPost, path: "/v1/keys", body: request})
}

// Keys returns a page of the keys that are no wider than the client's own. With All, revoked ones count too.
func (c *Client) Keys(ctx context.Context, r contracts.ListRequest) (contracts.Keys, error) {
	path := "/v1/keys?" + url.Values(listQuery(r)).Encode()
	return send[contracts.Keys](ctx, c, call{method: http.MethodGet, path: path, repeatable: true})
}

// RevokeKey ends a key for good.
func (c *Client) RevokeKey(ctx context.Context, id string) (contracts.Key, error) {
	return send[contracts.Key](ctx, c, call{method: http.MethodDelete, path: "/v1/keys/" + segment(id), repeatable: true})
}

// Link makes a one-time link for an open question or a waiting grant. Whoever holds it answers as the person.
func (s Space) Link(ctx context.Context, request contracts.LinkRequest) (contracts.OneTimeLink, error) {
	return post[contracts.OneTimeLink](ctx, s, "/links", request, true)
}

// ConsoleLink makes a one-time link that opens the console on this space, with the client's key and role.
func (s Space) ConsoleLink(ctx context.Context) (contracts.ConsoleLink, error) {
	return post[contracts.ConsoleLink](ctx, s, "/console-links", struct{}{}, true)
}
