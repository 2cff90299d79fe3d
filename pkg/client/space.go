package client

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Space is one ledger on a server.
type Space struct {
	client *Client
	name   string
	wait   bool
}

// Space returns a space by name. It exists from its first entry, and reads as empty until then.
func (c *Client) Space(name string) Space { return Space{client: c, name: name} }

// Waiting returns the same space, with writes that wait for their entry to settle and fill Receipt.Change.
func (s Space) Waiting() Space {
	s.wait = true
	return s
}

// Say appends an utterance. One with no id gets a random one, so that a retry adds nothing.
func (s Space) Say(ctx context.Context, said contracts.Utterance) (contracts.Receipt, error) {
	fresh := said.ID == ""
	if fresh {
		said.ID = "u-" + strings.ToLower(rand.Text()[:16])
	}
	receipt, err := post[contracts.Receipt](ctx, s, s.awaited("/utterances"), said, true)
	receipt.Duplicate = receipt.Duplicate && !fresh // only this call's own retry can have known the id
	return receipt, err
}

// Utterance returns an utterance as it was stored and read.
func (s Space) Utterance(ctx context.Context, id string) (contracts.StoredUtterance, error) {
	return get[contracts.StoredUtterance](ctx, s, "/utterances/"+segment(id), nil)
}

// Read says how an utterance would be read, and stores nothing.
func (s Space) Read(ctx context.Context, said contracts.Utterance) (contracts.Reading, error) {
	return post[contracts.Reading](ctx, s, "/read", said, true)
}

// Reread compares the stored reading of an utterance with today's. With apply, it adopts one that differs.
func (s Space) Reread(ctx context.Context, id string, apply bool) (contracts.Rereading, error) {
	return post[contracts.Rereading](ctx, s, "/utterances/"+segment(id)+"/reread", contracts.RereadRequest{Apply: apply}, !apply)
}

// Apply returns what governs a task.
func (s Space) Apply(ctx context.Context, request contracts.ApplyRequest) (contracts.ApplyResponse, error) {
	return post[contracts.ApplyResponse](ctx, s, "/apply", request, true)
}

// Check judges a draft against what applies.
func (s Space) Check(ctx context.Context, request contracts.CheckRequest) (contracts.CheckResponse, error) {
	return post[contracts.CheckResponse](ctx, s, "/check", request, true)
}

// CheckReceipt returns the receipt that a check left.
func (s Space) CheckReceipt(ctx context.Context, id string) (contracts.CheckReceipt, error) {
	return get[contracts.CheckReceipt](ctx, s, "/receipts/"+segment(id), nil)
}

// Why returns an item with all that explains it. An item of a layer is asked of that layer.
func (s Space) Why(ctx context.Context, item string) (contracts.Why, error) {
	s, item = s.owner(item)
	return get[contracts.Why](ctx, s, "/items/"+segment(item), nil)
}

// Correct changes the ledger directly. An item of a layer is changed in that layer.
func (s Space) Correct(ctx context.Context, correction contracts.Correction) (contracts.Receipt, error) {
	if correction.Action != contracts.ActionCloseMatter && correction.Action != contracts.ActionDismiss {
		s, correction.Target = s.owner(correction.Target)
	}
	return enter[contracts.Receipt](ctx, s, s.awaited("/corrections"), correction)
}

// Answer chooses an option of an open question.
func (s Space) Answer(ctx context.Context, question, option string) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/questions/"+segment(question)+"/answer"), contracts.AnswerRequest{Option: option})
}

// Decide records a decision.
func (s Space) Decide(ctx context.Context, choice contracts.Choice) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/decisions"), choice)
}

// OpenCheck records that something was used before it was verified.
func (s Space) OpenCheck(ctx context.Context, unverified contracts.Unverified) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/open-checks"), unverified)
}

func (s Space) awaited(path string) string {
	if s.wait {
		return path + "?wait=true"
	}
	return path
}

// segment keeps an id of dots alone from being taken for a step along the path.
func segment(id string) string {
	if strings.Trim(id, ".") == "" {
		return strings.ReplaceAll(id, ".", "%2E")
	}
	return url.PathEscape(id)
}

func post[Out any](ctx context.Context, s Space, path string, body any, repeatable bool) (Out, error) {
	return within[Out](ctx, s, call{method: http.MethodPost, path: path, body: body, repeatable: repeatable})
}

func get[Out any](ctx context.Context, s Space, path string, query query) (Out, error) {
	if len(query) > 0 {
		path += "?" + url.Values(query).Encode()
	}
	return within[Out](ctx, s, call{method: http.MethodGet, path: path, repeatable: true})
}

func within[Out any](ctx context.Context, s Space, call call) (out Out, err error) {
	if err := contracts.ValidateSpace(s.name); err != nil {
		return out, err
	}
	call.path = "/v1/spaces/" + s.name + call.path
	return send[Out](ctx, s.client, call)
}

// enter posts a write under a key of its own, so that it can be tried again.
func enter[Out any](ctx context.Context, s Space, path string, body any) (Out, error) {
	return within[Out](ctx, s, call{method: http.MethodPost, path: path, body: body, repeatable: true, key: rand.Text()})
}
