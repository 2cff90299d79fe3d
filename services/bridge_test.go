package services_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
)

func TestBridgeAnswersAgentsOnNATS(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h, agent := c.start(), c.connect()
	key := h.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent, Spaces: []string{"home"}}).Token
	reader := h.issueKey(contracts.KeyTerms{Role: contracts.AccessRead}).Token
	message := func(subject, key, body string) *nats.Msg {
		return &nats.Msg{Subject: subject, Data: []byte(body), Header: nats.Header{"authorization": {"Bearer " + key}, contracts.HeaderWait: {"true"}}}
	}
	ask := func(subject, key, body string, answer any) string {
		reply := must(agent.Conn.RequestMsgWithContext(t.Context(), message(subject, key, body)))
		if err := json.Unmarshal(reply.Data, answer); err != nil {
			t.Fatalf("%s: %v", subject, err)
		}
		return reply.Header.Get(contracts.HeaderStatus)
	}

	astray := message("heed.api.home.say", key, `{"text": "Hello."}`)
	astray.Reply = journal.SubjectLog + "other"
	if err := agent.Conn.PublishMsg(astray); err != nil {
		t.Fatal(err)
	}
	var (
		receipt contracts.Receipt
		applied contracts.ApplyResponse
		checked contracts.CheckResponse
	)
	expect(t, "say's status", ask("heed.api.home.say", key, string(must(json.Marshal(banned("Never use emoji.")))), &receipt), "200")
	expect(t, "the author's role", receipt.Change.By.Role, contracts.AccessAgent)
	var changes contracts.Changes
	ask("heed.api.home.changes", reader, `{"after": "0"}`, &changes)
	expect(t, "the changes after a revision", len(changes.Changes), 1)
	ask("heed.api.home.apply", key, `{"task": "Write a note"}`, &applied)
	expectItems(t, applied, "1.1")
	ask("heed.api.home.check", reader, `{"task": "Write a note", "draft": "Done 🎉"}`, &checked)
	expect(t, "the verdict", checked.Verdict, contracts.VerdictFail)

	for _, c := range []struct{ subject, key, body, want string }{
		{"heed.api.home.apply", "", `{}`, "401 unauthorized"},
		{"heed.api.other.apply", key, `{}`, "403 forbidden"},
		{"heed.api.home.say", reader, `{"text": "Hello."}`, "403 forbidden"},
		{"heed.api.home.say", key, `{"text": `, "400 malformed"},
		{"heed.api.home/corrections?.say", key, `{}`, "422 invalid"},
	} {
		var problem contracts.Problem
		status := ask(c.subject, c.key, c.body, &problem)
		expect(t, c.subject, status+" "+string(problem.Code), c.want)
	}
	if name, err := agent.JetStream.StreamNameBySubject(t.Context(), contracts.SubjectAPI+">"); !errors.Is(err, jetstream.ErrStreamNotFound) {
		t.Errorf("stream %q would store keys and words: %v", name, err)
	}
	expect(t, "the count of messages in the log", must(agent.JetStream.Stream(t.Context(), journal.StreamLog)).CachedInfo().State.Msgs, 1)
}
