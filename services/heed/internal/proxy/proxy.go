// Package proxy gives any program Heed, by standing between it and its model.
package proxy

import (
	"encoding/json"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/pkg/client"
)

// maxBody bounds a request, and the part of a reply that is held for checking.
const maxBody = 64 << 20

// The headers of a request, none of which goes upstream, and those of a response.
const (
	headerSpace        = "Heed-Space"
	headerSpeaker      = "Heed-Speaker"
	headerConversation = "Heed-Conversation"
	headerKey          = "Heed-Key"
	headerVerdict      = "Heed-Verdict"
	headerBroken       = "Heed-Broken"
)

// Config says where requests go, and what is done about a reply.
type Config struct {
	Upstream *url.URL
	// Heed returns the client for a request's key, which may be empty.
	Heed  func(key string) *client.Client
	Space string
	// Data keeps what was added to each history.
	Data     home.Dir
	Deadline time.Duration
	Retries  int

	Buffer, ReportOnly, FailClosed, RequireKey bool
	// Report is told of each exchange. It may be called from many goroutines.
	Report func(Report)
}

// Report is how one reply stood. It holds no one's words.
type Report struct {
	Space        string   `json:"space"`
	Conversation string   `json:"conversation"`
	Verdict      string   `json:"verdict"`
	Broken       []string `json:"broken,omitempty"`
	Retries      int      `json:"retries,omitempty"`
	Problem      string   `json:"problem,omitempty"`
}

// unavailable is the verdict where Heed could not be asked.
const unavailable = "unavailable"

// Proxy is an http.Handler.
type Proxy struct {
	Config
	forward   *httputil.ReverseProxy
	transport http.RoundTripper
	turns     turns
	// pingEvery keeps a client from giving up on a stream that is held back.
	pingEvery time.Duration
}

// New returns a proxy.
func New(config Config) *Proxy {
	p := &Proxy{Config: config, turns: newTurns(), pingEvery: 15 * time.Second, transport: &http.Transport{
		Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute,
		DialContext: (&net.Dialer{Timeout: 30 * time.Second}).DialContext, TLSHandshakeTimeout: 30 * time.Second,
	}}
	p.forward = &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			upstream := *config.Upstream
			if strings.HasPrefix(r.In.URL.Path, "/v1/") {
				upstream.Path = strings.TrimSuffix(strings.TrimSuffix(upstream.Path, "/"), "/v1") // a base URL often has it too
			}
			r.SetURL(&upstream)
		},
		Transport: roundTripper(p.roundTrip), FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0),
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			problem, refused := errors.AsType[*contracts.Problem](err)
			if !refused {
				problem = &contracts.Problem{Status: http.StatusBadGateway, Code: contracts.CodeUnavailable, Detail: "the upstream did not answer: " + err.Error()}
			}
			refuse(w, problem)
		},
	}
	return p
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch keyed := r.Header.Get(headerKey) != ""; {
	case !keyed && p.RequireKey:
		refuse(w, contracts.Problemf(contracts.CodeUnauthorized, "this proxy needs a Heed key, in the header %s", headerKey))
	case !keyed && (r.Header.Get("Origin") != "" || !IsLoopback(r.Host)):
		refuse(w, contracts.Problemf(contracts.CodeForbidden, "a request from a web page, or under another host name, needs the header %s", headerKey))
	case dialectOf(r) != nil && r.Header.Get("Upgrade") != "":
		refuse(w, &contracts.Problem{Status: http.StatusUpgradeRequired, Code: contracts.CodeInvalid, Detail: "the proxy cannot follow a WebSocket; use HTTP"})
	default:
		p.forward.ServeHTTP(w, r)
	}
}

// IsLoopback reports whether a host, with or without its port, is this machine alone.
func IsLoopback(address string) bool {
	host := (&url.URL{Host: address}).Hostname()
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// errorBody has the fields of both providers' errors, so that either's client shows the message.
func errorBody(problem *contracts.Problem) []byte {
	body, _ := json.Marshal(map[string]any{"type": "error", "error": map[string]string{
		"type": "heed_" + string(problem.Code), "code": string(problem.Code), "message": "Heed: " + problem.Detail,
	}})
	return body
}

func refuse(w http.ResponseWriter, problem *contracts.Problem) {
	if problem.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(problem.RetryAfter))
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(problem.Status)
	_, _ = w.Write(errorBody(problem))
}

func (p *Proxy) roundTrip(r *http.Request) (*http.Response, error) {
	own := r.Header.Clone()
	for _, name := range []string{headerSpace, headerSpeaker, headerConversation, headerKey} {
		r.Header.Del(name)
	}
	d := dialectOf(r)
	if d == nil || r.Method != http.MethodPost || r.Body == nil {
		return p.transport.RoundTrip(r)
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, maxBody+1))
	if err != nil {
		return nil, contracts.Problemf(contracts.CodeMalformed, "the request could not be read: %v", err)
	} else if len(body) > maxBody {
		return nil, contracts.Problemf(contracts.CodeTooLarge, "the request is over %d MiB", maxBody>>20)
	}
	r.Header.Del("Accept-Encoding") // the transport then asks for gzip itself, and hands over plain bytes
	e, err := p.newExchange(r, own, d, string(body))
	if err != nil {
		return nil, err
	}
	return e.run()
}
