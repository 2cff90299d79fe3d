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
