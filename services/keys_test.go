package services_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

// issueKey makes a key with the server's own token.
func (h heed) issueKey(terms contracts.KeyTerms) contracts.IssuedKey {
	h.t.Helper()
	terms.Name = "test"
	return call[contracts.IssuedKey](h, "/v1/keys", contracts.KeyRequest{KeyTerms: terms})
}

func (h heed) clientWithKey(terms contracts.KeyTerms) *client.Client {
	h.t.Helper()
	return client.New(h.URL(), h.issueKey(terms).Token)
}

// refusalCode is empty for a call that succeeded.
func refusalCode[T any](_ T, err error) contracts.Code {
	if problem, ok := errors.AsType[*contracts.Problem](err); ok {
		return problem.Code
	}
	if err != nil {
		panic(err)
	}
	return ""
}

func TestKeysAreHashedAndOutliveTheDatabase(t *testing.T) {
	t.Parallel()
	dir, ctx := t.TempDir(), t.Context()
	h := start(t, services.Config{Data: dir, Only: []string{"gateway"}})
	kept, revoked := h.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent}), h.issueKey(contracts.KeyTerms{Role: contracts.AccessAdmin})
	expect(t, "an agent's rate", kept.RatePerMinute, keys.DefaultRatePerMinute)
	expect(t, "an admin's rate", revoked.RatePerMinute, 0)
	itself := client.New(h.URL(), revoked.Token)
	expect(t, "revoking", refusalCode(itself.RevokeKey(ctx, revoked.ID)), "")
	expect(t, "the next request", refusalCode(itself.Me(ctx)), contracts.CodeUnauthorized)
	pasted := must(client.New(h.URL(), token).Space("home").Say(ctx, contracts.Utterance{Text: "Use " + kept.Token + " here."}))
	expect(t, "the count of masked secrets", pasted.Masked, 1)
	_ = h.Close()

	holdsID := false
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if strings.HasPrefix(entry.Name(), "heed.db") {
			return os.Remove(path)
		}
		content := string(must(os.ReadFile(path)))
		holdsID = holdsID || strings.Contains(content, kept.ID)
		expect(t, "the secret's being in "+path, strings.Contains(content, kept.Token[len(kept.Token)-20:]), false)
		return nil
	})
	if err != nil || !holdsID {
		t.Fatalf("the key's record was not found on disk: %v", err)
	}

	h = start(t, services.Config{Data: dir, Only: []string{"gateway"}})
	expect(t, "the key's id", must(client.New(h.URL(), kept.Token).Me(ctx)).ID, kept.ID)
	for _, wrong := range []string{revoked.Token, kept.Token + "a", kept.Token[:len(kept.Token)-1], "sk-heed-" + kept.ID, "sk-heed->"} {
		expect(t, "a wrong token", refusalCode(client.New(h.URL(), wrong).Me(ctx)), contracts.CodeUnauthorized)
	}
	expect(t, "the count of live keys", call[contracts.Keys](h, "/v1/keys", nil).Total, 1)
	first := call[contracts.Keys](h, "/v1/keys?all=true&limit=1", nil)
	second := call[contracts.Keys](h, "/v1/keys?all=true&limit=1&after="+first.Next, nil)
	expect(t, "the pages", first.Keys[0].ID+" "+second.Keys[0].ID+second.Next, kept.ID+" "+revoked.ID)
}

func TestKeysOfATenantAreNoWiderThanItsAdmin(t *testing.T) {
	t.Parallel()
	h, ctx := start(t, services.Config{Only: []string{"gateway"}}), t.Context()
	outsider := h.issueKey(contracts.KeyTerms{Role: contracts.AccessRead, Spaces: []string{"other"}})
	admin := h.clientWithKey(contracts.KeyTerms{Role: contracts.AccessAdmin, Prefix: "acme-"})
	for terms, want := range map[string]contracts.Code{
		`{"prefix": "acme-"}`: "", `{"prefix": "acme-eu-"}`: "", `{"spaces": ["acme-shop"]}`: "",
		`{}`: contracts.CodeForbidden, `{"prefix": "acme"}`: contracts.CodeForbidden,
		`{"prefix": "acme-", "spaces": ["other"]}`: contracts.CodeForbidden, `{"spaces": ["acme-.>"]}`: contracts.CodeInvalid,
	} {
		request := contracts.KeyRequest{KeyTerms: contracts.KeyTerms{Name: "child", Role: contracts.AccessAdmin}}
		if err := json.Unmarshal([]byte(terms), &request); err != nil {
			t.Fatal(err)
		}
		expect(t, "making "+terms, refusalCode(admin.CreateKey(ctx, request)), want)
	}
	h.refuses("/v1/keys", `{"name": "none", "role": "read", "spaces": []}`, http.StatusUnprocessableEntity, contracts.CodeInvalid, "spaces is empty")
	expect(t, "the count of keys that it sees", must(admin.Keys(ctx, contracts.ListRequest{})).Total, 4)
	_, foreign := admin.RevokeKey(ctx, outsider.ID)
	_, missing := admin.RevokeKey(ctx, "aaaaaaaaaaaa")
	expect(t, "revoking another's key", refusalCode(0, foreign), contracts.CodeNotFound)
	expect(t, "what that says", foreign.Error(), missing.Error())
	layered := json.RawMessage(`{"entry": {"seq": 1, "kind": "layers", "received_at": "2026-01-01T00:00:00Z", "layers": {"spaces": ["other"]}}}`)
	_, err := admin.Space("acme-shop").ImportArchive(ctx, contracts.ArchiveBatch{Entries: []json.RawMessage{layered}})
	expect(t, "importing a layer of another's", refusalCode(0, err), contracts.CodeForbidden)
	expect(t, "stopping the server", refusalCode(admin.Stop(ctx)), contracts.CodeForbidden)
}

func TestKeysActInTheirRoleOrALowerOne(t *testing.T) {
	t.Parallel()
	h, ctx := start(t, services.Config{}), t.Context()
	key := h.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent, Speaker: "Noor"})
	agent := client.New(h.URL(), key.Token)
	expect(t, "a raised role", must(agent.As(contracts.AccessAdmin).Me(ctx)).Role, contracts.AccessAgent)
	expect(t, "a lowered role", must(agent.As(contracts.AccessRead).Me(ctx)).Role, contracts.AccessRead)
	expect(t, "one lowered and raised", must(agent.As(contracts.AccessRead).As(contracts.AccessAgent).Me(ctx)).Role, contracts.AccessRead)
	expect(t, "Heed's own role", refusalCode(agent.As(contracts.AccessHeed).Me(ctx)), contracts.CodeInvalid)

	space := agent.As(contracts.AccessPerson).Space("home").Waiting()
	receipt := must(space.Say(ctx, contracts.Utterance{Text: "Never use emoji.", Channel: contracts.ChannelTyped}))
	expect(t, "the author", receipt.Change.By, contracts.Author{Key: key.ID, Role: contracts.AccessAgent})
	stored := must(space.Utterance(ctx, receipt.ID))
	expect(t, "the speaker and channel", stored.Speaker+" "+string(stored.Channel), "Noor relayed")
	expect(t, "speaking as another", refusalCode(space.Say(ctx, contracts.Utterance{Text: "Hello.", Speaker: "Ben"})), contracts.CodeForbidden)
}

func TestKeysOverTheirRateAreToldWhenToRetry(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{Only: []string{"gateway"}})
	request := object{"name": "slow", "role": "read", "rate_per_minute": 1}
	slow, other := call[contracts.IssuedKey](h, "/v1/keys", request), call[contracts.IssuedKey](h, "/v1/keys", request)
	for _, key := range []contracts.IssuedKey{slow, other} {
		response, _ := h.send(http.MethodGet, "/v1/me", nil, "Bearer "+key.Token)
		expect(t, "a first request's status", response.StatusCode, http.StatusOK)
	}
	response, data := h.send(http.MethodGet, "/v1/me", nil, "Bearer "+slow.Token)
	expectProblem(t, response, data, http.StatusTooManyRequests, contracts.CodeRateLimited, "1 a minute")
	if seconds, _ := strconv.Atoi(response.Header.Get("Retry-After")); seconds < 1 || seconds > 60 {
		t.Errorf("Retry-After is %q", response.Header.Get("Retry-After"))
	}
}

func TestKeysRevokedAtOneGatewayEndTheirStreamsAtAnother(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	first, second := c.start(), c.start("gateway")
	key := first.issueKey(contracts.KeyTerms{Role: contracts.AccessRead})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	request := must(http.NewRequestWithContext(ctx, http.MethodGet, second.URL()+"/v1/spaces/home/events", http.NoBody))
	request.Header.Set("Authorization", "Bearer "+key.Token)
	stream, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stream.Body.Close() }()
	expect(t, "the stream's type", stream.Header.Get("Content-Type"), "text/event-stream")

	must(client.New(first.URL(), token).RevokeKey(ctx, key.ID))
	if _, err := io.Copy(io.Discard, stream.Body); err != nil {
		t.Errorf("the stream did not end: %v", err)
	}
	expect(t, "the next request", refusalCode(client.New(second.URL(), key.Token).Me(ctx)), contracts.CodeUnauthorized)
}
