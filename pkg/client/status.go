package client

import (
	"context"
	"net/http"

	"github.com/heed-project/heed/contracts"
)

// Pipeline says how every stage fares. It needs an admin of the whole server.
func (c *Client) Pipeline(ctx context.Context) (contracts.PipelineStatus, error) {
	return send[contracts.PipelineStatus](ctx, c, call{method: http.MethodGet, path: "/v1/status/stages", repeatable: true})
}

// Status says which server answers.
func (c *Client) Status(ctx context.Context) (contracts.ServerStatus, error) {
	return send[contracts.ServerStatus](ctx, c, call{method: http.MethodGet, path: "/v1/status", repeatable: true})
}

// Stop asks the server to end, and returns before it has.
func (c *Client) Stop(ctx context.Context) (contracts.ServerStatus, error) {
	return send[contracts.ServerStatus](ctx, c, call{method: http.MethodPost, path: "/v1/stop"})
}

// Ready returns nil if the server can take work.
func (c *Client) Ready(ctx context.Context) error {
	_, err := c.exchange(ctx, call{method: http.MethodGet, path: "/readyz", repeatable: true})
	return err
}
