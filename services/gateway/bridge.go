package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/micro"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
)

// replyHeaderRoom is what a reply leaves free of the server's limit on a message.
const replyHeaderRoom = 1 << 10

// bridge answers agents on NATS, through the handler that HTTP uses.
func (g *gateway) bridge(handler http.Handler) error {
	g.own = handler
	service, err := micro.AddService(g.Bus.Conn, micro.Config{Name: "gateway", Version: "1.0.0", QueueGroup: "gateway"})
	if err != nil {
		return fmt.Errorf("answer on NATS: %w", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var answering sync.RWMutex
	g.OnStop(func() {
		_ = service.Stop()
		cancel()
		answering.Lock() // waits for the answers under way, and admits no more
	})
	for verb, path := range map[string]string{"say": "/utterances", "apply": "/apply", "check": "/check", "gate": "/gate", "changes": "/changes"} {
		endpoint := micro.HandlerFunc(func(request micro.Request) {
			if !answerable(request.Reply()) || !answering.TryRLock() {
				return
			}
			go func() {
				defer answering.RUnlock()
				g.replyOnNATS(request, g.serveFromNATS(ctx, request, path))
			}()
		})
		if err := service.AddEndpoint(verb, endpoint, micro.WithEndpointSubject(contracts.SubjectAPI+"*."+verb)); err != nil {
			return fmt.Errorf("answer %s on NATS: %w", verb, err)
		}
	}
	return g.Bus.Conn.Flush()
}

// answerable refuses a reply subject of Heed's or the server's own. The gateway may publish where an agent may not,
// and must not be made to write into a stream.
func answerable(reply string) bool {
	return reply != "" && !strings.HasPrefix(reply, "heed.") && !strings.HasPrefix(reply, "$")
}

func (g *gateway) serveFromNATS(ctx context.Context, request micro.Request, path string) *recording {
	space := stage.SpaceOf(request.Subject())
	if err := contracts.ValidateSpace(space); err != nil {
		return refusal(g.Problem(err))
	}
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, "/v1/spaces/"+space+path, bytes.NewReader(request.Data()))
	if err != nil {
		return refusal(g.Problem(err))
	}
	// NATS tells names apart by their case, and HTTP does not.
	for name, values := range request.Headers() {
		r.Header[http.CanonicalHeaderKey(name)] = values
	}
	if path == "/utterances" && strings.EqualFold(r.Header.Get(contracts.HeaderWait), "true") {
		r.URL.RawQuery = "wait=true"
	}
	if path == "/changes" {
		var page contracts.PageRequest
		if err := json.Unmarshal(request.Data(), &page); err != nil {
			return refusal(contracts.Problemf(contracts.CodeMalformed, "malformed JSON: %v", err))
		}
		r.Method, r.URL.RawQuery = http.MethodGet, url.Values{"after": {page.After}, "limit": {strconv.Itoa(page.Limit)}}.Encode()
	}
	return g.serveOwn(r)
}

func (g *gateway) replyOnNATS(request micro.Request, answer *recording) {
	if limit := int(g.Bus.Conn.MaxPayload()) - replyHeaderRoom; answer.body.Len() > limit {
		answer = refusal(contracts.Problemf(contracts.CodeTooLarge,
			"the answer has %d bytes, and this NATS server carries %d; set budget_tokens, or use HTTP", answer.body.Len(), limit))
	}
	reply := &nats.Msg{Subject: request.Reply(), Header: nats.Header(answer.header), Data: answer.body.Bytes()}
	reply.Header.Set(contracts.HeaderStatus, strconv.Itoa(answer.status))
	if answer.status >= http.StatusBadRequest {
		reply.Header.Set(micro.ErrorCodeHeader, strconv.Itoa(answer.status))
		reply.Header.Set(micro.ErrorHeader, http.StatusText(answer.status))
	}
	_ = g.Bus.Conn.PublishMsg(reply) // the caller times out
}
