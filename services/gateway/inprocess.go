package gateway

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"runtime/debug"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

// loopback is a transport that hands a request to the gateway's own handler, guard and all.
type loopback struct{ g *gateway }

// ownClient returns a client of this gateway that opens no connection.
func (g *gateway) ownClient(token string) *client.Client {
	own := client.New("http://heed.invalid", token)
	own.HTTP = &http.Client{Transport: loopback{g}}
	return own
}

func (l loopback) RoundTrip(r *http.Request) (*http.Response, error) {
	answer := l.g.serveOwn(r.Clone(r.Context()))
	return &http.Response{
		StatusCode: answer.status, Status: http.StatusText(answer.status), Header: answer.header, Body: io.NopCloser(&answer.body), Request: r,
	}, nil
}

// serveOwn answers a request that came by no HTTP server, and so must survive a panic by itself.
func (g *gateway) serveOwn(r *http.Request) (answer *recording) {
	defer func() {
		if fault := recover(); fault != nil {
			// The panic's value could hold someone's words.
			g.Log.Error("a request panicked", "panic", fmt.Sprintf("%T", fault), "stack", string(debug.Stack()))
			answer = refusal(contracts.Problemf(contracts.CodeInternal, "the request failed; the server's log has the cause"))
		}
	}()
	if r.Body == nil {
		r.Body = http.NoBody
	}
	answer = &recording{header: http.Header{}}
	g.own.ServeHTTP(answer, r)
	answer.WriteHeader(http.StatusOK)
	return answer
}

// recording is a response that is kept in memory.
type recording struct {
	status int
	header http.Header
	body   bytes.Buffer
}

func (r *recording) Header() http.Header            { return r.header }
func (r *recording) WriteHeader(status int)         { r.status = cmp.Or(r.status, status) }
func (r *recording) Write(data []byte) (int, error) { return r.body.Write(data) }

func refusal(problem *contracts.Problem) *recording {
	answer := &recording{header: http.Header{}}
	writeProblem(answer, problem)
	return answer
}
