package gateway

import (
	"context"
	"net/http"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/episode"
	"github.com/heed-project/heed/internal/stage"
)

type (
	episodesQuery struct {
		Space string `path:"space"`
		contracts.EpisodesRequest
	}
	episodeExportQuery struct {
		Space string                `path:"space"`
		ID    string                `path:"id"`
		Form  contracts.EpisodeForm `query:"form" enum:"full,minimal" doc:"The default is the form that it came in."`
	}
)

func (r router) episodeRoutes() {
	relay(r, contracts.AccessRead, stage.ListEpisodes, http.MethodGet, "/episodes", func(in *episodesQuery) (contracts.EpisodesRequest, error) {
		return in.EpisodesRequest, nil
	})
	relay(r, contracts.AccessRead, stage.GetEpisode, http.MethodGet, "/episodes/{id}", idOf)
	route(r, contracts.AccessRead, "export-episode", http.MethodGet, "/episodes/{id}/export", r.exportEpisode)
	route(r, contracts.AccessRead, "resume", http.MethodPost, "/resume", r.resume)
	route(r, contracts.AccessAgent, "write-episode", http.MethodPost, "/episodes", r.writeEpisode)
	route(r, contracts.AccessAgent, "import-episodes", http.MethodPost, "/episodes/import", r.importEpisodes)
	route(r, contracts.AccessAgent, "correct-episode", http.MethodPost, "/episodes/{id}/correct", r.correctEpisode)
	route(r, contracts.AccessAgent, "confirm-episode-as-machine", http.MethodPost, "/episodes/{id}/confirm-as-machine", r.confirmEpisodeAsMachine)
	route(r, contracts.AccessPerson, "confirm-episode", http.MethodPost, "/episodes/{id}/confirm", r.confirmEpisode)
	route(r, contracts.AccessPerson, "lock-episode", http.MethodPost, "/episodes/{id}/lock", r.lockEpisode)
	route(r, contracts.AccessPerson, "deprecate-episode", http.MethodPost, "/episodes/{id}/deprecate", r.deprecateEpisode)
}

func (g *gateway) resume(ctx context.Context, space string, in *withBody[contracts.ResumeRequest]) (contracts.Resumption, error) {
	request := in.Body
	if request.BudgetTokens != 0 && request.BudgetTokens < episode.LeastResumeTokens {
		return contracts.Resumption{}, invalid("budget_tokens must be at least %d", episode.LeastResumeTokens)
	}
	if speaker := stage.CallerOf(ctx).Speaker; speaker != "" && !strings.EqualFold(speaker, request.Human) {
		return contracts.Resumption{}, contracts.Problemf(contracts.CodeForbidden, "the key may resume only with %q", speaker)
	}
	return stage.Resume.Do(ctx, g.Env, space, request)
}

func (g *gateway) exportEpisode(ctx context.Context, space string, in *episodeExportQuery) (file contracts.EpisodeFile, err error) {
	found, err := stage.GetEpisode.Do(ctx, g.Env, space, in.ID)
	if err == nil {
		file.Text, err = episode.Render(found.Record, in.Form)
	}
	return file, err
}

func (g *gateway) writeEpisode(ctx context.Context, space string, in *withBody[contracts.EpisodeRecord]) (contracts.EpisodeReceipt, error) {
	if err := episode.Vet(in.Body); err != nil {
		return contracts.EpisodeReceipt{}, err
	}
	return g.storeEpisode(ctx, space, in.Body)
}

func (g *gateway) storeEpisode(ctx context.Context, space string, record contracts.EpisodeRecord) (contracts.EpisodeReceipt, error) {
	masked := g.mask(episode.Texts(&record)...)
	receipt, err := stage.WriteEpisode.Do(ctx, g.Env, space, record)
	receipt.Masked = masked
	return receipt, err
}

func (g *gateway) importEpisodes(ctx context.Context, space string, in *withBody[contracts.EpisodeFile]) (done contracts.EpisodeImport, err error) {
	if err := validSize("text", in.Body.Text, contracts.MaxDraftBytes); err != nil {
		return done, err
	}
	records, err := episode.Parse([]byte(in.Body.Text))
	if err != nil {
		return done, err
	}
	// One key cannot name several entries, and an episode is known again by its content.
	caller := stage.CallerOf(ctx)
	caller.Retry = ""
	for i, record := range records {
		receipt, err := g.storeEpisode(stage.WithCaller(ctx, caller), space, record)
		if err != nil {
			problem := g.Problem(err)
			return done, contracts.Problemf(problem.Code, "episode %d of %d: %v; those before it are stored", i+1, len(records), problem)
		}
		done.Receipts = append(done.Receipts, receipt)
	}
	return done, nil
}

func (g *gateway) stepEpisode(ctx context.Context, space string, asked contracts.EpisodeEvent, texts []*string) (contracts.EpisodeReceipt, error) {
	masked := g.mask(texts...)
	receipt, err := stage.StepEpisode.Do(ctx, g.Env, space, asked)
	receipt.Masked = masked
	return receipt, err
}

func (g *gateway) confirmEpisode(ctx context.Context, space string, in *bodyOn[contracts.EpisodeConfirmation]) (contracts.EpisodeReceipt, error) {
	return g.stepEpisode(ctx, space, contracts.EpisodeEvent{Act: contracts.EpisodeConfirm, Episode: in.ID, Confirmation: &in.Body}, episode.Texts(&in.Body))
}

func (g *gateway) confirmEpisodeAsMachine(ctx context.Context, space string, in *bodyOn[contracts.EpisodeConfirmation]) (contracts.EpisodeReceipt, error) {
	if in.Body.Side == contracts.EpisodeHuman {
		return contracts.EpisodeReceipt{}, contracts.Problemf(contracts.CodeForbidden, "this route confirms for the machine's side only")
	}
	in.Body.Side = contracts.EpisodeMachine
	return g.confirmEpisode(ctx, space, in)
}

func (g *gateway) correctEpisode(ctx context.Context, space string, in *bodyOn[contracts.EpisodeCorrection]) (contracts.EpisodeReceipt, error) {
	return g.stepEpisode(ctx, space, contracts.EpisodeEvent{Act: contracts.EpisodeCorrect, Episode: in.ID, Correction: &in.Body}, episode.Texts(&in.Body))
}

func (g *gateway) lockEpisode(ctx context.Context, space string, in *withID) (contracts.EpisodeReceipt, error) {
	return g.stepEpisode(ctx, space, contracts.EpisodeEvent{Act: contracts.EpisodeLock, Episode: in.ID}, nil)
}

func (g *gateway) deprecateEpisode(ctx context.Context, space string, in *bodyOn[contracts.EpisodeDeprecation]) (contracts.EpisodeReceipt, error) {
	return g.stepEpisode(ctx, space, contracts.EpisodeEvent{Act: contracts.EpisodeDeprecate, Episode: in.ID, Deprecation: &in.Body}, episode.Texts(&in.Body))
}
