package client

import "context"

// WithToken returns a client for the same server that presents another key.
func (c *Client) WithToken(token string) *Client {
	other := *c
	other.locate = func(ctx context.Context) (string, string, error) {
		url, _, err := c.locate(ctx)
		return url, token, err
	}
	return &other
}
