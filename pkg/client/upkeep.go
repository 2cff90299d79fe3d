package client

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"

	"github.com/heed-project/heed/contracts"
)

// Spaces returns a page of the spaces that the key may reach.
func (c *Client) Spaces(ctx context.Context, r contracts.SpacesRequest) (contracts.Spaces, error) {
	path := "/v1/spaces?" + url.Values(pageQuery(r.PageRequest).with("prefix", r.Prefix)).Encode()
	return send[contracts.Spaces](ctx, c, call{method: http.MethodGet, path: path, repeatable: true})
}

// Replay folds the space again from its log, and compares or replaces what is stored.
func (s Space) Replay(ctx context.Context, r contracts.ReplayRequest) (contracts.ReplayReport, error) {
	return post[contracts.ReplayReport](ctx, s, "/replay", r, false)
}

// Failed returns a page of the utterances that a stage failed on.
func (s Space) Failed(ctx context.Context, r contracts.PageRequest) (contracts.FailedEntries, error) {
	return get[contracts.FailedEntries](ctx, s, "/failed", pageQuery(r))
}

// RetryFailed has failed utterances read again, and waits for what that changes.
func (s Space) RetryFailed(ctx context.Context, r contracts.RetryRequest) (contracts.Retries, error) {
	return enter[contracts.Retries](ctx, s, "/failed/retry", r)
}

// Erase erases all that the space holds. The name can be used again.
func (s Space) Erase(ctx context.Context) (contracts.ErasureReceipt, error) { return s.erase(ctx, "") }

// EraseUtterance erases one utterance, and all that quotes it.
func (s Space) EraseUtterance(ctx context.Context, id string) (contracts.ErasureReceipt, error) {
	if id == "" {
		return contracts.ErasureReceipt{}, contracts.Problemf(contracts.CodeInvalid, "the utterance's id is empty")
	}
	return s.erase(ctx, "/utterances/"+segment(id))
}

// EraseEntry erases one entry of any kind, and all that quotes it.
func (s Space) EraseEntry(ctx context.Context, seq uint64) (contracts.ErasureReceipt, error) {
	return s.erase(ctx, fmt.Sprint("/entries/", seq))
}

func (s Space) erase(ctx context.Context, path string) (contracts.ErasureReceipt, error) {
	return within[contracts.ErasureReceipt](ctx, s, call{method: http.MethodDelete, path: path, repeatable: true, key: rand.Text()})
}

// EraseTenant erases every space whose name starts with a prefix.
func (c *Client) EraseTenant(ctx context.Context, prefix string) (contracts.TenantErasure, error) {
	return send[contracts.TenantErasure](ctx, c, call{method: http.MethodDelete, path: "/v1/tenants/" + segment(prefix), repeatable: true, key: rand.Text()})
}

// SetRetention says how long entries are kept in the spaces whose names start with a prefix.
func (c *Client) SetRetention(ctx context.Context, prefix string, r contracts.RetentionRequest) (contracts.Retention, error) {
	return send[contracts.Retention](ctx, c, call{method: http.MethodPut, path: "/v1/tenants/" + segment(prefix) + "/retention", body: r, repeatable: true})
}

// Retentions returns a page of the tenants' retentions.
func (c *Client) Retentions(ctx context.Context, r contracts.PageRequest) (contracts.Retentions, error) {
	return send[contracts.Retentions](ctx, c, call{method: http.MethodGet, path: "/v1/retentions?" + url.Values(pageQuery(r)).Encode(), repeatable: true})
}
