// Package client calls a Heed server over HTTP.
//
//	space := client.New(url, token).Space("shop")
//	receipt, err := space.Say(ctx, contracts.Utterance{Text: "Never push to main."})
//
// A refusal is a [*contracts.Problem]. A call is tried again after a connection error or a 503,
// but only where that cannot make a second entry. After a 429 it waits as long as Retry-After says,
// unless that is over ten seconds or past the context's deadline.
package client

import (
	"context"
	"net"
	"net/http"
	"time"

	"github.com/heed-project/heed/contracts"
)

// Locator says where the server is now, and which token it takes.
type Locator func(ctx context.Context) (url, token string, err error)

// Client is safe for concurrent use.
type Client struct {
	// HTTP may be replaced before the first call. The default follows no redirect.
	HTTP   *http.Client
	locate Locator
	role   contracts.Access
}

// New returns a client for the server at a base URL, such as http://127.0.0.1:7433.
func New(url, token string) *Client {
	return Locate(func(context.Context) (string, string, error) { return url, token, nil })
}

// Locate returns a client for a server that may move. It asks before every attempt.
func Locate(locate Locator) *Client {
	return &Client{locate: locate, HTTP: &http.Client{
		Transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
			ForceAttemptHTTP2: true, TLSHandshakeTimeout: 10 * time.Second, MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// As returns a client that acts with a lower role than its key has. It never raises one.
func (c *Client) As(role contracts.Access) *Client {
	lowered := *c
	if c.role == "" || c.role.Allows(role) {
		lowered.role = role
	}
	return &lowered
}

// WithToken returns a client for the same server that presents another key.
func (c *Client) WithToken(token string) *Client {
	other := *c
	other.locate = func(ctx context.Context) (string, string, error) {
		url, _, err := c.locate(ctx)
		return url, token, err
	}
	return &other
}
