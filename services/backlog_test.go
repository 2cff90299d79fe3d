package services_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func TestAFullBacklogRefusesWritersAndSparesOtherSpaces(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	// With no split, nothing moves.
	h := start(t, services.Config{NATS: c.nats, DB: c.db, Only: allBut("split"), Backlog: 20, SpaceBacklog: 16})
	said := contracts.Utterance{Text: "Noted.", Role: contracts.RoleAssistant}
	refused := func(space, cause string) {
		t.Helper()
		response, body := h.in(space).send(http.MethodPost, "utterances", said, "Bearer "+token)
		expectProblem(t, response, body, http.StatusServiceUnavailable, contracts.CodeUnavailable, cause)
		expect(t, "Retry-After", response.Header.Get("Retry-After"), "2")
	}
	for range 16 {
		h.in("busy").say(said)
	}
	refused("busy", "the space has a backlog of 16")
	expect(t, "what a read is behind", h.in("busy").apply(object{"wait_ms": 0}).Behind, 16)
	for range 4 {
		h.in("quiet").say(said)
	}
	refused("quiet", "the server has a backlog of 20")

	c.start("split")
	expect(t, "the revision", h.in("busy").apply(nil).Revision, 16)
	bulk := client.New(h.URL(), token).Space("busy")
	for i := range 50 {
		said.ID = fmt.Sprint("bulk", i)
		persevere(t, func() error { _, err := bulk.Say(t.Context(), said); return err })
	}
	expect(t, "the revision after a bulk write", h.in("busy").apply(nil).Revision, 66)
}

func TestStatusSumsEveryProcess(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h := c.start(allBut("tag")...)
	await := func(name string, want contracts.StageStatus) (stage contracts.StageStatus) {
		t.Helper()
		persevere(t, func() error {
			stages := call[contracts.PipelineStatus](h, "/v1/status/stages", nil).Stages
			stage = stages[slices.Index(services.Names(), name)]
			if want.Name, want.Rate = name, stage.Rate; stage != want {
				return fmt.Errorf("got %+v, want %+v", stage, want)
			}
			return nil
		})
		return stage
	}
	for range 3 {
		h.say(banned("Never use emoji."))
	}
	await("tag", contracts.StageStatus{Lag: 3})
	h.refuses("read", object{"text": "Hello"}, http.StatusServiceUnavailable, contracts.CodeUnavailable, "no service answered")
	h.refuses("items/9.9?nonsense=1", nil, http.StatusUnprocessableEntity, contracts.CodeInvalid, "")
	expect(t, "the gateway's failures", call[contracts.PipelineStatus](h, "/v1/status/stages", nil).Stages[0].Failures, 1)

	c.start("tag")
	second := c.start("tag")
	expect(t, "tag has a rate", await("tag", contracts.StageStatus{Replicas: 2, Handled: 3}).Rate > 0, true)
	_ = second.Close()
	persevere(t, func() error {
		if processes := call[contracts.PipelineStatus](h, "/v1/status/stages", nil).Processes; len(processes) != 2 {
			return fmt.Errorf("the processes are %+v", processes)
		}
		return nil
	})
	_, err := client.New(h.URL(), token).As(contracts.AccessPerson).Pipeline(t.Context())
	expect(t, "the refusal of a person", refusalCode(0, err), contracts.CodeForbidden)
}
