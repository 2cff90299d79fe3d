package services_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func TestEpisodesKeepToRolesAndMaskSecrets(t *testing.T) {
	t.Parallel()
	h, ctx := start(t, services.Config{}), t.Context()
	person := client.New(h.URL(), token).Space(h.space)
	agent := client.New(h.URL(), h.issueKey(contracts.KeyTerms{Role: contracts.AccessAgent}).Token).Space(h.space)
	forbidden := func(_ contracts.EpisodeReceipt, err error) {
		t.Helper()
		if problem, ok := errors.AsType[*contracts.Problem](err); !ok || problem.Code != contracts.CodeForbidden {
			t.Errorf("got %v, want a refusal", err)
		}
	}

	secret := "ghp_" + strings.Repeat("aB3x", 9)
	file := contracts.EpisodeFile{Text: "memory_min: {subject: scout, relationship: user, event: pasted " + secret + "}\n---\nmemory_min: {event: another}\n"}
	receipts := must(agent.ImportEpisodes(ctx, file)).Receipts
	expect(t, "imported", len(receipts), 2)
	expect(t, "masked", receipts[0].Masked, 1)
	expect(t, "known again", must(agent.ImportEpisodes(ctx, file)).Receipts[1].Duplicate, true)
	id := receipts[0].Episode.ID
	exported := must(agent.ExportEpisode(ctx, id, contracts.EpisodeFull))
	expect(t, "secret exported", strings.Contains(exported.Text, secret), false)
	expect(t, "export is known", must(agent.ImportEpisodes(ctx, exported)).Receipts[0].Duplicate, true)

	forbidden(agent.ConfirmEpisode(ctx, id, contracts.EpisodeConfirmation{Side: contracts.EpisodeHuman}))
	forbidden(agent.LockEpisode(ctx, id))
	forbidden(agent.DeprecateEpisode(ctx, id, contracts.EpisodeDeprecation{}))
	forbidden(agent.CorrectEpisode(ctx, id, contracts.EpisodeCorrection{Correction: "x", Reason: "y", Side: contracts.EpisodeHuman}))
	confirmed := must(agent.ConfirmEpisode(ctx, id, contracts.EpisodeConfirmation{Side: contracts.EpisodeMachine}))
	expect(t, "status", confirmed.Episode.Status, contracts.EpisodeConfirmed)
	must(person.ConfirmEpisode(ctx, id, contracts.EpisodeConfirmation{}))
	forbidden(agent.CorrectEpisode(ctx, id, contracts.EpisodeCorrection{Correction: "x", Reason: "y"}))
	expect(t, "entries", h.entries(), 4)
}
